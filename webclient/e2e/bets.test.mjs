import assert from "node:assert/strict";
import { test } from "node:test";
import { TV } from "./browser.mjs";
import { useBrowser } from "./party.mjs";

const party = useBrowser();
const SIDE_BETS = { rules: "classic", house: { side_bets: true } };

/** Keeps a log in the page of each fanfare as it appears, and counts the chips that fly. */
function keepLog({ page }) {
  return page.addInitScript(() => {
    Object.assign(window, { cheered: [], flights: 0 });
    new MutationObserver((changes) => {
      for (const added of changes.flatMap(({ addedNodes }) => [...addedNodes])) {
        if (added.matches?.(".moments, .moment")) window.cheered.push(added.textContent);
        if (added.matches?.(".flight")) window.flights++;
      }
    }).observe(document, { subtree: true, childList: true });
  });
}

test("side bets are explained, placed, cheered once, settled and doubled on a small phone", async (t) => {
  const { server, arrive } = await party(t);
  const url = await server.table(SIDE_BETS);
  const me = await arrive(url, { prepare: keepLog });
  const tv = await arrive(url.replace("/t/", "/tv/"), { viewport: TV, prepare: keepLog });
  const cheered = ({ page }) => page.evaluate(() => window.cheered);
  await me.tap("Sit", "Side odds");
  await me.sees(".pay-tables", /Perfect pair .+ 25 to 1 .+ keeps 6\.11%/);
  await me.tap("Close");
  await me.button("Seat 4, Pair").dispatchEvent("click");
  await me.sees(".toast", /^Place your bet first/);
  await me.tap("Bet 50", "Seat 4, Pair");
  await me.sees(".status p", "Chips now go on Pair");
  await me.press("R");
  await me.balance(930);
  await me.assertAccessible();
  await tv.sees(".side-bet", "P 10 | T 10");

  await server.stack("9H 2S 9H TD 6C");
  await me.tap("Deal");
  await me.sees(".side-bet.struck", "Perfect pair +250");
  await tv.sees(".side-bet.struck", "Pair +250");
  for (const { page } of [me, tv]) await page.waitForFunction(() => window.cheered.length > 0);
  assert.deepEqual(await cheered(me), ["Perfect pair! +250"]);
  assert.match(String(await cheered(tv)), /^Perfect pair! \w+ \w+ wins 250$/);
  await me.page.reload();
  await me.tap("Stand");
  await me.sees(".settlement tbody tr", "18 · Push 50 50 0 | Perfect pair 10 260 +250 | Trio · Miss 10 0 −10");
  assert.deepEqual(await cheered(me), []);
  await me.assertAccessible();

  await server.stack("9H 2H TH TD 6C");
  await me.tap("Double it to 140", "Stand");
  await me.sees(".settlement tbody tr", "19 · Win 100 200 +100 | Trio · Flush 20 120 +100 | Pair · Miss 20 0 −20");
  await server.stack("9H 2S 8C");
  await me.tap("New bet", "Bet 140 again");
  await me.balance(1280);
});

test("chips fly to the circle and back from the dealer, and leave nothing behind", async (t) => {
  const { server, arrive } = await party(t);
  const me = await arrive(await server.table(), { animated: true, prepare: keepLog });
  await server.stack("AH 9S KD TD");
  await me.tap("Sit", "Bet 100", "Deal");
  await me.sees(".settlement h2", "You win 150");
  await me.page.waitForFunction(() => window.flights === 2 && !document.querySelector(".flight"));
  assert.deepEqual(await me.page.evaluate(() => window.cheered), ["Blackjack!"]);
});
