// Times whole rounds at a full table, at both paces: npm run round-length. docs/performance.md has the method.
import assert from "node:assert/strict";
import { test } from "node:test";
import { useBrowser } from "./party.mjs";
import { BET, bestMove, seatNeighbour, Thoughts } from "./round-guests.mjs";
import { codeOf } from "./server.mjs";

const party = useBrowser();
const MINUTES = Number(process.env.MINUTES ?? 20);
const SEED = process.env.SEED ?? "1";
const MY_SEAT = 3;
const NEIGHBOURS = [0, 1, 2, 4, 5, 6];
const POLLING = { polling: 25, timeout: 180_000 };

/** Runs in the page. It names what the guest is asked now, in words that change with every new question. */
function newQuestion(last) {
  const seed = document.querySelector(".settlement .seed code")?.textContent;
  const cards = [...document.querySelectorAll(".stage .card")].map((card) => card.ariaLabel);
  const kind = document.querySelector(".insurance-controls") ? "insurance" : "move";
  const question = seed ? `bet ${seed}` : document.querySelector(".table.my-turn") && `${kind} ${cards}`;
  return question !== last && question;
}

/** Plays in the page until time is up, and gives each round's length with the part of it that was thinking. */
async function playRounds(me, { chart, play, thoughts }) {
  const { heard } = me;
  const end = performance.now() + MINUTES * 60_000;
  const rounds = [];
  let [question, round] = [];
  for (;;) {
    question = await (await me.page.waitForFunction(newQuestion, question, POLLING)).jsonValue();
    const [kind] = question.split(" ");
    const seenAt = performance.now();
    if (kind === "bet") {
      assert.equal(heard.state.result.seats.length, 7, "someone missed the deal");
      if (round) rounds.push({ ms: seenAt - round.began, thinkingMs: thoughts.lengthOf(round.number, play) });
      if (seenAt > end) return rounds;
      round = { began: seenAt, number: heard.state.round };
    }
    await thoughts.think(heard.state.round, MY_SEAT, kind);
    const key = { bet: "G", insurance: "N" }[kind];
    await me.page.locator(key ? `[aria-keyshortcuts~=${key}]` : `.move.${bestMove(chart, heard.state)}`).click();
  }
}

async function measure({ server, arrive }, play) {
  const url = await server.table({ rules: "classic", house: { play, side_bets: true } });
  const { chart } = await (await fetch(`http://127.0.0.1:${server.port}/api/strategy?rules=classic`)).json();
  const table = { server, code: codeOf(url), play, chart, thoughts: new Thoughts(SEED) };

  const me = await arrive(url, { screen: "phone", animated: true });
  await me.tap("Sit", `Bet ${BET}`);
  const neighbours = await Promise.all(NEIGHBOURS.map((seat) => seatNeighbour(table, seat)));
  try {
    await me.sees(".others .name", /(\|.*){5}/);
    await me.tap("Deal");
    const rounds = await playRounds(me, table);
    assert.deepEqual(
      neighbours.flatMap(({ refusals }) => refusals),
      [],
    );
    return {
      pace: play,
      rounds: rounds.length,
      "length, s": meanOf(rounds.map(({ ms }) => ms)),
      "thinking, s": meanOf(rounds.map(({ thinkingMs }) => thinkingMs)),
      "the rest, s": meanOf(rounds.map(({ ms, thinkingMs }) => ms - thinkingMs)),
    };
  } finally {
    for (const neighbour of neighbours) neighbour.leave();
  }
}

/** The mean in seconds, with its standard error. */
function meanOf(times) {
  const sum = (numbers) => numbers.reduce((total, n) => total + n, 0);
  const mean = sum(times) / times.length;
  const error = Math.sqrt(sum(times.map((ms) => (ms - mean) ** 2)) / (times.length - 1) / times.length);
  return [mean, error].map((ms) => (ms / 1000).toFixed(2)).join(" ± ");
}

test(`rounds for ${MINUTES} minutes, at two tables side by side`, async (t) => {
  const tables = ["in_turn", "at_once"].map(async (play) => measure(await party(t, "blackjack"), play));
  console.table(await Promise.all(tables));
});
