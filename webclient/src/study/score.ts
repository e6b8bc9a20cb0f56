import type { Verdict } from "../wire.gen";

/** How many practice hands were played without a mistake. */
export interface Score {
  right: number;
  hands: number;
}

/** Adds a hand, unless it asked nothing of the player. */
export function scored(score: Score, verdict: Verdict | undefined): Score {
  if (!verdict?.decisions) return score;
  return { right: score.right + (verdict.mistakes ? 0 : 1), hands: score.hands + 1 };
}
