// Plays a short night on the real server, and writes the manual's pictures to docs/images: npm run manual-pictures.
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as pass } from "node:timers/promises";
import { GUESTS, HUMAN } from "./night-cast.mjs";
import { useBrowser } from "./party.mjs";
import { dealUntilMyTurn, playOut } from "./play-out.mjs";

const party = useBrowser();
/** What the screens show, to match the terminal in docs/party.md. The server still listens on loopback alone. */
const SHOWN_ADDRESS = "http://192.168.1.20:2121";
const ROUNDS = 3;
const ANIMATION_MS = 900;

async function shoot(name, { page }) {
  await page.mouse.move(0, 0);
  await page.screenshot({ path: join(import.meta.dirname, "../../docs/images", `${name}.jpg`), quality: 80 });
}

test("an evening in order", async (t) => {
  const { server, arrive, joinNight } = await party(t, "blackjack", ["--public-url", SHOWN_ADDRESS]);
  const upright = { viewport: { width: 390, height: 740 }, deviceScaleFactor: 1.5 };

  const host = await arrive(server.hostUrl, upright);
  await host.button("Start the night").waitFor();
  await shoot("console-start", host);
  await host.tap("Start the night");

  const tv = await arrive(`${server.url}/tv`, { viewport: { width: 1280, height: 720 }, deviceScaleFactor: 1.1 });
  // The click also takes away the note that asks for one before it plays sound.
  await tv.page.locator(".studio .qr[src]").click();
  await shoot("tv-join", tv);

  const phone = await arrive(server.url, upright);
  await phone.page.getByLabel("Your name", { exact: true }).fill("Ada");
  await shoot("phone-join", phone);
  await phone.tap("Join the night", "Bet 100");
  await shoot("phone-bet", phone);
  for (const name of GUESTS) await joinNight(name, HUMAN);
  await phone.tap("Deal");
  await playOut(phone, 60_000);

  for (let round = 1; round < ROUNDS; round++) {
    await dealUntilMyTurn(phone);
    await pass(ANIMATION_MS);
    await shoot("phone-play", phone);
    await playOut(phone, 60_000);
  }
  await shoot("console-night", host);
  await phone.page.locator(".night-summary").click();
  await phone.sees("dialog .places", /Ada/);
  await shoot("phone-standings", phone);

  // The cards are the real shoe's, so this waits for a table with three winners.
  await tv.page.getByText("Win", { exact: true }).nth(2).waitFor({ timeout: 120_000 });
  await shoot("tv-night", tv);

  await server.act("PATCH /night", { status: "finished" });
  await tv.page.locator(".ceremony.done .honours").waitFor({ timeout: 60_000 });
  await pass(ANIMATION_MS);
  await shoot("tv-podium", tv);
});
