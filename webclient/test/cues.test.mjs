import assert from "node:assert/strict";
import { test } from "node:test";
import "./page.mjs";
import { signal } from "@preact/signals";
import { Cues } from "../src/game/cues";
import { sceneOf } from "../src/game/scene";
import { aHand, aSeat, aState, aTable } from "./builders";
import { fakeTime } from "./time.mjs";

test("a cue that is due is dropped once the table has been left", async (t) => {
  const pass = fakeTime(t);
  globalThis.document = {};
  const seats = [aSeat(0, { bet: 20, hands: [aHand("8H 8S", { total: 16 })] })];
  const state = aState({ phase: "playing", dealer: { cards: ["2H"], total: 2 }, seats });
  const session = {
    pacer: { view: signal({ state, landed: state, scene: sceneOf(state), movingMs: 0 }) },
    moves: { choice: () => undefined },
    connection: { status: signal("open") },
    table: aTable(),
  };
  const [staying, leaving] = [new Cues(session), new Cues(session)];
  leaving.stop();
  await pass(5);
  assert.equal(staying.spoken.value.length, 1);
  assert.deepEqual(leaving.spoken.value, []);
});
