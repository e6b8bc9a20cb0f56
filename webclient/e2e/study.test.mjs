import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { useBrowser } from "./party.mjs";
import { playOut } from "./play-out.mjs";
import { PATIENT } from "./server.mjs";

const party = useBrowser();

/** Stands on 11 against a 6, which wins 100 where doubling would have won 200. */
async function afterAMistake(t) {
  const { server, arrive } = await party(t, "stacked", PATIENT);
  const url = await server.table();
  const me = await arrive(url);
  await server.stack("6H 6C 5D TC 9S KD");
  await me.tap("Sit", "Bet 100", "Deal");
  await me.tap("Stand");
  await me.balance(1100);
  return { server, arrive, url, me };
}

test("the coach names the mistake, hints come once and after the round, and both follow the player's setting", async (t) => {
  const { server, me } = await afterAMistake(t);
  await me.sees(
    ".coach",
    /^With 11 against a 6 you stood; basic strategy doubles\. .+ Standing costs 83 chips on average\.$/,
  );
  await me.sees(
    ".hint",
    "Double: twice the bet, for exactly one more card. | Replay: the same cards again, for no chips.",
  );
  await me.assertAccessible();
  await server.stack("AH AC AD 6D 9S 9H");
  await me.tap("Bet 100 again");
  for (const choice of ["No insurance", "Split"]) {
    await me.button(choice).click({ trial: true });
    assert.equal(await me.page.locator(".hint").count(), 0, `a hint came before ${choice}`);
    await me.tap(choice);
  }
  await me.sees(".coach", /Well played/);
  await me.sees(".hint b", /^Insurance: \| Split: \| Soft hand:/);
  for (const hint of await me.page.locator(".hint").all()) {
    await hint.scrollIntoViewIfNeeded();
    await me.nextFrame();
    await me.nextFrame();
  }

  await me.tap("Menu");
  await me.page.getByLabel("Coach and hints").uncheck();
  await me.page.waitForFunction(() => localStorage.getItem("blackjack.saved").includes('"coach":"false"'));
  await me.page.evaluate(() => localStorage.clear());
  await me.page.reload();
  await me.sees(".settlement h2", "You win 200");
  await me.sees(".coach", "");
  const seen = ["lesson", "double", "replay", "insurance", "split", "soft"];
  await me.page.waitForFunction(
    (all) => all.every((hint) => localStorage.getItem("blackjack.hints")?.includes(hint)),
    seen,
  );
});

test("with the coach off no hint appears", async (t) => {
  const { server, arrive } = await party(t);
  const me = await arrive(await server.table());
  await me.tap("Menu");
  await me.page.getByLabel("Coach and hints").uncheck();
  await server.stack("AH 6C AD TC");
  await me.tap("Close", "Sit", "Bet 10", "Deal");
  await me.tap("Stand");
  await me.sees(".settlement h2", /You/);
  assert.equal(await me.page.locator(".hint").count(), 0);
});

test("a replay shows both results, can be shared, and neither holds up the table nor costs the seat", async (t) => {
  const { server, arrive, url, me } = await afterAMistake(t);
  await me.follow("Replay this deal");
  await me.sees(".sandbox .bar", "Replay Classic rules No chips");
  const ada = await arrive(url);
  await ada.sees(".others .note", "Studying");
  await server.stack("TH 9C TD 9D");
  await ada.tap("Sit", "Bet 10", "Deal", "Stand");
  await ada.balance(1010);

  await me.tap("Double");
  await me.sees(".sides tr", "At the table +100 This time +200 | Seat 4 11 +100 20 +200 | Dealer 25 26");
  await me.assertAccessible();
  await me.tap("Try again", "Hit", "Stand");
  await me.sees(".sides thead th", "At the table +100 | This time +100");
  assert.match(me.page.url(), /\/replay\?rules=classic&seed=[0-9a-f]{32}&bets=100&seats=3&mine=3&moves=stand$/);
  const friend = await arrive(me.page.url(), { screen: "desktop" });
  await friend.sees(".arc .total", "11");

  await me.follow("Back to the table");
  await me.balance(1100);
  await me.tap("New bet");
  await me.sees(".circles .name", "Seat 4");
  await ada.sees(".others .note", "");
  await friend.page.goto(friend.page.url().replace("bets=100", "bets=15"));
  await friend.sees(".doorway p", /A bet is a multiple of 10/);
});

