// Writes pictures of every stage on every screen to e2e/out, to be looked at: npm run screenshots.
import { join } from "node:path";
import { test } from "node:test";
import { SCREENS } from "./browser.mjs";
import { crowdedRound } from "./crowd.mjs";
import { useBrowser } from "./party.mjs";

const party = useBrowser();
const SHARP = { deviceScaleFactor: 2 };

async function shoot(name, person) {
  await person.sees(".toast p", "");
  await person.page.mouse.move(0, 0);
  await person.page.screenshot({ path: join(import.meta.dirname, "out", `${name}.png`) });
}

test("a full table", async (t) =>
  crowdedRound(await party(t, "stacked", ["--bet-time=5m", "--turn-time=90s"]), shoot, SHARP));

for (const screen of Object.keys(SCREENS)) {
  test(`alone, ${screen}`, async (t) => {
    const { server, arrive } = await party(t);
    const me = await arrive(server.url, { screen, ...SHARP });
    await me.sees(".table-card h3", "Classic | Jackpot");
    await shoot(`lobby-${screen}`, me);
    await me.tap("Play now", "Bet 100", "Bet 50");
    await shoot(`alone-betting-${screen}`, me);
    await server.stack("AH KS 6D 8C 3S");
    await me.tap("Deal");
    await me.sees(".status", "Your turn");
    await shoot(`alone-playing-${screen}`, me);
    await me.tap("Hit", "Stand");
    await me.balance(1150);
    await shoot(`alone-settlement-${screen}`, me);
    await server.stack("AS 9H JS 7C");
    await me.tap("Bet 150 again");
    await me.sees(".moment b", "Jackpot!");
    await shoot(`alone-jackpot-${screen}`, me);
    await me.tap("Menu");
    await shoot(`menu-${screen}`, me);
  });
}
