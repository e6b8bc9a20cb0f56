import assert from "node:assert/strict";
import { test } from "node:test";
import { TRICKY_CELLS } from "../src/study/tricky";
import { nextCell, poolOf } from "../src/train/schedule";

const MISSED = { misses: 1 };
const MASTERED = { streak: 2, mastered: true };

function aMap(progress = {}) {
  const rows = [
    "hard 9",
    "hard 11",
    "hard 12",
    "hard 13",
    "hard 16",
    "soft 17",
    "soft 18",
    "pairs 5",
    "pairs 8",
    "pairs 9",
  ];
  const cells = rows.flatMap((row) => [..."23456789TA"].map((up) => `${row}|${up}`));
  return { cells: Object.fromEntries(cells.map((cell) => [cell, progress[cell] ?? {}])) };
}

function drawn(count, pool, map, shown = []) {
  let seed = 1;
  const random = () => {
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647;
  };
  const all = [...shown];
  while (all.length < shown.length + count) all.push(nextCell(pool, map, all, random));
  return all.slice(shown.length);
}

test("a focus keeps to its part of the chart", () => {
  const sizes = ["all", "hard", "soft", "pairs"].map((focus) => poolOf(focus, aMap(), []).length);
  assert.deepEqual(sizes, [100, 50, 20, 30]);
});

test("weak spots are what was missed here or at a table, until it is mastered", () => {
  const missed = [..."23456"].map((up) => `soft 17|${up}`);
  const map = aMap({
    ...Object.fromEntries(missed.map((cell) => [cell, MISSED])),
    "hard 9|A": { ...MASTERED, misses: 3 },
  });
  assert.deepEqual(poolOf("weak", map, ["hard 9|2", "hard 9|A", "insurance"]), ["hard 9|2", ...missed]);
  assert.deepEqual(poolOf("weak", aMap(), ["hard 9|2"]), ["hard 9|2", ...TRICKY_CELLS]);
});

test("a missed cell is back after three others, and no other cell so soon", () => {
  const map = aMap({ "soft 18|9": MISSED });
  const cells = drawn(200, poolOf("all", map, []), map, ["soft 18|9"]);
  for (const [i, cell] of cells.entries()) {
    assert.equal(cell === "soft 18|9", i % 4 === 3);
    if (i % 4 !== 3) assert.ok(!cells.slice(i + 1, i + 9).includes(cell));
  }
});

test("mastered cells come seldom, but they come", () => {
  const map = aMap(Object.fromEntries(poolOf("hard", aMap(), []).map((cell) => [cell, MASTERED])));
  const mastered = drawn(700, poolOf("all", map, []), map).filter((cell) => cell.startsWith("hard")).length;
  assert.ok(mastered > 60 && mastered < 140, `${mastered} of 700`);
});

test("a few weak spots go round and round", () => {
  const pool = poolOf("pairs", aMap(), []).slice(0, 6);
  assert.deepEqual([...new Set(drawn(40, pool, aMap()))].sort(), pool);
});
