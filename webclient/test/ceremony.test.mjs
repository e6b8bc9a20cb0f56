import assert from "node:assert/strict";
import { test } from "node:test";
import "./page.mjs";
import { headlineOf, offPodium, stepsOf } from "../src/podium/ceremony";

const inPlaces = (...places) => places.map((place, i) => ({ player: `p${i}`, name: "ABCDEFG"[i], place }));
const names = (placed) => placed.map(({ name }) => name).join("");
const steps = (placed) => stepsOf(placed).map(({ place, on, more }) => `${place} ${names(on)} +${more}`);

test("a tie shares a step and leaves the next one out", () => {
  const placed = inPlaces(1, 1, 3, 4);
  assert.deepEqual([steps(placed), names(offPodium(placed))], [["1 AB +0", "3 C +0"], "D"]);
  assert.equal(headlineOf({ placed }), "Won by A and B");
});

test("whoever a crowded step has no room for is named among the other places", () => {
  const placed = inPlaces(1, 1, 1, 1, 1, 6);
  assert.deepEqual([steps(placed), names(offPodium(placed))], [["1 ABC +2"], "DEF"]);
  assert.equal(headlineOf({ placed }), "5 share first place");
});
