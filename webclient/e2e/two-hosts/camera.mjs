// Reads QR codes from pictures with ZBar.
import { spawnSync } from "node:child_process";

const BLACK_ON_WHITE = "\x1b[38;5;16;48;5;231m";
const INKED_HALVES = { " ": "00", "▀": "10", "▄": "01", "█": "11" };
const MODULE_PIXELS = 4;
const NO_CODE = 4;

function scan(format, input) {
  const only = ["-Sdisable", "-Sqrcode.enable"];
  const { status, stdout, stderr } = spawnSync("zbarimg", ["--quiet", "--raw", ...only, `${format}:-`], { input });
  if (status !== 0 && status !== NO_CODE) throw new Error(`zbarimg failed: ${stderr}`);
  return String(stdout).split("\n").filter(Boolean).sort();
}

/** What the codes in sight on a page hold, sorted. */
export async function scanScreen(page) {
  return scan("png", await page.screenshot());
}

/** The same for the lines that a terminal draws black on white. */
export function scanTerminal(printed) {
  const lines = printed.split("\n").filter((line) => line.startsWith(BLACK_ON_WHITE));
  if (lines.length === 0) return [];
  const rows = lines.flatMap((line) => {
    const blocks = [...line.slice(BLACK_ON_WHITE.length).split("\x1b")[0]];
    return [0, 1].map((half) => blocks.map((block) => INKED_HALVES[block][half].repeat(MODULE_PIXELS)).join(""));
  });
  const pixels = rows.map((row) => `${row}\n`.repeat(MODULE_PIXELS)).join("");
  return scan("pbm", `P1\n${rows[0].length} ${rows.length * MODULE_PIXELS}\n${pixels}`);
}
