import assert from "node:assert/strict";
import { test } from "node:test";
import { effect, signal } from "@preact/signals";
import { ownPartOf } from "../src/game/seats";
import { afterPaint, inOwnFrame } from "../src/ui/frame";
import { steady } from "../src/ui/steady";
import { aSeat, aState } from "./builders";
import { fakeTime } from "./time.mjs";

/** A page whose time passes and whose frames are painted only when the test says. */
function fakePage(t) {
  const pass = fakeTime(t);
  const asked = new Set();
  globalThis.document = Object.assign(new EventTarget(), { hidden: false });
  globalThis.requestAnimationFrame = (callback) => asked.add(callback) && callback;
  globalThis.cancelAnimationFrame = (callback) => asked.delete(callback);
  return {
    pass,
    paint() {
      for (const callback of [...asked]) if (asked.delete(callback)) callback();
      return pass(1);
    },
    setHidden(hidden) {
      document.hidden = hidden;
      document.dispatchEvent(new Event("visibilitychange"));
    },
  };
}

test("changes that can wait take a frame for each kind, the urgent first and the rest in order", async (t) => {
  const { paint } = fakePage(t);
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

test("a page that is hidden before its frame comes makes the waiting changes, once each", async (t) => {
  const { pass, paint, setHidden } = fakePage(t);
  const made = [];
  inOwnFrame("rows", () => made.push("row"));
  setHidden(true);
  inOwnFrame("dock", () => made.push("moves"));
  await pass(5);
  assert.deepEqual(made, ["row", "moves"]);

  afterPaint(() => made.push("sound"));
  await pass(5);
  setHidden(false);
  await paint();
  assert.deepEqual(made, ["row", "moves", "sound"]);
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
