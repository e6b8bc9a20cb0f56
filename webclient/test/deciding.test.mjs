import assert from "node:assert/strict";
import { test } from "node:test";
import "./page.mjs";
import { signal } from "@preact/signals";
import { Insurance, spread } from "../src/game/insurance";
import { Moves } from "../src/game/moves";
import { narrate } from "../src/game/narration";
import { aResult, aSettledHand, aSettledSeat, aState, someRules } from "./builders";
import { atOnce } from "./speed-table.mjs";
import { settle } from "./time.mjs";
import { watch } from "./watch.mjs";

const AT_ONCE = { play: "at_once" };
const threeSeats = atOnce("me 5H 4D 9", "me TS 6S 16", "me TH 9D 19");

test("the buttons stand for my first seat, then for one that I pick, and then for the first that is left", async (t) => {
  const { push, pass, pacer } = watch(t, threeSeats, AT_ONCE);
  const moves = new Moves();
  const seat = () => moves.choice(pacer.view.value).seat;
  assert.equal(seat(), 0);
  moves.pick(1, pacer.view.value);
  moves.choose("hit", pacer.view.value);
  assert.deepEqual(moves.takeDue(threeSeats), { decision: 102, move: "hit" });
  push(atOnce("me 5H 4D 9", "me TS 6S KS 26.", "me TH 9D 19"));
  await pass(519);
  assert.equal(seat(), 1, "the buttons gave the bust away");
  await pass(1);
  assert.equal(seat(), 0);
});

test("a pick does not outlast its round", (t) => {
  const { pacer } = watch(t, threeSeats, AT_ONCE);
  const moves = new Moves();
  moves.pick(2, pacer.view.value);
  pacer.push({ ...threeSeats, round: 2 }, true);
  assert.equal(moves.choice(pacer.view.value).seat, 0);
});

test("a move is dropped if its hand has changed, and never passes to another", (t) => {
  const { pacer } = watch(t, threeSeats, AT_ONCE);
  const moves = new Moves();
  for (const first of ["me 5H 4D 2C 11", "me 5H 4D 9."]) {
    moves.choose("hit", pacer.view.value);
    assert.equal(moves.takeDue(atOnce(first, "me TS 6S 16", "me TH 9D 19")), undefined);
    assert.equal(moves.intent.value, undefined);
  }
});

test("a screen reader hears my decisions, and nothing of a neighbour's moves", async (t) => {
  const { push, pass, views } = watch(t, aState(), AT_ONCE);
  for (const seats of [
    ["ada TS 2S 12", "ben 9S 6H 15", "me 5H 4D 9"],
    ["ada TS 2S 2C 14", "ben 9S 6H 15", "me 5H 4D 9"],
    ["ada TS 2S 2C 14", "ben 9S 6H 15", "me 5H 4D 9."],
    ["ada TS 2S 2C KS 24.", "ben 9S 6H 15", "me 5H 4D 9."],
  ]) {
    push(atOnce(...seats));
    await pass(1200);
  }
  const sights = views
    .filter((view) => view.movingMs === 0)
    .map((view) => ({ view, choice: new Moves().choice(view) }));
  assert.deepEqual(sights.map((sight, i) => narrate(sights[i - 1], sight, someRules(AT_ONCE))).filter(Boolean), [
    "Your seat 3: 5 of hearts, 4 of diamonds: 9. Dealer: 6 of clubs: 6. Your turn on seat 3, with 9.",
    "Still deciding: ada and ben.",
  ]);
});

test("no move can be queued at once while the others answer insurance, as it can in turn", (t) => {
  const upcoming = { seat: 0, hand: 0, moves: threeSeats.you.decisions[0].moves };
  const state = { ...threeSeats, phase: "insurance", you: { balance: 990, upcoming } };
  const view = watch(t, state, AT_ONCE).pacer.view.value;
  assert.equal(new Moves().choice(view), undefined);
  assert.equal(new Moves().choice({ ...view, play: "in_turn" }), upcoming);
});

test("the end of a replay speaks of no balance and no next bet, and that of a lesson of no chips", (t) => {
  const result = aResult({ seats: [aSettledSeat(0, { hands: [aSettledHand("TH 9D", { outcome: "push" })] })] });
  const view = watch(t, aState({ round: 2, result })).pacer.view.value;
  assert.match(narrate(undefined, { view }, someRules()), /You break even\. You have [\d,]+ chips\. \w+/);
  assert.match(narrate(undefined, { view, replay: {} }, someRules()), /You break even\.$/);
  assert.match(narrate(undefined, { view, replay: { cardsOnly: true } }, someRules()), /Seat 1: Push\.$/);
});

const offer = (seat, min, max) => ({ seat, min, max });
const asked = aState({ phase: "insurance", you: { insurance: [offer(1, 50, 50), offer(2, 20, 20)] } });

function desk({ never = false, replay = false } = {}) {
  const sent = [];
  const send = async ({ seat, amount }) => sent.push([seat, amount]);
  return { sent, insurance: new Insurance({ send, never: signal(never), replay: () => replay }) };
}

test("insurance goes as far as the chips do, in part only where the rules allow", () => {
  const amounts = (offers, chips) => spread(offers, chips).map(({ amount }) => amount);
  assert.deepEqual(amounts([offer(0, 50, 50), offer(1, 50, 50), offer(2, 10, 10)], 70), [50, 0, 10]);
  assert.deepEqual(amounts([offer(0, 1, 50), offer(1, 1, 50), offer(2, 1, 10)], 70), [50, 20, 0]);
});

test("one answer serves all my seats, and those that go without are told first", async () => {
  const { sent, insurance } = desk();
  await insurance.answer(asked, spread(insurance.asked(asked), 50));
  assert.deepEqual(sent, [
    [2, 0],
    [1, 50],
  ]);
});

test("seat by seat lasts for one round", () => {
  const { insurance } = desk();
  insurance.askOneByOne(asked);
  assert.deepEqual([insurance.asked(asked).length, insurance.asked({ ...asked, round: 2 }).length], [1, 2]);
});

test("for a player who is never to be asked, each seat declines once, unseen, and not during a pause", async () => {
  const { sent, insurance } = desk({ never: true });
  assert.equal(insurance.screen({ ...asked, paused: "The host has paused." }).you.insurance, undefined);
  await settle();
  assert.deepEqual(sent, []);
  for (const state of [asked, asked]) assert.equal(insurance.screen(state).you.insurance, undefined);
  assert.deepEqual(sent, [
    [1, 0],
    [2, 0],
  ]);
});

test("a replay always asks, one seat at a time", () => {
  const { sent, insurance } = desk({ never: true, replay: true });
  assert.deepEqual([insurance.asked(insurance.screen(asked)), sent], [[offer(1, 50, 50)], []]);
});
