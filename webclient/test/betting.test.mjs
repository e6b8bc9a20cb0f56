import assert from "node:assert/strict";
import { test } from "node:test";
import { Betting } from "../src/game/betting";
import { trayFor } from "../src/game/chips";
import { wagerOf } from "../src/game/wager";
import { aHand, aResult, aSeat, aSettledSeat, aState, someRules } from "./builders";
import { settle } from "./time.mjs";

/** A table where the player has these bets by seat, beside Ben. It answers only when the test says so. */
function sitWith(bets, balance = 1000) {
  const ben = aSeat(6, { player: "ben", bet: 200 });
  const seatsFor = (mine) => [...Object.entries(mine).map(([seat, bet]) => aSeat(Number(seat), staked(bet))), ben];
  let state = aState({ seats: seatsFor(bets), you: { balance } });
  const [sent, waiting] = [[], []];
  const betting = new Betting({
    state: () => state,
    rules: () => someRules({ max_bet: 500 }),
    send(command) {
      sent.push(command);
      return new Promise((resolve) => waiting.push({ ...command, resolve }));
    },
  });
  betting.notice(state);

  /** Answers the oldest bet that waits. */
  async function answer(taken) {
    const { seat, kind = "bet", amount, resolve } = waiting.shift();
    if (taken) {
      const mine = state.seats.find((one) => one.seat === seat);
      const wager = wagerOf(mine.bet, mine.side_bets);
      state.you.balance += wager[kind] - amount;
      Object.assign(mine, staked({ ...wager, [kind]: amount }));
      betting.notice(state);
    }
    resolve(taken);
    await settle();
  }
  async function takeAll() {
    while (waiting.length > 0) await answer(true);
  }
  return {
    betting,
    sent,
    answer,
    takeAll,
    shown: () => plain(betting.current()),
    tap: (chip) => betting.place(betting.withChip(chip)),
    undo() {
      betting.undo();
      return takeAll();
    },
    /** Shows a new state, in which the player has these bets. */
    show(mine, fields) {
      state = aState({ round: state.round, seats: seatsFor(mine), ...fields });
      betting.notice(state);
    },
  };
}

/** A seat's fields for a bet, which is written as a number, or as an object if it has side bets. */
function staked(written) {
  const { bet = written, ...sides } = written;
  const side_bets = Object.entries(sides).map(([kind, stake]) => ({ kind, stake }));
  return { bet, side_bets: side_bets.filter(({ stake }) => stake > 0) };
}

function written(wager) {
  return wager.pair || wager.trio ? Object.fromEntries(Object.entries(wager).filter(([, chips]) => chips)) : wager.bet;
}

const plain = (bets) => Object.fromEntries([...bets].map(([seat, wager]) => [seat, written(wager)]));
const amounts = (sent) => sent.map(({ seat, kind, amount }) => `${amount} on ${kind ? `${kind} ` : ""}${seat}`);

/** The state after a round in which Ben, dealt first, and the player had bet. */
function after(bets, fields) {
  const mine = Object.entries(bets).map(([seat, bet]) => ({ seat: Number(seat), ...staked(bet) }));
  const seats = [
    aSettledSeat(6, { player: "ben" }),
    ...mine.map(({ seat, side_bets }) => aSettledSeat(seat, { side_bets })),
  ];
  return { round: 2, result: aResult({ seats, bets: [200, ...mine.map(({ bet }) => bet)] }), ...fields };
}

test("taps show at once and add up, and each is sent as the whole bet", async () => {
  const { tap, sent, shown, answer } = sitWith({ 2: 0 });
  const placed = [tap(10), tap(50)];
  assert.deepEqual([shown(), amounts(sent)], [{ 2: 60 }, ["10 on 2", "60 on 2"]]);
  await answer(true);
  assert.deepEqual(shown(), { 2: 60 }, "the first answer must not take the second chip off");
  await answer(true);
  assert.deepEqual([shown(), await Promise.all(placed)], [{ 2: 60 }, [true, true]]);
});

