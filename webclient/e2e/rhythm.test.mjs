import assert from "node:assert/strict";
import { test } from "node:test";
import { useBrowser } from "./party.mjs";

const party = useBrowser();

/** Keeps a log in the page of each different thing that the felt has shown, and of sounds and vibrations. */
function keepLog({ page }) {
  return page.addInitScript(() => {
    Object.assign(window, { shown: [], pitches: [], vibrations: 0 });
    const words = (selector) => document.querySelector(selector)?.textContent ?? "-";
    const side = (area) => `${document.querySelectorAll(`${area} .card-face`).length}:${words(`${area} .total`)}`;
    new MutationObserver(() => {
      const now = `${side(".featured")} ${side(".dealer")} ${words(".balance b")} ${words(".settlement h2")}`;
      if (now !== window.shown.at(-1)) window.shown.push(now);
    }).observe(document, { subtree: true, childList: true, characterData: true });
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (at) {
      window.pitches.push(this.frequency.value);
      start.call(this, at);
    };
    navigator.vibrate = () => ++window.vibrations;
  });
}

async function betPlaced(t, cards, options) {
  const { server, arrive } = await party(t);
  const me = await arrive(await server.table({ rules: "jackpot" }), { animated: true, prepare: keepLog, ...options });
  await me.tap("Sit", "Bet 100");
  await me.balance(900);
  await server.stack(cards);
  await me.page.evaluate(() => window.shown.splice(0));
  return { server, arrive, me, log: (name) => me.page.evaluate((name) => window[name], name) };
}

test("cards come one by one, and no total, balance or result is ahead of them", async (t) => {
  const { me, log } = await betPlaced(t, "TH 6C 4D 9D 5S KS");
  await me.tap("Deal");
  await me.sees(".status.my-turn", "Your turn");
  await me.tap("Hit");
  await me.sees(".featured .total", "19");
  await me.tap("Stand");
  await me.balance(1100);
  // Each entry: my cards:total, the dealer's cards:total, the balance, the settlement.
  assert.deepEqual(
    (await log("shown")).filter((entry) => !entry.startsWith("0:")),
    [
      "1:- 0:- 900 -",
      "1:- 1:- 900 -",
      "2:- 1:- 900 -",
      "2:14 1:- 900 -",
      "2:14 1:6 900 -",
      "3:14 1:6 900 -",
      "3:19 1:6 900 -",
      "3:19 2:6 900 -",
      "3:19 2:15 900 -",
      "3:19 3:15 900 -",
      "3:19 3:25 900 -",
      "3:19 3:25 1,100 You win 100",
    ],
  );
  // The card fills in part by part, and outgrows its place only with the last ones.
  const unfold = await me.page.getByRole("button", { name: "Show the whole card" }).elementHandle();
  const slip = await me.page.$(".slip");
  await unfold.press("Enter");
  await me.page.waitForFunction((slip) => slip.scrollHeight === slip.clientHeight, slip);
  await unfold.press("Enter");
  await me.page.waitForFunction((slip) => slip.scrollHeight > slip.clientHeight, slip);
  // Had the button lost the focus, the next Enter would bet again.
  assert.ok(await unfold.evaluate((button) => button === document.activeElement));
  await me.button("Bet 100 again").click({ trial: true });
  await me.page.locator(".lines").press("Enter");
  await me.hearFromServer();
  assert.equal(me.heard.state.you.balance, 1100, "Enter on the card's list bet again");
});

for (const [name, options, choose] of [
  ["reduced motion", { animated: false }, async () => undefined],
  [
    "the instant speed",
    {},
    (me) =>
      me
        .tap("Menu")
        .then(() => me.page.getByLabel("Instant").check())
        .then(() => me.tap("Close")),
  ],
]) {
  test(`with ${name} the cards are there at once`, async (t) => {
    const { me, log } = await betPlaced(t, "TH 6C 9D 9D KS", options);
    await choose(me);
    await me.tap("Deal", "Stand");
    await me.balance(1100);
    const shown = (await log("shown")).filter((entry) => !entry.startsWith("0:"));
    assert.deepEqual(shown, ["2:19 1:6 900 -", "2:19 3:25 1,100 You win 100"]);
  });
}

