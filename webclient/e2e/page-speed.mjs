// Times the page on a slow phone beside the last release's: npm run page-speed. docs/performance.md has the method.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Neighbour } from "./neighbour.mjs";
import { firstOffered, observe, timingsSince } from "./page-probe.mjs";
import { useBrowser } from "./party.mjs";
import { releasedProgram } from "./released.mjs";
import { codeOf } from "./server.mjs";

const party = useBrowser();
const ROUNDS = Number(process.env.ROUNDS ?? 15);
const LOADS = Number(process.env.LOADS ?? 7);
const SLOWDOWN = Number(process.env.SLOWDOWN ?? 4);
/** A file for a trace of the rounds, which Chromium's performance panel opens. */
const { TRACE } = process.env;
const NETWORK = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };
/** The browser reports no tap that is quicker than this. */
const QUICKEST_MS = 16;
/** How long a finger stays down. */
const PRESS_MS = 80;
const THOUGHT_MS = { least: 400, most: 1200 };
const NEIGHBOURS = [0, 1, 2, 4, 5, 6];

const VERSIONS = {
  released: { program: releasedProgram, table: { rules: "classic" } },
  today: { program: () => "stacked", table: { rules: "classic", house: { play: "at_once", side_bets: true } } },
};

const sum = (numbers) => numbers.reduce((total, n) => total + n, 0);
const median = (numbers) => numbers.toSorted((a, b) => a - b)[Math.floor(numbers.length / 2)];

/** Bytes that are the same in every run. */
const bytesFor = (...label) => [...createHash("sha512").update(label.join()).digest()];

const cardsFor = (round) => bytesFor(round).map((byte) => "A23456789TJQK"[byte % 13] + "SHDC"[byte >> 6]);

const think = (...label) => sleep(THOUGHT_MS.least + (bytesFor(label)[0] / 255) * (THOUGHT_MS.most - THOUGHT_MS.least));

/** Whether the hand of a seat that is to act should draw. */
function draws({ seats }, seat) {
  return seats.find((taken) => taken.seat === seat).hands[0].total < 15;
}

/** A neighbour bets once the guest has, so that the guest misses no deal. */
async function seatNeighbour(server, code, seat) {
  const neighbour = await Neighbour.arrive(server, code);
  const answered = new Set();
  async function answer(...commands) {
    const question = JSON.stringify(commands);
    if (answered.has(question)) return;
    answered.add(question);
    await think(seat, answered.size);
    neighbour.send(...commands);
  }
  neighbour.on("state", (state) => {
    const { round, phase, you, turn, seats } = state;
    const decision = you.decisions?.[0].decision ?? (you.moves && turn.decision);
    if (you.insurance) answer({ type: "insure", round, seat, amount: 0 });
    else if (decision) answer({ type: "move", decision, move: draws(state, seat) ? "hit" : "stand" });
    else if (phase === "betting" && seats.some(({ bet }) => bet > 0))
      answer({ type: "bet", round, seat, amount: 20 }, { type: "deal", round });
  });
  neighbour.send({ type: "sit", seat });
  await neighbour.until(({ seats }) => seats.some((taken) => taken.seat === seat));
  return neighbour;
}

/** A newcomer's phone, with nothing in its cache. */
function openOnPhone(arrive, url, network) {
  const prepare = async ({ context, page }) => {
    const tools = await context.newCDPSession(page);
    await tools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
    if (network) await tools.send("Network.enable");
    if (network) await tools.send("Network.emulateNetworkConditions", network);
    await page.addInitScript(observe);
  };
  return arrive(url, { screen: "phone", animated: true, hasTouch: true, isMobile: true, prepare });
}

async function timeToSit(arrive, url) {
  const { page } = await openOnPhone(arrive, url, NETWORK);
  const ms = await page.evaluate(() => window.sitShown);
  await page.close();
  return ms;
}

/** The guest repeats their bet in one round and builds a new one in the next. */
async function playRounds({ context, page, heard }) {
  const touch = await context.newCDPSession(page);
  let taps = 0;
  const offered = (...keys) => page.evaluate(firstOffered, keys);
  const tap = async (key) => {
    await offered(key);
    await think("guest", taps++);
    const { x, y } = await offered(key);
    await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
    await sleep(PRESS_MS);
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  };
  const start = await page.evaluate(() => window.sitShown);
  await tap("T");
  for (let round = 1; round <= ROUNDS; round++) {
    for (const key of round === 1 ? "1G" : round % 2 ? "K11G" : "G") await tap(key);
    while (heard.state.phase === "betting" && heard.state.round === round) await sleep(50);
    for (let key; key !== "K"; { key } = await offered("N", "S", "K")) {
      const { you, turn } = heard.state;
      // In turn, the buttons also take a move that is chosen ahead, which this guest never does.
      const seat = you.decisions?.[0].seat ?? (you.moves && turn.seat);
      if (key === "N") await tap("N");
      else if (key === "S" && seat !== undefined) await tap(draws(heard.state, seat) ? "H" : "S");
    }
    assert.equal(heard.state.result.seats.length, 7, "someone missed the deal");
  }
  await think("last");
  const timings = await page.evaluate(timingsSince, start);
  return { ...timings, taps: [...timings.taps, ...Array(taps - timings.taps.length).fill(QUICKEST_MS)] };
}

async function measure(t, version) {
  const { server, arrive } = await party(t, version.program());
  const url = await server.table(version.table);
  for (let round = 0; round < ROUNDS; round++) await server.stack(cardsFor(round).join(" "));
  const neighbours = [];
  t.after(() => {
    for (const neighbour of neighbours) neighbour.leave();
  });
  for (const seat of NEIGHBOURS) neighbours.push(await seatNeighbour(server, codeOf(url), seat));
  const loads = [];
  while (loads.length < LOADS) loads.push(await timeToSit(arrive, url));
  const guest = await openOnPhone(arrive, url);

  if (TRACE) await guest.context.browser().startTracing(guest.page, { path: TRACE });
  const { taps, effects, longTasks, shifts } = await playRounds(guest);
  if (TRACE) await guest.context.browser().stopTracing();
  await guest.page.close();
  if (process.env.DETAIL)
    console.dir({ loads, taps, effects, longTasks, shifts }, { maxArrayLength: null, breakLength: 200 });
  return {
    "Tap to next paint, median, ms": median(taps),
    "Tap to next paint, worst, ms": Math.max(...taps),
    "Tap until what it changed is painted, median, ms": median(effects),
    "Tasks over 50 ms": longTasks.length,
    "The longest, ms": Math.max(0, ...longTasks.map(({ duration }) => duration)),
    "Layout shift a round": sum(shifts.filter(({ afterTap }) => !afterTap).map(({ value }) => value)) / ROUNDS,
    "The same, with shifts that follow a tap": sum(shifts.map(({ value }) => value)) / ROUNDS,
    "Link to a usable Sit, median, ms": median(loads),
  };
}

test(`the page through ${LOADS} loads and ${ROUNDS} rounds`, async (t) => {
  const figures = {};
  for (const name of process.env.VERSIONS?.split(",") ?? Object.keys(VERSIONS))
    await t.test(name, async (t) => {
      for (const [figure, value] of Object.entries(await measure(t, VERSIONS[name])))
        figures[figure] = { ...figures[figure], [name]: Number(value.toPrecision(3)) };
    });
  for (const row of Object.values(figures))
    if (row.released && "today" in row) row.ratio = Number((row.today / row.released).toFixed(2));
  console.table(figures);
});
