import type { State } from "../wire.gen";
import { seatAt } from "./seats";

const TOPICS = ["insurance", "split", "soft", "double"] as const;
export type Topic = (typeof TOPICS)[number];

function topicsIn(state: State): Topic[] {
  const { you, turn } = state;
  const hand = you.moves && turn && seatAt(state, turn.seat)?.hands[turn.hand];
  const present = {
    insurance: you.insurance,
    split: you.moves?.split.allowed,
    soft: hand?.soft,
    double: you.moves?.double.allowed,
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
