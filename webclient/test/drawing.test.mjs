import assert from "node:assert/strict";
import { test } from "node:test";
import { effect, signal } from "@preact/signals";
import { ownPartOf } from "../src/game/seats";
import { inOwnFrame } from "../src/ui/frame";
import { steady } from "../src/ui/steady";
import { aSeat, aState } from "./builders";
import { fakeTime } from "./time.mjs";

/** Returns a function that paints one frame. */
function fakeFrames(t) {
  const pass = fakeTime(t);
  const asked = [];
  globalThis.document = { hidden: false };
  globalThis.requestAnimationFrame = (callback) => asked.push(callback);
  return () => {
    for (const callback of asked.splice(0)) callback();
    return pass(1);
  };
}

test("changes that can wait take a frame for each kind, the urgent first and the rest in order", async (t) => {
  const paint = fakeFrames(t);
  const made = [];
  inOwnFrame("rows", () => made.push("first row"));
  inOwnFrame("card", () => {
    made.push("buttons");
    inOwnFrame("card", () => made.push("lines"));
  });
  inOwnFrame("rows", () => made.push("second row"));
  inOwnFrame("dock", () => made.push("moves"), { urgent: true });
  assert.deepEqual(made, []);
  for (const expected of [["moves"], ["first row", "second row"], ["buttons"], ["lines"], []]) {
    await paint();
    assert.deepEqual(made.splice(0), expected);
  }
});

test("a neighbour's bet draws nothing of the player's own again", () => {
  const withBets = (mine, theirs) =>
    aState({ seats: [aSeat(0, { bet: mine }), aSeat(1, { player: "neighbour", bet: theirs })] });
  const state = signal(withBets(10, 0));
  const own = steady(() => ownPartOf(state.value));
  const drawn = [];
  effect(() => void drawn.push(own.value.seats.map(({ bet }) => bet)));
  state.value = withBets(10, 50);
  state.value = withBets(20, 50);
  assert.deepEqual(drawn, [[10], [20]]);
});
