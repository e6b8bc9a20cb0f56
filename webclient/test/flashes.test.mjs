import assert from "node:assert/strict";
import { test } from "node:test";
import "./page.mjs";
import { momentsBetween, noticesBetween, queued } from "../src/night/flashes";
import { clockFace } from "../src/night/wording";
import { finishOf } from "../src/podium/wording";

const aNight = (fields) => ({
  id: 1,
  status: "running",
  name: "",
  time_left_ms: 600_000,
  tables: [],
  standings: [],
  ...fields,
});
const scores = (byName) =>
  aNight({ standings: Object.entries(byName).map(([name, score]) => ({ player: name, name, score })) });
const hit = (id) => ({ id, name: `Guest ${id}`, kind: "pair", hit: "perfect_pair", chips: 250 });
const titles = (flashes) => flashes.map(({ title, who }) => (who ? `${title()}: ${who.name}` : title()));

test("the warning comes once, as five minutes are passed or the host cuts the time", () => {
  const between = (before, now) =>
    titles(noticesBetween(aNight({ time_left_ms: before }), aNight({ time_left_ms: now })));
  assert.deepEqual(between(301_000, 299_000), ["5 minutes left"]);
  assert.deepEqual(between(299_000, 297_000), []);
  assert.deepEqual(between(900_000, 60_000), ["1 minute left"]);
});

test("a warning does not wait behind a line that came with it", () => {
  const now = aNight({ time_left_ms: 299_000, line: { id: 7, text: "Pizza" } });
  assert.deepEqual(titles(queued([], noticesBetween(aNight({}), now), now)), ["5 minutes left", "From the host"]);
});

test("a screen that has just come on is told the host's line, and nothing that it missed", () => {
  const now = { ...scores({ Ada: 50, Ben: 0 }), status: "closing", line: { id: 7, text: "Pizza" }, moments: [hit(1)] };
  assert.deepEqual(titles([...noticesBetween(undefined, now), ...momentsBetween(undefined, now)]), ["From the host"]);
  assert.deepEqual(noticesBetween(now, now), []);
});

test("a new leader is alone in first place, and has won something", () => {
  const between = (before, now) => titles(momentsBetween(scores(before), scores(now)));
  assert.deepEqual(between({ Ben: 50, Ada: 0 }, { Ada: 60, Ben: 50 }), ["New leader: Ada"]);
  assert.deepEqual(between({ Ada: 60, Ben: 50 }, { Ada: 90, Ben: 50 }), []);
  assert.deepEqual(between({ Ben: 50, Ada: 0 }, { Ada: 50, Ben: 50 }), []);
  assert.deepEqual(between({ Ben: 0, Ada: 0 }, { Ada: 0, Ben: -10 }), []);
});

test("the last hands go first, and no leader is named during them", () => {
  const [level, led] = [scores({ Ada: 0, Ben: 0 }), { ...scores({ Ada: 60, Ben: 0 }), moments: [hit(1)] }];
  const queue = queued([], momentsBetween(level, led), led);
  assert.deepEqual(titles(queue), ["Perfect pair: Guest 1", "New leader: Ada"]);
  const closing = aNight({ status: "closing", time_left_ms: undefined });
  assert.deepEqual(titles(queued(queue, noticesBetween(led, closing), closing)), [
    "Last hands!",
    "Perfect pair: Guest 1",
  ]);
});

test("of a flood of side bets only the latest wait, but a jackpot always does", () => {
  const now = aNight({ moments: [{ id: 1, name: "Ada", kind: "jackpot", chips: 900 }, ...[2, 3, 4, 5, 6].map(hit)] });
  const names = queued([], momentsBetween(aNight(), now), now).map(({ who }) => who.name);
  assert.deepEqual(names, ["Ada", "Guest 4", "Guest 5", "Guest 6"]);
});

test("the clock reads as a clock does", () => {
  assert.deepEqual([0, 59_001, 3_599_000, 3_600_000, 43_200_000].map(clockFace), [
    "0:00",
    "1:00",
    "59:59",
    "1:00:00",
    "12:00:00",
  ]);
});

test("a tournament's place says how it came about", () => {
  const finishes = [
    { stage: 1 },
    { stage: 1, out_in: 7 },
    { stage: 2, tie_break: true },
    { stage: 1, table_place: 4, out_in: 2 },
  ];
  assert.deepEqual(finishes.map(finishOf), [
    "",
    "Out in hand 7",
    "In the final, by tie-break",
    "4th at a qualifying table, out in hand 2",
  ]);
});
