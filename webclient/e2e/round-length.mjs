// Times whole rounds at a full table, at both paces: npm run round-length. docs/performance.md has the method.
import assert from "node:assert/strict";
import { test } from "node:test";
import { useBrowser } from "./party.mjs";
import { BET, bestMove, seatNeighbour, thinker } from "./round-guests.mjs";

const party = useBrowser();
const MINUTES = Number(process.env.MINUTES ?? 20);
const SEED = process.env.SEED ?? "1";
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

/** Plays in the page until time is up, and gives each round's length and the part of it that was the guest's. */
async function playRounds(me, { chart, thinksToBet }, heard, think) {
  const end = performance.now() + MINUTES * 60_000;
  const rounds = [];
  let [question, round] = [];
  for (;;) {
    question = await (await me.page.waitForFunction(newQuestion, question, POLLING)).jsonValue();
    const [kind] = question.split(" ");
    const seenAt = performance.now();
    if (kind === "bet") {
      assert.equal(heard.state.result.seats.length, 7, "someone missed the deal");
      if (round) rounds.push({ ms: seenAt - round.began, busyMs: round.busyMs });
      if (seenAt > end) return rounds;
      round = { began: seenAt, busyMs: 0 };
    }
    if (kind !== "bet" || thinksToBet) await think();
    const key = { bet: "G", insurance: "N" }[kind];
    await me.page.locator(key ? `[aria-keyshortcuts~=${key}]` : `.move.${bestMove(chart, heard.state)}`).click();
    if (round) round.busyMs += performance.now() - seenAt;
  }
}

async function measure({ server, arrive }, play, thinksToBet) {
  const url = await server.table({ rules: "classic", house: { play, side_bets: true } });
  const { chart } = await (await fetch(`http://127.0.0.1:${server.port}/api/strategy?rules=classic`)).json();
  const table = { server, code: url.split("/").at(-1), play, chart, thinksToBet };
  const heard = {};
  const hear = ({ payload }) => {
    const message = JSON.parse(payload);
    if (message.type === "state") heard.state = message;
  };
  const prepare = ({ page }) => page.on("websocket", (socket) => socket.on("framereceived", hear));
  const me = await arrive(url, { screen: "phone", animated: true, prepare });
  await me.tap("Sit", `Bet ${BET}`);
  const neighbours = await Promise.all(
    NEIGHBOURS.map((seat) => seatNeighbour(table, seat, thinker(`${SEED} ${seat}`))),
  );
  try {
    await me.sees(".others .name", /(\|.*){5}/);
    await me.tap("Deal");
    const rounds = await playRounds(me, table, heard, thinker(`${SEED} page`));
    assert.deepEqual(
      neighbours.flatMap(({ refusals }) => refusals),
      [],
    );
    return { pace: play, "thinks to bet": thinksToBet, ...figuresOf(rounds) };
  } finally {
    for (const neighbour of neighbours) neighbour.leave();
  }
}

function figuresOf(rounds) {
  const meanOf = (numbers) => numbers.reduce((sum, n) => sum + n, 0) / numbers.length;
  const seconds = (ms) => Math.round(ms / 100) / 10;
  const lengths = rounds.map(({ ms }) => ms).sort((a, b) => a - b);
  const [count, mean] = [lengths.length, meanOf(lengths)];
  return {
    rounds: count,
    "mean s": seconds(mean),
    "standard error": seconds(Math.sqrt(meanOf(lengths.map((ms) => (ms - mean) ** 2)) / (count - 1))),
    "median s": seconds(meanOf([lengths[(count - 1) >> 1], lengths[count >> 1]])),
    "guest busy s": seconds(meanOf(rounds.map(({ busyMs }) => busyMs))),
  };
}

test(`rounds for ${MINUTES} minutes, at four tables side by side`, async (t) => {
  const tables = [false, true].flatMap((thinksToBet) =>
    ["in_turn", "at_once"].map(async (play) => measure(await party(t, "blackjack"), play, thinksToBet)),
  );
  console.table(await Promise.all(tables));
});
