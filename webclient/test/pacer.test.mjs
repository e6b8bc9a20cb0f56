import assert from "node:assert/strict";
import { test } from "node:test";
import { aHand, aResult, aSeat, aSettledHand, aSettledSeat, aState } from "./builders";
import { watch } from "./watch.mjs";

const playing = (hands, fields) =>
  aState({
    phase: "playing",
    dealer: { cards: ["6C"], total: 6 },
    seats: hands.map((own, seat) => aSeat(seat, { bet: 10, hands: own })),
    ...fields,
    you: { balance: 990, ...fields?.you },
  });

const result = aResult({
  dealer: { cards: ["6C", "TD", "QC"], total: 26 },
  dealer_totals: [6, 16, 26],
  seats: [aSettledSeat(0, { hands: [aSettledHand("5H 4D TS", { total: 19, outcome: "win", returned: 20, net: 10 })] })],
});
const settledWith = (fields) => aState({ round: 2, result, you: { balance: 1010 }, ...fields });

// One round, state by state.
const betting = aState();
const dealt = playing([[aHand("5H 4D", { total: 9 })]], { you: { moves: { hit: { allowed: true } } } });
const drawn = playing([[aHand("5H 4D TS", { total: 19 })]]);
const settled = settledWith();

/** Four cards at normal speed. */
const DEAL_MS = 1280;

test("a deal goes round the seats twice, and a total shows only once its cards have landed", async (t) => {
  const { push, pass, felts } = watch(t, betting);
  push(playing([[aHand("5H 4D", { total: 9 })], [aHand("KS QS", { total: 20 })]]));
  await pass(2000);
  assert.deepEqual(felts(), [
    "5H /  |",
    "5H / KS |",
    "5H / KS | 6C",
    "5H 4D / KS | 6C",
    "5H 4D (9) / KS QS | 6C",
    "5H 4D (9) / KS QS (20) | 6C ?",
    "5H 4D (9) / KS QS (20) | 6C ? (6)",
  ]);
});

test("a split parts the pair before either hand draws", async (t) => {
  const { push, pass, felts } = watch(t, playing([[aHand("8H 8D", { total: 16 })]]));
  push(playing([[aHand("8H 3S", { total: 11 }), aHand("8D", { total: 8 })]]));
  await pass(1000);
  assert.deepEqual(felts(), ["8H, 8D (8) | 6C ? (6)", "8H 3S, 8D (8) | 6C ? (6)", "8H 3S (11), 8D (8) | 6C ? (6)"]);
});

test("the last card, then the dealer's, come before any outcome or the new balance", async (t) => {
  const { push, pass, views, felts } = watch(t, dealt);
  push(settled);
  await pass(3000);
  assert.deepEqual(felts(), [
    "5H 4D TS (9) | 6C ? (6)",
    "5H 4D TS (19) | 6C ? (6)",
    "5H 4D TS (19) | 6C TD (6)",
    "5H 4D TS (19) | 6C TD (16)",
    "5H 4D TS (19) | 6C TD QC (16)",
    "5H 4D TS (19) | 6C TD QC (26)",
  ]);
  const told = ({ state, scene }) => [state.you.balance, scene.spots[0].hands[0].outcome, scene.result];
  assert.deepEqual(told(views.pop()), [1010, "win", result]);
  for (const view of views) assert.deepEqual(told(view), [990, undefined, undefined]);
});

test("a round whose play the page never saw is still dealt card by card", async (t) => {
  const { push, pass, felts, pacer } = watch(t, betting);
  push(settled);
  assert.equal(pacer.view.value.state, betting);
  await pass(5000);
  assert.deepEqual(felts().slice(0, 3), ["5H |", "5H | 6C", "5H 4D | 6C"]);
  assert.equal(pacer.view.value.state, settled);
});

for (const [when, first] of Object.entries({ "after the bets": betting, "in a replay's first state": undefined })) {
  test(`no move is offered until the cards have landed, ${when}`, async (t) => {
    const { push, pass, pacer } = watch(t, first);
    push(dealt);
    await pass(DEAL_MS - 1);
    assert.equal(pacer.view.value.landed.you.moves, undefined);
    await pass(1);
    assert.deepEqual([pacer.view.value.landed, pacer.view.value.movingMs], [dealt, 0]);
  });
}

