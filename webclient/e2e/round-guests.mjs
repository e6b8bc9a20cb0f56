// The guests of round-length.mjs: how they think, what they choose, and the neighbours who play over a socket.
import { createHash } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { buildSync } from "esbuild";
import { Neighbour } from "./neighbour.mjs";

export const BET = 10;
const THOUGHT_MS = { least: 3000, most: 6000 };

const [bundle] = buildSync({
  absWorkingDir: import.meta.dirname,
  entryPoints: ["../src/game/pacer.ts"],
  format: "esm",
  bundle: true,
  write: false,
}).outputFiles;
const { Pacer } = await import(`data:text/javascript,${encodeURIComponent(bundle.text)}`);

/** A table's thinking. Its times are uniform, and the same for the same seed. */
export class Thoughts {
  #taken = [];

  constructor(seed) {
    this.seed = seed;
  }

  /** Takes one thought's time. `about` is "bet", "insurance" or "move". */
  think(round, seat, about) {
    const nth = this.#taken.filter((thought) => thought.seat === seat).length;
    const share = createHash("sha256").update(`${this.seed} ${seat} ${nth}`).digest().readUInt32BE() / 2 ** 32;
    const ms = THOUGHT_MS.least + share * (THOUGHT_MS.most - THOUGHT_MS.least);
    this.#taken.push({ round, seat, about, ms });
    return sleep(ms);
  }

  /** How long a round would have lasted had nothing but its thoughts taken time. */
  lengthOf(round, play) {
    const bySeat = (about) => {
      const totals = Array(7).fill(0);
      for (const thought of this.#taken)
        if (thought.round === round && thought.about === about) totals[thought.seat] += thought.ms;
      return totals;
    };
    const moves = play === "at_once" ? Math.max(...bySeat("move")) : bySeat("move").reduce((sum, ms) => sum + ms);
    return Math.max(...bySeat("bet")) + Math.max(...bySeat("insurance")) + moves;
  }
}

/** Basic strategy's move for the first of a player's decisions. */
export function bestMove(chart, { you, seats, dealer }) {
  const rankOf = (card) => card[0].replace(/[JQK]/, "T");
  const [{ seat, hand, moves }] = you.decisions;
  const { cards, total, soft } = seats.find((taken) => taken.seat === seat).hands[hand];
  const byTotal = soft ? chart.soft[Math.max(13, total)] : chart.hard[Math.max(5, total)];
  const row = moves.split.allowed ? chart.pairs[rankOf(cards[0])] : byTotal;
  const letter = row["23456789TA".indexOf(rankOf(dealer.cards[0]))];
  if (letter.toUpperCase() === "D" && moves.double.allowed) return "double";
  return { H: "hit", D: "hit", S: "stand", d: "stand", P: "split" }[letter];
}

/** Seats a neighbour, who sees each state only when the client's own pacer would have shown it at normal speed. */
export async function seatNeighbour({ server, code, play, chart, thoughts }, seat) {
  const neighbour = await Neighbour.arrive(server, code);
  const answered = new Set();

  async function answer(about, round, commands) {
    const question = JSON.stringify(commands);
    if (answered.has(question)) return;
    answered.add(question);
    await thoughts.think(round, seat, about);
    neighbour.send(...commands);
  }

  function see(state) {
    const { round, phase, you } = state;
    const decision = you.decisions?.[0].decision;
    if (you.insurance) return answer("insurance", round, [{ type: "insure", round, seat, amount: 0 }]);
    if (decision) return answer("move", round, [{ type: "move", decision, move: bestMove(chart, state) }]);
    // The first deal waits for the whole company.
    if (phase !== "betting" || state.seats.length < 7) return;
    return answer("bet", round, [
      { type: "bet", round, seat, amount: BET },
      { type: "deal", round },
    ]);
  }

  const pacer = new Pacer({ page: { hidden: false }, speed: { value: 1 }, play: () => play, landed: see });
  neighbour.on("state", (state) => pacer.push(state, false));
  neighbour.send({ type: "sit", seat });
  return neighbour;
}
