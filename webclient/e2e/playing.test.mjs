import assert from "node:assert/strict";
import { test } from "node:test";
import { useBrowser } from "./party.mjs";
import { PATIENT } from "./server.mjs";

const party = useBrowser();

async function seated(t, rules, options) {
  const { server, arrive } = await party(t, "stacked", PATIENT);
  const url = await server.table(rules);
  const me = await arrive(url, options);
  await me.tap("Sit");
  return { server, me, another: () => arrive(url, { screen: "desktop" }) };
}

test("chips go into the chosen circle, with undo, clear, same on all and repeat", async (t) => {
  const { server, me } = await seated(t);
  const circles = (bets) => me.sees(".circle-spot .circle", bets);
  assert.ok(await me.button("Deal").isDisabled());
  await me.tap("Bet 100", "Bet 50", "Bet 10");
  await circles("160");
  assert.ok(await me.button("Bet 500 (over the table limit)").isDisabled());
  await me.tap("Undo", "Add seat", "Bet 10");
  await circles("150 | 10");
  await me.tap("Clear", "Add seat");
  await circles("150 | Bet | Bet");
  assert.equal(await me.button("Add seat").count(), 0);
  await me.tap("Seat 4, bet 150", "Same on all");
  await me.balance(550);
  await me.tap("Leave seat 6", "Bet 10");
  await circles("160 | 150");
  await server.stack("TH TS 9C TD TC 9D");
  await me.tap("Deal", "Stand", "Stand", "New bet");
  await circles("Bet | Bet");
  await me.tap("Repeat");
  await circles("160 | 150");
  await me.balance(1000);
});

test("a reload keeps a settlement card that is up, and does not bring back one that was put away", async (t) => {
  const { server, me } = await seated(t);
  await server.stack("TH 9C TD 9D");
  await me.tap("Bet 10", "Deal", "Stand");
  await me.sees(".settlement h2", /^You w/);
  await me.page.reload();
  await me.tap("New bet");
  await me.page.reload();
  await me.sees(".circle-spot .circle", "Bet");
  assert.equal(await me.page.locator(".settlement").count(), 0);
});

test("a settlement card outlasts a reload though the table has dealt again, until it is put away", async (t) => {
  const { server, me, another } = await seated(t);
  await server.stack("TH 9C TD 9D");
  await me.tap("Bet 10", "Deal", "Stand");
  await me.sees(".settlement h2", "You win 10");
  await me.tap("Menu", "Sit out", "Close");
  const ada = await another();
  await ada.sit(1);
  await server.stack("TH 9C TD 9D");
  await ada.tap("Bet 10", "Deal");
  await me.sees(".others .total", "20");
  await me.page.reload();
  await me.sees(".settlement h2", "You win 10");
  await me.tap("Continue");

  let lookedUp = false;
  me.page.on("request", (request) => {
    lookedUp ||= request.url().includes("/rounds");
  });
  await me.page.reload();
  await me.sees(".others .total", "20");
  await ada.tap("Stand");
  await me.sees(".others .verdict", "Win");
  assert.deepEqual([lookedUp, await me.page.locator(".settlement").count()], [false, 0]);
});

test("a setting that was stored unreadably is remembered again once it is set", async (t) => {
  const { me } = await seated(t);
  await me.page.evaluate(() => localStorage.setItem("blackjack.muted", "{"));
  await me.page.reload();
  await me.tap("Mute");
  assert.equal(await me.page.evaluate(() => localStorage.getItem("blackjack.muted")), "true");
});