test("states that come while cards move wait their turn, and each lands once", async (t) => {
  const { push, pass, landings } = watch(t, betting);
  push(dealt);
  await pass(100);
  push(drawn, settled);
  await pass(5000);
  assert.deepEqual(landings, [
    { state: dealt, wasMoving: true, at: DEAL_MS },
    { state: drawn, wasMoving: true, at: 1600 },
    { state: settled, wasMoving: true, at: 3460 },
  ]);
});

test("a state that moves no card lands at once, and a result is not dealt twice", (t) => {
  const { push, landings } = watch(t, settled);
  const someoneSat = settledWith({ seats: [aSeat(4, { player: "ben" })] });
  push(someoneSat);
  assert.deepEqual(landings, [{ state: someoneSat, wasMoving: false, at: 0 }]);
});

test("the next round starts on a clear felt", (t) => {
  const { push, felts } = watch(t, settled);
  push(playing([[aHand("AS 2S")]], { round: 2 }));
  assert.deepEqual(felts(), ["AS |"]);
});

test("it hurries with more than three states waiting, until it has caught up", async (t) => {
  const { push, pass, pacer, landings } = watch(t, betting);
  push(dealt, dealt, drawn);
  await pass(320);
  assert.equal(pacer.view.value.movingMs, 320);
  push(drawn);
  await pass(320);
  assert.equal(pacer.view.value.movingMs, 128);
  await pass(256);
  assert.deepEqual([landings.length, pacer.view.value.movingMs], [2, 320]);
});

for (const [where, heat, ms] of [
  ["hurries the dealer at an open table", undefined, 128],
  ["does not hurry the dealer in a tournament, where it always runs", { first: 0 }, 320],
]) {
  test(`the next round's betting clock ${where}`, (t) => {
    const { push, pacer } = watch(t, drawn);
    push(settledWith({ time_left_ms: 9000, heat }));
    assert.equal(pacer.view.value.movingMs, ms);
  });
}

const JUMPS = {
  "a tap": ({ push, pacer }) => {
    push(settled);
    pacer.skip();
  },
  "a reconnection": ({ pacer }) => pacer.push(settled, true),
  "a state in a hidden tab": ({ push, page }) => {
    page.hidden = true;
    push(settled);
  },
};

for (const [cause, jump] of Object.entries(JUMPS)) {
  test(`${cause} lands all that waits, in order, and no old frame follows`, async (t) => {
    const watched = watch(t, betting);
    watched.push(dealt, drawn);
    await watched.pass(400);
    jump(watched);
    assert.deepEqual(watched.landed(), [dealt, drawn, settled]);
    const last = watched.pacer.view.value;
    assert.deepEqual([last.state, last.movingMs], [settled, 0]);
    await watched.pass(1000);
    assert.equal(watched.pacer.view.value, last);
  });
}

test("it jumps once more than forty states are waiting", (t) => {
  const { push, landed } = watch(t, betting);
  push(...Array(40).fill(dealt));
  assert.equal(landed().length, 0);
  push(drawn);
  assert.equal(landed().length, 41);
});

test("a tab that is shown again animates only what is new", async (t) => {
  const { push, pass, page, felts } = watch(t, betting);
  page.hidden = true;
  push(dealt);
  page.hidden = false;
  push(drawn);
  await pass(320);
  assert.deepEqual(felts(), ["5H 4D (9) | 6C ? (6)", "5H 4D TS (9) | 6C ? (6)", "5H 4D TS (19) | 6C ? (6)"]);
});

test("a pacer that is stopped shows nothing more", async (t) => {
  const { push, pass, pacer } = watch(t, betting);
  push(dealt, drawn);
  const last = pacer.view.value;
  pacer.stop();
  await pass(2000);
  assert.equal(pacer.view.value, last);
});

test("the player's speed sets the pace, and reduced motion overrules it, even in mid-deal", async (t) => {
  const reducedMotion = Object.assign(new EventTarget(), { matches: false });
  globalThis.matchMedia = (query) => (query.includes("reduced-motion: reduce") ? reducedMotion : new EventTarget());
  const { pace, speed } = await import("../src/settings");
  const { push, pacer, landed } = watch(t, betting, { speed: pace });
  for (const [chosen, ms] of Object.entries({ instant: 0, fast: 160, normal: 320, relaxed: 480 })) {
    speed.value = chosen;
    pacer.push(betting, true);
    push(dealt);
    assert.equal(pacer.view.value.movingMs, ms, chosen);
  }
  reducedMotion.matches = true;
  reducedMotion.dispatchEvent(new Event("change"));
  push(drawn);
  assert.deepEqual([landed().slice(-2), pacer.view.value.movingMs], [[dealt, drawn], 0]);
});