test("the settlement comes in without making the page scroll", async (t) => {
  const { me } = await betPlaced(t, "TS 9C TH 9D");
  await me.page.evaluate(() =>
    addEventListener("animationstart", ({ target }) => {
      if (!target.matches(".settlement")) return;
      const [entrance] = target.getAnimations();
      entrance.pause();
      entrance.currentTime = 0;
      window.overflow = [document.documentElement.scrollHeight - innerHeight];
    }),
  );
  await me.tap("Deal", "Stand");
  assert.deepEqual(await (await me.page.waitForFunction(() => window.overflow)).jsonValue(), [0]);
  // The card fills in over some frames, and its seed comes last.
  await me.page.locator(".settlement .seed").waitFor({ state: "attached" });
  assert.equal(await me.page.evaluate(() => document.documentElement.scrollHeight - innerHeight), 0);
});

test("a tap while cards are flying lands them, and never plays a hand that is not yet in view", async (t) => {
  const { me } = await betPlaced(t, "TS TH 6S 6D KD TC 9H 5S");
  await me.tap("Add seat", "Same on all");
  await me.balance(800);
  // With the page's clock stopped, cards stay in the air however slow the machine.
  await me.stopClock();
  const tapHit = () => me.page.locator(".move.hit").click({ force: true });
  const moves = () => me.page.locator(".move-controls").evaluate((dock) => `${dock.className} ${dock.textContent}`);
  await me.tap("Deal");
  // The buttons come a frame after their place.
  await me.page.locator(".move-controls").waitFor({ state: "attached" });
  await me.page.clock.runFor(100);
  await me.page.locator(".move.hit", { hasText: "(dealing)" }).waitFor();
  await tapHit();
  await me.page.locator(".featured .total", { hasText: "16" }).waitFor();
  // What changed under the tap rests for 400 ms from the next frame.
  await me.page.clock.runFor(420);

  const before = await moves();
  await me.tap("Hit");
  await me.page.locator(".featured .card").nth(2).waitFor();
  assert.equal(await moves(), before, "the buttons gave the bust away");
  await me.page.clock.runFor(400);
  await tapHit();
  await tapHit();
  await me.page.clock.resume();
  await me.sees(".strip .total", "25 | 20");
  await me.tap("Stand");
  await me.page.locator(".felt").click();
  await me.sees(".settlement tbody tr", "Seat 4 25 · Bust 100 0 −100 | Seat 5 20 · Lose 100 0 −100");
});

test("my turn has a highlight, a clock, a title, a sound and a vibration, and mute is remembered", async (t) => {
  const { server, arrive, me, log } = await betPlaced(t, "TH 6C 9D 9D KS", { animated: false });
  await me.tap("Deal");
  await me.page.locator(".table.my-turn .hand.active").waitFor();
  assert.match(await me.page.title(), /^▶ Your turn/);
  await me.page.waitForFunction(() => window.pitches.includes(880));
  assert.equal(await log("vibrations"), 1);
  assert.equal(await me.page.getByRole("timer").count(), 0);
  const ada = await arrive(me.page.url());
  await ada.tap("Sit");
  await me.sees("[role=timer]", /^\d+ s$/);
  await ada.tap("Menu", "Leave the table");
  await me.tap("Stand", "Mute");
  await me.balance(1100);
  assert.doesNotMatch(await me.page.title(), /Your turn/);

  await me.page.reload();
  await server.stack("TH 6C 9D 9D KS");
  await me.tap("Bet 100 again");
  await me.sees("[role=log]", /Your turn/);
  assert.deepEqual([await log("pitches"), await log("vibrations")], [[], 0]);
});

test("a blackjack and a jackpot get their moment", async (t) => {
  const { server, me } = await betPlaced(t, "AH 9C KD 7D");
  await me.tap("Deal");
  await me.sees(".moment", "Blackjack!");
  await server.stack("JS 9C AS 7D");
  await me.tap("Bet 100 again");
  await me.sees(".moment", /^Jackpot! \w+ \w+ wins 1,002$/);
  await me.sees(".settlement tbody tr", "Jackpot 0 1,002 +1,002 | 21 · Blackjack 100 250 +150");
});