test("every bet names its round and has a nonce of its own", () => {
  const { betting, tap, sent, show } = sitWith({ 2: 0, 3: 0, 4: 0 });
  show({ 2: 0, 3: 0, 4: 0 }, { round: 7 });
  for (let i = 0; i < 20; i++) tap(10);
  betting.place(betting.sameOnAll());
  betting.undo();
  for (const { type, round, nonce } of sent) assert.match(`${type} ${round} ${nonce}`, /^bet 7 [0-9a-f]{32}$/);
  assert.equal(new Set(sent.map(({ nonce }) => nonce)).size, 24);
});

test("chips go to the chosen seat, or to the player's first when that is not theirs", () => {
  const { betting, show } = sitWith({ 2: 10, 3: 20 });
  assert.deepEqual(plain(betting.withChip(50)), { 2: 60, 3: 20 });
  betting.select(3);
  assert.deepEqual(plain(betting.withChip(50)), { 2: 10, 3: 70 });
  assert.deepEqual([plain(betting.cleared()), betting.total()], [{ 2: 10, 3: 0 }, 30]);
  show({ 2: 10 });
  assert.deepEqual(plain(betting.withChip(50)), { 2: 60 });
  betting.select(6);
  assert.deepEqual(betting.selected(), { seat: 2, place: "bet" });
});

test("a watcher can place nothing", () => {
  const { betting } = sitWith({});
  for (const bets of [betting.withChip(10), betting.sameOnAll(), betting.repeated()])
    assert.equal(betting.canPlace(bets), false);
});

test("same on all copies the chosen seat's bet, or the highest if that has none", () => {
  const { betting } = sitWith({ 2: 10, 3: 0, 4: 50 });
  assert.deepEqual(plain(betting.sameOnAll()), { 2: 10, 3: 10, 4: 10 });
  betting.select(3);
  assert.deepEqual(plain(betting.sameOnAll()), { 2: 50, 3: 50, 4: 50 });
});

test("only changed bets are sent, the lowered first, since the raised may need their chips", () => {
  const { betting, sent } = sitWith({ 2: 10, 3: 100, 4: 190 }, 0);
  betting.select(3);
  assert.equal(betting.canPlace(betting.sameOnAll()), true);
  betting.place(betting.sameOnAll());
  assert.deepEqual(amounts(sent), ["100 on 4", "100 on 2"]);
  assert.equal(betting.canPlace(betting.sameOnAll()), false);
});

test("the limit holds for each seat, and counts taps that are not yet answered", () => {
  const { betting, tap } = sitWith({ 2: 400, 3: 500 });
  assert.equal(betting.obstacle(betting.withChip(100)), undefined);
  tap(100);
  assert.equal(betting.obstacle(betting.withChip(10)), "over_limit");
  assert.equal(betting.canPlace(betting.withChip(10)), false);
});

test("the last chip can be bet and no more, across seats and whether or not the server has answered", async () => {
  const { betting, tap, takeAll } = sitWith({ 2: 0, 3: 100 }, 60);
  const obstacles = () => [10, 50].map((chip) => betting.obstacle(betting.withChip(chip)));
  tap(50);
  assert.deepEqual(obstacles(), [undefined, "not_enough_chips"]);
  await takeAll();
  assert.deepEqual(obstacles(), [undefined, "not_enough_chips"]);
  assert.equal(betting.canPlace(betting.sameOnAll()), true);
  betting.select(3);
  assert.equal(betting.canPlace(betting.sameOnAll()), false);
});

test("a refused bet comes off the felt, and fails the whole though another seat's was taken", async () => {
  const { betting, shown, answer } = sitWith({ 2: 50, 3: 0, 4: 0 });
  const placed = betting.place(betting.sameOnAll());
  await answer(true);
  await answer(false);
  assert.deepEqual([shown(), await placed], [{ 2: 50, 3: 50, 4: 0 }, false]);
});

test("a bet on its way to a seat that the player has lost is not counted", () => {
  const { betting, tap, show } = sitWith({ 2: 0, 3: 20 });
  tap(100);
  show({ 3: 20 });
  assert.equal(betting.total(), 20);
});

