import assert from "node:assert/strict";
import { test } from "node:test";
import "./page.mjs";
import { isMyTurn, statusOf } from "../src/game/status";
import { aResult, aSettledHand, aSettledSeat, aState, someRules } from "./builders";
import { atOnce } from "./speed-table.mjs";
import { felt, watch } from "./watch.mjs";

const AT_ONCE = { play: "at_once" };
const CARD_MS = 260;

const dealt = atOnce("ada TS 6S 16", "me 5H 4D 9");
const adaBust = atOnce("ada TS 6S KS 26.", "me 5H 4D 9");
const bothDrew = atOnce("ada TS 6S KS 26.", "me 5H 4D TH 19");
const settled = aState({
  round: 2,
  you: { balance: 1010 },
  result: aResult({
    dealer: { cards: ["6C", "TD", "QC"], total: 26 },
    dealer_totals: [6, 16, 26],
    seats: [
      aSettledSeat(0, { player: "ada", hands: [aSettledHand("TS 6S KS", { total: 26, outcome: "bust", net: -10 })] }),
      aSettledSeat(1, { hands: [aSettledHand("5H 4D TH", { total: 19, outcome: "win", net: 10 })] }),
    ],
  }),
});

const inTheAir = ({ scene }) => scene.spots.filter(({ hands }) => hands[0].flightMs).map(({ seat }) => seat);

test("my card leaves the shoe while a neighbour's is in the air, and each keeps its own time", async (t) => {
  const { push, pass, pacer, landings } = watch(t, dealt, AT_ONCE);
  push(adaBust);
  await pass(100);
  push(bothDrew);
  assert.deepEqual(inTheAir(pacer.view.value), [0, 1]);
  await pass(CARD_MS - 100);
  assert.equal(felt(pacer.view.value.scene), "TS 6S KS (26) / 5H 4D TH (9) | 6C ? (6)");
  await pass(100);
  assert.deepEqual(landings.at(-1), { state: bothDrew, wasMoving: true, at: 100 + CARD_MS });
});

test("it stays my turn through a neighbour's cards, which are each shown all the same", async (t) => {
  const { push, pass, views, landings, felts } = watch(t, dealt, AT_ONCE);
  push(atOnce("ada TS 6S 2S 18", "me 5H 4D 9"), atOnce("ada TS 6S 2S KS 28.", "me 5H 4D 9"));
  await pass(1000);
  assert.ok(views.every(isMyTurn));
  assert.ok(landings.every(({ wasMoving, at }) => !wasMoving && at === 0));
  assert.deepEqual(
    felts().map((shown) => shown.split(" /")[0]),
    ["TS 6S 2S (16)", "TS 6S 2S KS (18)", "TS 6S 2S KS (28)"],
  );
});

test("neighbours' moves neither hurry nor restart my card", async (t) => {
  const { push, pass, views, landings } = watch(t, dealt, AT_ONCE);
  push(atOnce("ada TS 6S 16", "me 5H 4D TH 19"));
  await pass(100);
  push(...Array(6).fill(bothDrew));
  await pass(1000);
  assert.deepEqual(new Set(views.map(({ tempo }) => tempo)), new Set([1]));
  assert.deepEqual(
    landings.map(({ at }) => at),
    Array(7).fill(CARD_MS),
  );
});

test("a neighbour counts as deciding until the card that ends their hand has been seen", async (t) => {
  const { push, pass, pacer } = watch(t, atOnce("ada TS 6S 16", "ben 9S 6H 15", "me TH 9D 19."), AT_ONCE);
  const status = () => statusOf(pacer.view.value, someRules(AT_ONCE));
  push(atOnce("ada TS 6S KS 26.", "ben 9S 6H 15", "me TH 9D 19."));
  assert.equal(status(), "Still deciding: ada and ben");
  await pass(2 * CARD_MS);
  assert.equal(status(), "Still deciding: ben");
});

