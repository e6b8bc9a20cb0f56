import assert from "node:assert/strict";
import { test } from "node:test";
import { useBrowser } from "./party.mjs";

const party = useBrowser();

/** Deals 5D JD 6S KD 7D from six decks. */
const SEED = "0".repeat(32);
const QUERY = `rules=classic&rule=surrender%3Dtrue&seed=${SEED}&bets=100&seats=3&mine=3&moves=hit,stand`;

async function paste(person, typed) {
  await person.page.getByLabel("Paste a seed").fill(typed);
  await person.tap("Replay");
}

const failNext = (person, route) => person.page.route(`**/api/${route}`, (request) => request.abort(), { times: 1 });

test("a jackpot's replay pays the pot, and its copied link is one for guests", async (t) => {
  const { server, arrive } = await party(t);
  const guests = "http://192.168.1.20:2121";
  const me = await arrive(await server.table({ rules: "jackpot" }), {
    prepare: ({ page }) => page.route("**/api/party", (route) => route.fulfill({ json: { guest_url: guests } })),
  });
  await server.stack("AS AS 9C JS JS 9D");
  await me.tap("Sit", "Menu", "Add a bot", "Close", "Bet 100", "Deal");
  await me.sees(".settlement h2", "You win 1,151");
  await me.follow("Replay this deal");
  const paid = "At the table +1,151 This time +1,151 | Seat 4 21 +150 Jackpot +1,001 21 +150 Jackpot +1,001";
  await me.sees(".sides tr", `${paid} | Dealer 18 18`);

  await me.page.evaluate(() =>
    addEventListener("copy", ({ target }) => Object.assign(window, { copied: target.value })),
  );
  await me.tap("Copy link");
  const copied = new URL(await me.page.evaluate(() => window.copied));
  assert.equal(copied.origin + copied.pathname, `${guests}/replay`);
  await me.page.goto(`${server.url}/replay${copied.search} hit the jackpot!`);
  await me.sees(".sides tr", `${paid} | Dealer 18 18`);
  await me.page.goto(`${server.url}/replay${copied.search.replace("&pot=1001", "")}`);
  await me.sees(".sides tbody tr:first-child td:last-child", "21 +150 Jackpot (amount not known)");
});

test("a player who went all in cannot double in the replay, and their reset is no win", async (t) => {
  const { server, arrive } = await party(t);
  const me = await arrive(await server.table({ rules: "classic", house: { max_bet: 1000, decks: 2 } }));
  await server.stack("6H TC 5D TD 7S");
  await me.tap("Sit", "Bet 500", "Bet 500", "Deal", "Hit", "Stand");
  await me.sees(".seed", /^Seed \w+ for 2 decks$/);
  await me.follow("Replay this deal");
  await me.sees(".move.double", "Double (not enough chips)");
  await me.tap("Hit", "Stand");
  await me.sees(".coach", /Well played/);

  await me.follow("Back to the table");
  await server.stack("TH TC 9D TD");
  await me.tap("Reset to 1000", "Bet 100", "Deal", "Stand");
  await me.sees(".settlement h2", "You lose 100");
  await me.page.goto(`${server.url}/me`);
  await me.sees(".figures div", /Rounds 2 .* Hands lost 2 /);
  await me.sees(".graph + small", /not play\. Play by itself came to −1,100\.$/);
  const lines = await me.page.locator(".graph polyline").evaluateAll((all) => all.map((e) => e.getAttribute("points")));
  assert.deepEqual(lines, ["0,0 50,100", "50,0 100,10"]);
});

test("links and seeds open as they are passed on", async (t) => {
  const { server, arrive } = await party(t);
  const me = await arrive(`${server.url}/me`);
  const link = `${server.url}/replay?${QUERY}`;
  const wide = (text) => text.replace(/[!-~]/g, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0));
  const quoted = (text) => text.replace(/.{1,21}/g, "> $&\r\n");
  const endings = [".", "). Look", " what now?", ", double was better", "。", `" & ${link}x`];
  for (const typed of [
    ...endings.map((end) => `See (${link}${end}`),
    wide(link),
    quoted(link),
    link.replaceAll("&", "&amp;"),
  ]) {
    await paste(me, typed);
    await me.page.waitForURL(/\/replay\?/);
    assert.equal(me.page.url(), link, typed);
    await me.page.goBack();
  }
  for (const typed of [`a seed: “${SEED}”.`, wide(SEED), quoted(SEED), `Seed ${SEED} for 2 decks`]) {
    await paste(me, typed);
    await me.page.getByRole("dialog").getByRole("button", { name: "Replay this deal" }).click();
    await me.page.waitForURL(/\/replay\?/);
    assert.equal(new URL(me.page.url()).searchParams.get("seed"), SEED, typed);
    await me.page.goBack();
  }
  await paste(me, SEED + SEED);
  await me.sees(".toast", /That has 64\.$/);
  await paste(me, link.slice(0, link.indexOf(SEED) + 20));
  await me.sees(".toast", /cut short/);

  for (const end of endings) {
    const asked = me.page.waitForRequest("**/api/replay");
    await me.page.goto(link + end);
    assert.deepEqual((await asked).postDataJSON().moves, ["hit", "stand"], end);
    await me.sees(".featured .total", "11");
  }
});

test("an unknown seed is dealt by the house rules that the player names", async (t) => {
  const { server, arrive } = await party(t);
  const me = await arrive(`${server.url}/me`);
  await paste(me, `Seed ${SEED} for 2 decks`);
  await me.sees("dialog form > p:first-child", /another number of decks/);
  await me.page.getByLabel("Lowest bet").selectOption("1000");
  await me.assertAccessible();
  await me.page.getByRole("dialog").getByRole("button", { name: "Replay this deal" }).click();
  await me.sees(".table-name small", /^Jackpot rules, 2 decks, bets from 1,000/);
});

test("the record and practice go on after any failed request, and practice deals a hard 20", async (t) => {
  const { server, arrive } = await party(t);
  const me = await arrive(await server.table());
  await server.stack("TH 6C 2D TC 8S KD");
  await me.tap("Sit", "Bet 10", "Deal", "Hit", "Hit");
  await me.sees(".settlement h2", "You lose 10");
  await failNext(me, "me");
  await me.tap("Menu");
  await me.follow("My record");
  await me.tap("Retry");
  await me.sees(".worst li:first-child", /^With 20 against a 6 you hit/);

  await failNext(me, "practice?*");
  await me.follow("Practice");
  await me.sees(".doorway a", "Back to my record");
  await me.assertAccessible();
  await me.tap("Retry");
  await me.sees(".sandbox .total", "6 | 20");
  await me.sees(".move.split", "Split (not enough chips)");
  await failNext(me, "replay");
  await me.tap("Stand");
  await me.sees(".toast", /^That move was not played\./);
  await me.tap("Stand");
  await me.sees(".grade", "✓ Right 1 of 1 right");

  await failNext(me, "me");
  await failNext(me, "replay");
  await me.tap("Next hand");
  await Promise.all([
    me.page.waitForEvent("requestfailed", (request) => request.url().endsWith("/replay")),
    me.tap("Retry"),
  ]);
  await me.tap("Retry");
  await me.sees(".status.my-turn", /./);

  await me.page.goto(`${server.url}/replay?${QUERY.replace("bets=100", "bets=15")}`);
  await me.sees(".doorway h1, .doorway .button", "That replay cannot be opened | Lobby");
});