test("a hand that others wait for calls the player back from their record", async (t) => {
  const { server, arrive, url, me } = await afterAMistake(t);
  const ada = await arrive(url);
  await ada.tap("Sit");
  await me.sees(".others .name", /./);
  await me.tap("Bet 100 again");
  await me.sees(".status p", /^Waiting for/);
  await me.tap("Menu");
  await me.follow("My record");
  await server.stack("TH TS 9C TD TC 9D");
  await ada.tap("Bet 10", "Deal");
  await me.sees(".status p", "Your turn");
});

test("my record adds up, finds a pasted seed, exports, and can be erased", async (t) => {
  const { me } = await afterAMistake(t);
  const seed = await me.sees(".seed code", /./);
  await me.tap("Menu");
  await me.follow("My record");
  await me.sees(".figures dd", "1,100 | 0% | 1 | 0 | 1 | 0 | 0 | 0");
  await me.sees(".bars div", "Mistakes −83 | House edge 0 | Luck +183 | Your result +100");
  await me.sees(".worst li", /^With 11 against a 6 you stood; basic strategy doubles\. 1 time, 83 chips\.$/);
  await me.sees("tr:has(.marked) th", "11");
  await me.page.getByRole("img", { name: "Balance over 1 round: from 1,000 to 1,100" }).waitFor();
  await me.assertAccessible();
  const [download] = await Promise.all([me.page.waitForEvent("download"), me.tap("Download as CSV")]);
  assert.match(
    await readFile(await download.path(), "utf8"),
    new RegExp(`6H 5D,11,6C TC 9S,25,win,100,200,100,1100,${seed},false,,,false,\n$`),
  );

  const paste = async (typed) => {
    await me.page.getByLabel("Paste a seed").fill(typed);
    await me.tap("Replay");
  };
  await paste("not a seed");
  await me.sees(".toast", /A seed is 32 characters/);
  await paste(`  ${seed.slice(0, 16).toUpperCase()} ${seed.slice(16)}\u00a0`);
  await me.sees(".featured .total", "11");
  await me.page.goBack();
  await paste("0".repeat(32));
  await me.page.getByRole("radio", { name: /^Classic/ }).check();
  await me.page.getByRole("group", { name: "Seats with a bet" }).getByLabel("2").check();
  await me.page.getByRole("dialog").getByRole("button", { name: "Replay this deal" }).click();
  await me.sees(".others .total, .featured .total", "17 | 15");
  await me.page.goBack();

  await me.tap("Erase my record");
  await me.sees("dialog p", /snapshots.*7 days old/);
  await me.tap("Erase it all");
  await me.sees(".figures dd", "1,000 | – | 0 | 0 | 0 | 0 | 0 | 0");
  await me.follow("Back to the table");
  await me.balance(1000);
  await me.sees(".settlement", "");
  await me.page.reload();
  await me.balance(1000);
  await me.sees(".settlement", "");
});

test("practice deals the player's weak spot for no chips", async (t) => {
  const { me } = await afterAMistake(t);
  await me.tap("Menu");
  await me.follow("My record");
  await me.follow("Practice");
  await me.sees(".sandbox .total", "6 | 11");
  await me.tap("Double");
  await me.sees(".grade", "✓ Right 1 of 1 right");
  await me.assertAccessible();
  await me.tap("Next hand");
  await me.sees(".status.my-turn", /./);
  await me.follow("Back to my record");
  await me.follow("Replay this deal");
  await me.follow("Back to my record");
  await me.follow("Back to the table");
  await me.balance(1100);
});

