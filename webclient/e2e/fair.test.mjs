import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { load } from "./load.mjs";
import { useBrowser } from "./party.mjs";
import { dealUntilMyTurn, playOut } from "./play-out.mjs";

const party = useBrowser();
const here = import.meta.dirname;
const sha256 = (hex) => createHash("sha256").update(hex, "hex").digest("hex");
const flipped = (hex) => (hex[0] === "0" ? "1" : "0") + hex.slice(1);

test("the browser's own shuffle gives the worked examples", async () => {
  const { commitOf, seedOf, shuffled } = await load("fair/shuffle.ts");
  const { seeding, shuffles } = JSON.parse(readFileSync(join(here, "../../table/testdata/examples.json"), "utf8"));
  for (const { secret, commit, nonces, seed } of seeding)
    assert.deepEqual([commitOf(secret), seedOf(secret, nonces)], [commit, seed]);
  for (const { seed, decks, first_cards: cards } of shuffles)
    assert.deepEqual(shuffled(seed, decks, cards.length), cards);
});

test("the cards of a round with a resplit verify, and no card of it can be changed or moved", async () => {
  const { verify } = await load("fair/verify.ts");
  const seed = "00000000000000000000000000021291"; // It deals three 8s.
  const flags = ["--rules=classic", `--seed=${seed}`, "--bets=10", "--moves=split,split,stand,stand,double", "--json"];
  const played = JSON.parse(execFileSync(join(here, "out/blackjack"), ["replay", ...flags]));
  const cardsFinding = (round) =>
    verify({ ...round, seed, secret: "", commit: "", nonces: [] }, 6, undefined).at(-1).finding;
  assert.equal(played.seats[0].hands.length, 3);
  assert.equal(cardsFinding(played), "passed");

  const piles = (round) => [round.dealer.cards, ...round.seats[0].hands.map((hand) => hand.cards)];
  const places = piles(played).flatMap((pile, p) => pile.map((_, c) => [p, c]));
  for (const [[p, c], [q, d]] of places.flatMap((one) => places.map((other) => [one, other]))) {
    const round = structuredClone(played);
    const all = piles(round);
    if (all[p][c] === all[q][d]) all[p][c] = all[p][c] === "AS" ? "AH" : "AS";
    else [all[p][c], all[q][d]] = [all[q][d], all[p][c]];
    assert.equal(cardsFinding(round), "failed", JSON.stringify(all));
  }
});

const LIES = {
  nothing: [() => undefined, "passed passed passed passed"],
  "one card": [
    ({ dealer }) => {
      dealer.cards[1] = dealer.cards[1] === "2S" ? "2H" : "2S";
    },
    "passed passed passed failed",
  ],
  "the secret": [
    (result) => {
      result.secret = flipped(result.secret);
      result.commit = sha256(result.secret);
    },
    "failed passed failed passed",
  ],
};

async function seatedBehind(t, meddle) {
  const { server, arrive } = await party(t, "blackjack");
  const prepare = ({ page }) =>
    page.routeWebSocket(/ws/, (toPage) => {
      const toServer = toPage.connectToServer();
      const pass = (to) => (text) => {
        const message = JSON.parse(text);
        meddle(message);
        to.send(JSON.stringify(message));
      };
      toPage.onMessage(pass(toServer));
      toServer.onMessage(pass(toPage));
    });
  const me = await arrive(await server.table(), { prepare });
  await me.tap("Sit");
  return me;
}

async function playedThrough(t, meddle) {
  const me = await seatedBehind(t, meddle);
  await me.tap("Bet 10", "Bet 50", "Deal");
  await playOut(me);
  return me;
}

async function findings(me, expected) {
  await me.page.locator(".fair").click();
  await me.sees(".finding", new RegExp(`^. ${expected.replace(/(passed|failed|check) /g, "$1 \\| . ")}$`));
}

for (const [what, [alter, expected]] of Object.entries(LIES)) {
  test(`Verify with ${what} altered`, async (t) => {
    const me = await playedThrough(t, ({ result }) => result && alter(result));
    await me.sees(".fair", what === "nothing" ? "✓ Deal verified" : "✗ Check failed");
    await findings(me, expected);
  });
}

test("Verify fails when my nonce is swapped on its way, though all else adds up", async (t) => {
  const me = await playedThrough(t, (message) => {
    if (message.nonce) message.nonce = flipped(message.nonce);
  });
  await me.sees(".fair", "✗ Check failed");
  await findings(me, "passed failed passed passed");
});

test("a reload in mid-round loses no evidence, of a fair deal or of a swapped nonce", async (t) => {
  let swapping = false;
  const me = await seatedBehind(t, (message) => {
    if (swapping && message.nonce) message.nonce = flipped(message.nonce);
  });
  for (const expected of ["passed passed passed passed", "passed failed passed passed"]) {
    await dealUntilMyTurn(me);
    await me.page.reload();
    await playOut(me);
    await findings(me, expected);
    await me.tap("Close", "New bet");
    swapping = true;
  }
});

test("a deal still verifies from the history, after a reload, its replay and leaving the table", async (t) => {
  const me = await playedThrough(t, () => undefined);
  await me.sees(".fair", "✓ Deal verified");
  await me.page.reload();
  await me.sees(".fair", "✓ Deal verified");
  await me.page.getByRole("link", { name: "Replay this deal" }).click();
  await me.sees(".no-chips", "No chips");
  await playOut(me);
  await me.page.goto(new URL("/me", me.page.url()).href);
  await findings(me, "passed passed passed passed");
  await me.sees(".prose > :first-child b", "✓ Deal verified");
  assert.equal(await me.page.locator(".workings dd").first().isVisible(), false);
});

test("a tab keeps what it saw of its last 200 rounds", async () => {
  const { keep, keptFor } = await load("fair/kept.ts");
  for (let round = 0; round <= 200; round++) keep(`seed ${round}`, { commit: `${round}`, nonces: {} });
  assert.deepEqual(
    [0, 1, 200].map((round) => keptFor(`seed ${round}`)?.commit),
    [undefined, "1", "200"],
  );
});

test("a tab that saw no commit, or whose bet another tab changed, could not check", async (t) => {
  const me = await playedThrough(t, () => undefined);
  const firstTab = me.page;
  me.page = await me.context.newPage();
  await me.page.goto(firstTab.url());
  await firstTab.close();
  await me.sees(".fair", "? Could not check");
  await findings(me, "could not check could not check passed passed");
  await me.sees(".prose", /What a pass proves:.*What it does not: someone who alters the server/);
  await me.assertAccessible();

  await me.tap("Close", "New bet", "Bet 10");
  const otherTab = await me.context.newPage();
  await otherTab.goto(me.page.url());
  await otherTab.getByRole("button", { name: "Bet 50", exact: true }).click();
  await me.sees(".circle-spot .circle", "60");
  await otherTab.close();
  await me.tap("Deal");
  await playOut(me);
  await findings(me, "passed could not check passed passed");
});
