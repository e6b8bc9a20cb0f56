import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const root = join(import.meta.dirname, "../..");

/** Builds the newest release's server with a shoe to stack, once, and gives the name that a `Server` knows it by. */
export function releasedProgram() {
  const commit = readFileSync(join(root, "deploy/compat/releases.txt"), "utf8").trim().split(/\s+/).at(-1);
  const name = `stacked-${commit}`;
  const program = join(import.meta.dirname, "out", name);
  if (existsSync(program)) return name;
  const tree = mkdtempSync(join(tmpdir(), "blackjack-release-"));
  try {
    execFileSync("git", ["archive", "--output", join(tree, "source.tar"), commit], { cwd: root });
    execFileSync("tar", ["-xf", "source.tar"], { cwd: tree });
    execFileSync("go", ["build", "-o", program, "./webclient/e2e/stacked"], { cwd: tree });
  } finally {
    rmSync(tree, { recursive: true });
  }
  return name;
}