test("mistakes, their chart and practice follow the house rules", async (t) => {
  const { server, arrive } = await party(t);
  const me = await arrive(await server.table({ rules: "classic", house: { max_bet: 50, surrender: true } }));
  await server.stack("TH KC 6D TD");
  await me.tap("Sit", "Bet 50", "Deal", "Stand");
  await me.sees(".settlement h2", "You lose 50");
  await me.page.goto(`${server.url}/me`);
  await me.sees(".insights section:has(.worst) > small", "Classic rules, bets up to 50, surrender");
  await me.sees(".marked", /^R\s?1$/);
  await me.page.getByRole("link", { name: "Practice" }).click();
  await me.tap("Stand");
  await me.sees(".grade", "✗ Wrong 0 of 1 right");
  await me.sees(".coach", /basic strategy surrenders/);
});

test("the coach names the seat and hand, and a replay waits for no scripted seat", async (t) => {
  const { server, arrive } = await party(t);
  const me = await arrive(await server.table({ rules: "jackpot" }), { screen: "desktop" });
  await me.sit(1, 2);
  await server.stack("9H TH 6C 9D TS TD TC 2C 9S");
  await me.tap("Bet 10", "Same on all", "Deal", "Split");
  await me.tap("Stand", "Hit", "Stand", "Stand");
  await me.sees(".hint", /Double: twice the bet, for exactly one more card\. An ace you hold then counts only 1\./);
  await me.sees(".coach", /^Seat 1, hand 2: With 11 against a 6 you hit; .+ Hitting costs/);

  await server.stack("9H TH AC 9D TS 7D");
  await me.tap("Bet 20 again", "No insurance", "Stand", "Stand");
  const link = await me.page.getByRole("link", { name: "Replay this deal" }).getAttribute("href");
  await me.page.goto(server.url + link.replace("mine=0,1", "mine=0"));
  await me.button("No insurance").waitFor();
  await me.sees(".note", "");
});

test("a mistake made before time ran out is still coached", async (t) => {
  const { server, arrive } = await party(t, "stacked", ["--turn-time=5s"]);
  const url = await server.table();
  const [me, ada] = [await arrive(url), await arrive(url)];
  await ada.tap("Sit", "Menu", "Sit out");
  await me.sees(".others .note", "Sitting out");
  await server.stack("6H 6C 5D TC 2S KD");
  await me.tap("Sit", "Bet 10", "Deal", "Hit");
  await me.sees(".coach", /^Time ran out, .+ \| With 11 against a 6 you hit;/);
});

test("on phones a replay of three seats shows both results without scrolling", async (t) => {
  const { arrive, server } = await party(t);
  const deal = "bets=10,20,30,40,50,60,70&mine=2,3,4";
  const me = await arrive(`${server.url}/replay?rules=classic&seed=${"0".repeat(32)}&${deal}`);
  await playOut(me);
  await me.sees(".sides tbody th", "Seat 3 | Seat 4 | Seat 5 | Dealer");
  for (const [screen, layout] of [
    ["small", ".tall"],
    ["landscape", ".wide"],
  ]) {
    await me.resize(screen);
    const hidden = await me.page.locator(`${layout} .lines`).evaluate((e) => e.scrollHeight - e.clientHeight);
    assert.equal(hidden, 0, screen);
  }
});

test("help has the table's own chart and edge", async (t) => {
  const { server, arrive } = await party(t);
  const me = await arrive(await server.table({ rules: "jackpot" }));
  await me.tap("Help");
  await me.sees(".chart", /house edge is 0\.66% of your bet, before the jackpot.* 11 D D D D D D D D H H 12 /);
  await me.assertAccessible();
  await me.page.goto(await server.table({ rules: "classic", house: { blackjack_pays: "6:5" } }));
  await me.tap("Help");
  await me.sees(".chart", /house edge is 1\.77% of your bet\. .* 11 D D D D D D D D D H 12 /);
});