test("undo goes back one change at a time, over every seat, to the start", async () => {
  const { betting, tap, undo, shown, takeAll } = sitWith({ 2: 0, 3: 0 });
  tap(10);
  betting.place(betting.sameOnAll());
  await takeAll();
  betting.place(betting.cleared());
  for (const bets of [
    { 2: 10, 3: 10 },
    { 2: 10, 3: 0 },
    { 2: 0, 3: 0 },
  ]) {
    assert.equal(betting.canUndo(), true);
    await undo();
    assert.deepEqual(shown(), bets);
  }
  assert.equal(betting.canUndo(), false);
});

test("undo does not reach into the round before", async () => {
  const { betting, tap, takeAll, show } = sitWith({ 2: 50 });
  tap(10);
  await takeAll();
  show({ 2: 0 }, { round: 2 });
  assert.equal(betting.canUndo(), false);
});

test("a refused bet leaves nothing to undo", async () => {
  const { betting, tap, answer, undo, shown } = sitWith({ 2: 0 });
  tap(50);
  await answer(false);
  assert.equal(betting.canUndo(), false);
  tap(10);
  tap(50);
  await answer(true);
  await answer(false);
  await undo();
  assert.deepEqual([shown(), betting.canUndo()], [{ 2: 0 }, false]);
});

for (const [what, seats, expected] of [
  ["on the same seats", { 2: 0, 3: 0 }, { 2: 10, 3: 50 }],
  ["in order for a player who has moved", { 0: 0, 4: 0, 5: 0 }, { 0: 10, 4: 50, 5: 0 }],
  ["on the seat that was kept, and not on a new one", { 1: 0, 3: 0 }, { 1: 0, 3: 50 }],
  ["in place of what is there", { 2: 100, 3: 0, 4: 20 }, { 2: 10, 3: 50, 4: 0 }],
]) {
  test(`repeat puts the last bets ${what}`, () => {
    const { betting, show } = sitWith({});
    show(seats, after({ 2: 10, 3: 50 }));
    assert.deepEqual(plain(betting.repeated()), expected);
  });
}

test("repeat outlasts a round that the player sat out, but not the erasing of their record", () => {
  const { betting, show } = sitWith({});
  show({ 2: 0 }, after({ 2: 50 }));
  show({ 2: 0 }, after({}, { round: 3 }));
  assert.deepEqual(plain(betting.repeated()), { 2: 50 });
  show({ 2: 0 }, after({}, { round: 3, you: { visitor: true } }));
  assert.equal(betting.canPlace(betting.repeated()), false);
});

test("repeat is offered only to a player who can pay for all of it", () => {
  const { betting, show } = sitWith({});
  const canRepeatWith = (balance) => {
    show({ 2: 0, 3: 0 }, after({ 2: 10, 3: 50 }, { you: { balance } }));
    return betting.canPlace(betting.repeated());
  };
  assert.deepEqual([canRepeatWith(60), canRepeatWith(59)], [true, false]);
});

const PAIR = { seat: 2, place: "pair" };

test("a side bet shows at once and is sent without touching the bet or its nonce", async () => {
  const { betting, sent, shown, answer } = sitWith({ 2: 50 });
  betting.place(betting.withChip(10, PAIR));
  assert.deepEqual(sent, [{ type: "side_bet", round: 1, seat: 2, kind: "pair", amount: 10 }]);
  assert.deepEqual([shown(), betting.total()], [{ 2: { bet: 50, pair: 10 } }, 60]);
  await answer(false);
  assert.deepEqual(shown(), { 2: 50 });
});

test("a side bet needs a bet at least as high, and chips", () => {
  const obstacle = (bet, balance) => {
    const { betting } = sitWith({ 2: bet }, balance);
    return betting.obstacle(betting.withChip(10, PAIR));
  };
  assert.equal(obstacle(0, 100), "no_bet");
  assert.equal(obstacle({ bet: 20, pair: 20 }, 100), "above_bet");
  assert.equal(obstacle({ bet: 20, pair: 10, trio: 20 }, 9), "not_enough_chips");
  assert.equal(obstacle({ bet: 20, pair: 10, trio: 20 }, 10), undefined);
});