test("a setting that the server has yet to hear of wins over its older copy", async (t) => {
  const { server, me } = await seated(t);
  const saving = () => me.page.waitForRequest((request) => request.method() === "PUT");
  const mutedIn = async (request) => /"muted":"(\w+)"/.exec((await request).postData())[1];
  await server.stack("TH 9C TD 9D");
  await me.tap("Bet 10", "Deal", "Stand");
  await me.balance(1010);
  const stored = me.page.waitForResponse((response) => response.request().postData()?.includes('"muted":"true"'));
  await me.tap("Mute");
  await stored;

  // Its copy arrives after the tap, and no change reaches it.
  let tapped;
  await me.page.route(/me\/settings$/, async (route) => {
    if (route.request().method() === "PUT") return route.abort();
    await tapped;
    return route.continue();
  });
  const reloaded = me.page.reload();
  tapped = reloaded.then(() => me.tap("Sound on"));
  await reloaded;
  assert.equal(await mutedIn(saving()), "false");
  const [again] = await Promise.all([saving(), me.page.reload()]);
  assert.equal(await mutedIn(again), "false");
});

test("a barred move gives its reason, and neither a tap nor its key plays it", async (t) => {
  const { server, me } = await seated(t, { rules: "jackpot" });
  await me.tap("Bet 500", "Add seat", "Bet 10");
  await server.stack("5H AH 9C 5D 6D 9D 9S");
  await me.tap("Deal");
  await me.sees(".move", "Double (not enough chips) | Split (not enough chips) | Hit | Stand (total too low)");
  await me.button("Hit").click({ trial: true });
  for (const [move, key] of [
    ["Double", "d"],
    ["Split", "p"],
    ["Stand", "s"],
  ]) {
    await me.page.getByRole("button", { name: move }).click({ force: true });
    await me.page.keyboard.press(key);
  }
  await me.tap("Hit");
  await me.sees(".strip .total", "19 | 7 / 17");
  await me.sees(".move", "Double (first two cards only) | Split (not a pair) | Hit | Stand");
  await me.sees(".toast", "");
});

test("a double tap never plays the next hand", async (t) => {
  const { server, me } = await seated(t);
  await me.tap("Bet 10", "Add seat", "Same on all");
  await server.stack("TH 5S 9C TD 6C 9D TS");
  await me.tap("Deal");
  await me.button("Stand").click({ trial: true });
  // With the page's clock stopped, the second tap is as quick as a slip however slow the machine.
  await me.stopClock();
  await me.tap("Stand");
  await me.page.locator(".featured .total", { hasText: "11" }).waitFor();
  await me.button("Stand").click({ force: true });
  await me.page.clock.resume();
  await me.tap("Double");
  await me.sees(".settlement tbody tr", "Seat 4 20 · Win 10 20 +10 | Seat 5 21 · Win 20 40 +20");
});

test("insurance takes an amount, is ringed in yellow, and is settled on its own line", async (t) => {
  const { server, me } = await seated(t, { rules: "jackpot" });
  await server.stack("TH AC TD 8D");
  await me.tap("Bet 100", "Deal");
  await me.page.getByRole("slider", { name: "Insurance amount" }).fill("20");
  await me.tap("Yes, insure 20");
  const ring = await me.page.locator(".insured").evaluate((pile) => getComputedStyle(pile).outlineColor);
  assert.equal(ring, "rgb(255, 225, 0)");
  await me.sees(".stake .unseen", "Insured for 20");
  await me.tap("Stand");
  await me.sees(".settlement tr", "Hand Stake Returned Net | 20 · Win 100 200 +100 | Insurance 20 0 −20");
  await me.sees(".settlement h2", "You win 80");
});

test("classic insurance is a plain yes or no, and surrender shows where a table has it", async (t) => {
  const { server, me } = await seated(t, { rules: "classic", house: { surrender: true } });
  await server.stack("TH AC 6D 8D");
  await me.tap("Bet 100", "Deal");
  await me.button("Yes, insure 50").waitFor();
  assert.equal(await me.page.getByRole("slider").count(), 0);
  await me.tap("No insurance", "Surrender");
  await me.sees(".settlement tbody tr", "16 · Surrender 100 50 −50");
});

