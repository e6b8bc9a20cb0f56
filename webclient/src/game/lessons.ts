import type { State } from "../wire.gen";
import { decisionsIn } from "./moves";
import { seatAt } from "./seats";

const TOPICS = ["insurance", "split", "soft", "double"] as const;
export type Topic = (typeof TOPICS)[number];

function topicsIn(state: State): Topic[] {
  const open = decisionsIn(state);
  const present = {
    insurance: state.you.insurance,
    split: open.some(({ moves }) => moves.split.allowed),
    soft: open.some(({ seat, hand }) => seatAt(state, seat)?.hands[hand]?.soft),
    double: open.some(({ moves }) => moves.double.allowed),
  };
  return TOPICS.filter((topic) => present[topic]);
}

/** Gathers what a round put before the player, to be explained once it is over. Any sooner would read as advice. */
export class Lessons {
  private round = 0;
  private readonly met = new Set<Topic>();

  notice(state: State): void {
    if (state.phase === "betting") return;
    if (state.round !== this.round) this.met.clear();
    this.round = state.round;
    for (const topic of topicsIn(state)) this.met.add(topic);
  }

  of(round: number): Topic[] {
    return round === this.round ? TOPICS.filter((topic) => this.met.has(topic)) : [];
  }
}