test("the dealer waits for every seat, and the outcomes and the balance for the dealer", async (t) => {
  const { push, pass, views, felts } = watch(t, dealt, AT_ONCE);
  push(adaBust);
  await pass(100);
  push(settled);
  assert.deepEqual(inTheAir(views.at(-1)), [0, 1]);
  await pass(3000);
  for (const shown of felts().filter((shown) => !shown.includes("?")))
    assert.match(shown, /^TS 6S KS \(26\) \/ 5H 4D TH \(19\) \|/);
  const told = ({ state, scene }) => [state.you.balance, scene.spots[1].hands[0].outcome, scene.result];
  assert.deepEqual(told(views.pop()), [1010, "win", settled.result]);
  for (const view of views) assert.deepEqual(told(view), [990, undefined, undefined]);
});

test("a result lands before the next round's first card, however soon that comes", async (t) => {
  const { push, pass, views } = watch(t, bothDrew, AT_ONCE);
  push(settled, { ...dealt, round: 2 });
  await pass(3000);
  const rested = views.filter(({ movingMs }) => movingMs === 0);
  assert.deepEqual(
    rested.map(({ state, scene }) => [state.phase, scene.round]),
    [
      ["betting", 1],
      ["playing", 2],
    ],
  );
});

test("a full table is dealt in under half a second, and a quick neighbour's card waits for that", async (t) => {
  const others = Array(5).fill("ben 9S 6H 15");
  const { push, pass, views, landings } = watch(t, aState(), AT_ONCE);
  push(atOnce("ada TS 6S 16", "me 5H 4D 9", ...others));
  assert.deepEqual(inTheAir(views.at(-1)), [], "the felt is cleared first");
  await pass(40);
  assert.deepEqual(inTheAir(views.at(-1)), [0, 1, 2, 3]);
  await pass(340);
  assert.deepEqual(inTheAir(views.at(-1)), [4, 5, 6]);
  push(atOnce("ada TS 6S KS 26.", "me 5H 4D 9", ...others));
  await pass(85);
  assert.deepEqual(
    landings.map(({ at }) => at),
    [465, 465],
  );
  assert.deepEqual([inTheAir(views.at(-1)), isMyTurn(views.at(-1))], [[0], true]);
});

test("a full table's dealer shows each card, and does not pause", async (t) => {
  const others = Array(5).fill("ben TS 9S 19.");
  const { push, pass, landings, felts } = watch(t, atOnce("ada TS 6S KS 26.", "me 5H 4D TH 19", ...others), AT_ONCE);
  const stood = others.map((_, i) => aSettledSeat(i + 2, { player: "ben", hands: [aSettledHand("TS 9S")] }));
  push({ ...settled, result: { ...settled.result, seats: [...settled.result.seats, ...stood] } });
  await pass(1000);
  assert.deepEqual(
    felts().map((shown) => shown.split("| ")[1]),
    ["6C TD (6)", "6C TD QC (16)", "6C TD QC (26)"],
  );
  assert.equal(landings.at(-1).at, 400);
});

test("a side bet's hit shows only once its cards have landed", async (t) => {
  const state = atOnce("me 8H 8D 16");
  state.seats[0].side_bets = [{ kind: "pair", stake: 10, hit: "coloured_pair", wins: 120 }];
  const { push, pass, views } = watch(t, aState(), AT_ONCE);
  push(state);
  await pass(1000);
  const seen = views.map(({ scene: { spots } }) => `${spots[0].hands[0].total} ${spots[0].sideBets[0].wins}`);
  assert.deepEqual([...new Set(seen)], ["undefined undefined", "16 120"]);
});

test("a reconnection ends a neighbour's flight too", async (t) => {
  const { push, pass, pacer } = watch(t, dealt, AT_ONCE);
  push(adaBust);
  pacer.push(bothDrew, true);
  const last = pacer.view.value;
  await pass(1000);
  assert.deepEqual([pacer.view.value === last, inTheAir(last)], [true, []]);
});