test("a move can be queued and cancelled, and the settlement stays while others play on", async (t) => {
  const { server, me, another } = await seated(t);
  const ada = await another();
  await ada.sit(1);
  await ada.rename("Ada");
  await server.stack("TH 6S 9C TD 5C 9D TS");
  await me.tap("Bet 10", "Deal");
  await me.sees(".status p", "Waiting for Ada");
  await ada.tap("Bet 10", "Deal");
  await me.sees(".move", "Double | Split (not a pair) | Hit | Stand");
  await me.tap("Stand");
  await me.sees(".status p", "Stand is queued");
  await me.tap("Cancel");
  await me.sees(".status p", /^Ada is playing/);
  await me.tap("Double", "Menu", "Sit out", "Close");
  await ada.tap("Stand");
  await me.sees(".settlement tbody tr", "21 · Win 20 40 +20");

  await server.stack("TH 9C 8D 9D");
  await ada.tap("Bet 10 again", "Stand");
  await me.sees(".others .verdict", "Push");
  await me.sees(".settlement tbody tr", "21 · Win 20 40 +20");
});

test("a player who is broke is offered the reset as the main button", async (t) => {
  const { server, me } = await seated(t);
  await server.stack("6H TC 5D TD 2S");
  await me.tap("Bet 500", "Deal", "Double");
  await me.balance(0);
  await me.sees(".settlement .primary", "Reset to 1000");
  await me.tap("Reset to 1000");
  await me.balance(1000);
});

test("a player who cannot meet a table's minimum is told so, and one who ran out of time too", async (t) => {
  const { server, arrive } = await party(t, "stacked", ["--turn-time=1ms"]);
  const url = await server.table({ rules: "classic", house: { min_bet: 600, max_bet: 600 } });
  const [me, ada] = [await arrive(url), await arrive(url)];
  await ada.tap("Sit", "Menu", "Sit out");
  await me.sees(".others .note", "Sitting out");
  await server.stack("6H TC 5D TD");
  await me.tap("Sit", "Bet 600", "Deal");
  await me.sees(".coach", "Time ran out, so the table finished your hand.");
  await me.sees(".status", "Bets start at 600 here. Try another table");
});

test("the keys alone play a round, and a screen reader hears it", async (t) => {
  const { server, me } = await seated(t);
  await me.press("T");
  await me.sees(".circles .name", "Seat 4 | Seat 5");
  await me.press("X");
  await me.sees(".circles .name", "Seat 4");
  await server.stack("8H AC 8D 7D 3S TS 2C 9H");
  await me.press("4", "C", "3", "2", "U", "G", "N");
  await me.sees(
    "[role=log]",
    /Your seat 4: 8 of hearts, 8 of diamonds: 16\. Dealer: ace of clubs: 11\..*Your turn on seat 4, with 16/,
  );
  await me.press("P", "D", "H", "S");
  await me.sees(
    "[role=log]",
    /ace of clubs, 7 of diamonds: 18\. Seat 4: Win\. Seat 4: Win\. You win 300\. You have 1,300 chips/,
  );
  await me.press("K", "B");
  await me.balance(1200);
  await me.press("?");
  await me.sees(".keys", /Hit H Stand S Double D Split P/);
});

test("help states this table's own rules and what becomes of the record", async (t) => {
  const { server, me } = await seated(t, {
    rules: "jackpot",
    house: { decks: 2, blackjack_pays: "6:5", hit_soft_17: true },
  });
  await me.page.getByRole("img", { name: "Blackjack pays 6 to 5. Dealer hits soft 17." }).waitFor();
  await me.sees(".plaque", "JACKPOT 1,000 A♠ J♠ wins it");
  await me.tap("Help");
  await me.sees(
    ".prose",
    /2 decks.*pays 6 to 5.*to a soft 17.*ace only.*cannot stand under 12.*counts only 1.*up to 2 hands/,
  );
  await me.sees(
    ".prose",
    /play money, with no deposit and no cash-out.*on this server under an anonymous ID, and go nowhere else/,
  );
  await me.assertAccessible();
  await me.page.goto(await server.table({ rules: "classic" }));
  await me.tap("Help");
  assert.doesNotMatch(await me.sees(".prose ul", /6 decks.*up to 3 hands/), /jackpot|under 12/);
  await me.tap("Close", "Menu");
  await me.assertAccessible();
});
