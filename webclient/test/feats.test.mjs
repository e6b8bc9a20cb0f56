import assert from "node:assert/strict";
import { test } from "node:test";
import "./page.mjs";
import { featsIn, payoutsIn, summed } from "../src/game/feats";
import { sceneOf } from "../src/game/scene";
import { aHand, aResult, aSeat, aSettledSeat, aState } from "./builders";

const viewOf = (state, scene = sceneOf(state)) => ({ state, landed: state, scene, movingMs: 0 });
const feats = (view) => featsIn(view).map(({ title, grade }) => `${title}: ${grade}`);
const aStake = (seat, kind, net) => ({ seat, kind, stake: 10, returned: 10 + net, net });

function dealtWith(...side_bets) {
  const seats = [aSeat(0, { bet: 20, hands: [aHand("8H 8H")], side_bets })];
  return aState({ phase: "playing", dealer: { cards: ["2H"], total: 2 }, seats });
}

/** The state after a round on two seats, which came to those nets. */
function settled(nets, streak) {
  const result = aResult({
    seats: [aSettledSeat(0), aSettledSeat(1)],
    stakes: nets.map((net, seat) => aStake(seat, "hand", net)),
  });
  return aState({ round: 2, result, seats: [aSeat(0, { streak }), aSeat(1, { streak })] });
}

test("a hit is graded by its rate and not its stake, and the greatest comes first", () => {
  const pair = (hit, wins) => ({ kind: "pair", stake: 10, hit, wins });
  const flush = { kind: "trio", stake: 100, hit: "flush", wins: 500 };
  assert.deepEqual(feats(viewOf(dealtWith(flush, pair("perfect_pair", 250)))), ["Perfect pair: great", "Flush: small"]);
  assert.deepEqual(feats(viewOf(dealtWith(pair("coloured_pair", 120), { kind: "trio", stake: 10 }))), [
    "Coloured pair: good",
  ]);
});

test("nothing that the state knows is cheered or paid before the scene shows it", () => {
  const undecided = sceneOf(dealtWith({ kind: "pair", stake: 10 }));
  for (const state of [dealtWith({ kind: "pair", stake: 10, hit: "perfect_pair", wins: 250 }), settled([10, 10], 3)]) {
    assert.equal(featsIn(viewOf(state)).length, 1);
    assert.deepEqual([featsIn(viewOf(state, undecided)), payoutsIn(viewOf(state, undecided))], [[], []]);
  }
});

test("a streak is cheered from the third win, once for all of a player's seats, and not for a push", () => {
  assert.deepEqual(feats(viewOf(settled([10, 10], 2))), []);
  assert.deepEqual(feats(viewOf(settled([10, 10], 3))), ["3 wins in a row: good"]);
  assert.deepEqual(feats(viewOf(settled([10, 0], 6))), ["6 wins in a row: great"]);
  assert.deepEqual(feats(viewOf(settled([10, -10], 3))), []);
});

test("a seat's lost and won chips travel apart", () => {
  const state = settled([-10, 0]);
  state.result.stakes.push(aStake(0, "pair", 60), aStake(0, "trio", -10));
  assert.deepEqual(
    payoutsIn(viewOf(state)).map(({ seat, won, lost }) => ({ seat, won, lost })),
    [
      { seat: 0, won: 60, lost: 20 },
      { seat: 1, won: 0, lost: 0 },
    ],
  );
});

test("the same feat on several seats is cheered once, for all its chips", () => {
  const [pair, blackjack] = [{ title: "Mixed pair", chips: 60 }, { title: "Blackjack" }];
  const cheered = summed([pair, blackjack, pair, blackjack, pair]).map(({ title, chips }) => [title, chips]);
  assert.deepEqual(cheered, [
    ["Mixed pair", 180],
    ["Blackjack", undefined],
  ]);
});