test("a chosen side bet takes chips until it is full, and then they go to the bet for good", () => {
  const { betting, tap, shown } = sitWith({ 2: { bet: 20, pair: 10 } });
  betting.select(2, "pair");
  for (const chip of [10, 50, 10]) tap(chip);
  assert.deepEqual(shown(), { 2: { bet: 80, pair: 20 } });
});

test("a side bet that was chosen in the last round does not take this round's chips", () => {
  const { betting, tap, shown, show } = sitWith({ 2: { bet: 50, pair: 10 } });
  betting.select(2, "pair");
  show({ 2: 0 }, after({ 2: { bet: 50, pair: 10 } }));
  betting.place(betting.repeated());
  tap(10);
  assert.deepEqual(shown(), { 2: { bet: 60, pair: 10 } });
});

test("clear empties a chosen side bet alone, or a bet with its side bets, and undo brings them back", async () => {
  const all = { bet: 50, pair: 10, trio: 20 };
  const { betting, sent, takeAll, undo, shown } = sitWith({ 2: all });
  betting.select(2, "pair");
  assert.deepEqual(plain(betting.cleared()), { 2: { bet: 50, trio: 20 } });
  betting.select(2);
  betting.place(betting.cleared());
  await takeAll();
  await undo();
  assert.deepEqual(shown(), { 2: all });
  assert.deepEqual(amounts(sent), ["0 on pair 2", "0 on trio 2", "0 on 2", "50 on 2", "10 on pair 2", "20 on trio 2"]);
});

test("same on all copies side bets too, and never leaves one above its bet on the way", () => {
  const { betting, sent } = sitWith({ 2: { bet: 20, pair: 20 }, 3: 10, 4: { bet: 100, trio: 50 } });
  betting.place(betting.sameOnAll());
  assert.deepEqual(amounts(sent), ["0 on trio 4", "20 on 4", "20 on 3", "20 on pair 3", "20 on pair 4"]);
});

test("repeat has the side bets, even of a round whose result this page slept through", () => {
  const { betting, show } = sitWith({});
  const wager = { bet: 50, trio: 10 };
  show({}, { phase: "playing", seats: [aSeat(2, { ...staked(wager), hands: [aHand("8D 9H")] }), aSeat(3)] });
  show({ 2: 0, 3: 0 }, after({}, { round: 4 }));
  assert.deepEqual(plain(betting.repeated()), { 2: wager, 3: 0 });
});

for (const [what, last, balance, expected] of [
  ["doubles bets and side bets", { 2: { bet: 50, pair: 10 }, 3: 20 }, 160, { 2: { bet: 100, pair: 20 }, 3: 40 }],
  ["stops at the limit", { 2: { bet: 300, trio: 300 }, 3: 500 }, 1500, { 2: { bet: 500, trio: 500 }, 3: 500 }],
  ["needs chips for all of it", { 2: { bet: 50, pair: 10 }, 3: 20 }, 159, "not_enough_chips"],
  ["needs a bet that can rise", { 2: { bet: 500, pair: 10 } }, 5000, "over_limit"],
]) {
  test(`double it ${what}`, () => {
    const { betting, show } = sitWith({});
    show({ 2: 0, 3: 0 }, after(last, { you: { balance } }));
    assert.deepEqual(betting.obstacle(betting.doubled()) ?? plain(betting.doubled()), expected);
  });
}

test("every chip of a tray is a bet that its table takes", () => {
  for (const [least, most, tray] of [
    [10, 500, [10, 50, 100, 500]],
    [10, 5000, [10, 50, 100, 500]],
    [100, 2000, [100, 500, 1000, 2000]],
    [20, 200, [20, 50, 100, 200]],
    [600, 600, [600]],
  ])
    assert.deepEqual(trayFor({ min_bet: least, max_bet: most }), tray);
});
