import assert from "node:assert/strict";
import { test } from "node:test";
import { TV } from "./browser.mjs";
import { useBrowser } from "./party.mjs";
import { PATIENT } from "./server.mjs";

const party = useBrowser();

async function speedTable(t) {
  const { server, arrive } = await party(t, "stacked", PATIENT);
  return { server, arrive, url: await server.table({ rules: "classic", house: { play: "at_once" } }) };
}

test("nobody waits for a turn, each move goes to the seat that is shown, and neighbours' cards stay", async (t) => {
  const { server, arrive, url } = await speedTable(t);
  const countVibrations = ({ page }) =>
    page.addInitScript(() => {
      window.vibrations = 0;
      navigator.vibrate = () => ++window.vibrations;
    });
  const [me, ada, tv] = await Promise.all([
    arrive(url, { prepare: countVibrations }),
    arrive(url, { screen: "desktop" }),
    arrive(url.replace("/t/", "/tv/"), { viewport: TV }),
  ]);
  await ada.sit(1);
  await me.tap("Sit", "Bet 10", "Add seat", "Same on all");
  await server.stack("TH 5S TS 9C 2D 6C 7S 9D 3H TD 4S");
  await Promise.all([me.tap("Deal"), ada.tap("Bet 10", "Deal")]);
  await me.sees(".status.my-turn p", "Your turn · Seat 4 · 2 to play");
  await tv.sees(".tv-status bdi", /^Still deciding: .+ and /);
  await me.page.locator(".others").getByRole("img", { name: "Deciding" }).waitFor();

  await me.tap("Play seat 5");
  await ada.tap("Hit");
  await me.sees(".others .total, .featured .total", "15 | 17");
  await me.tap("Hit");
  await me.sees(".strip .total", "11 | 21");
  await me.tap("Double");
  await me.sees(".status p", /^Still deciding: \w+ \w+$/);
  assert.equal(await me.page.evaluate(() => window.vibrations), 1);

  await ada.tap("Stand", "Bet 10 again");
  await me.tap("New bet");
  await me.sees(".dealer .total, .others :is(.total, .verdict, .note)", "18 | 15 | Lose | Ready 10");
  await tv.sees(".arc .total", "15 | 21 | 21");
});

test("insurance is one answer for all my seats, and then never asked again", async (t) => {
  const { server, arrive, url } = await speedTable(t);
  const me = await arrive(url);
  const dealerHasIt = "TH TS AC 9D 8C KD";
  await server.stack(dealerHasIt);
  await me.tap("Sit", "Bet 100", "Add seat", "Same on all", "Deal", "Yes, insure 100");
  await me.sees(".settlement tbody td:last-child", "−100 | +100 | −100 | +100");
  await server.stack(dealerHasIt);
  await me.tap("Bet 200 again", "Never ask me");
  await me.balance(800);
  await server.stack(dealerHasIt);
  await me.tap("Bet 200 again");
  await me.sees(".settlement tbody td:last-child", "−100 | −100");
  await me.balance(600);
});
