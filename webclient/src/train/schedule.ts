import { TRICKY_CELLS } from "../study/tricky";
import type { Progress, Training } from "../wire.gen";

export const FOCUSES = ["all", "hard", "soft", "pairs", "weak"] as const;
export type Focus = (typeof FOCUSES)[number];

export const STAGES = ["mastered", "learning", "missed", "new"] as const;
export type Stage = (typeof STAGES)[number];

/** How many other cards come before a missed one is back, and before any other is. */
const MISSED_GAP = 3;
const GAP = 8;
/** How often each stage is drawn, against the others. */
const SHARES = { new: 6, learning: 3, mastered: 1 };
/** With fewer weak spots than this, the tricky cells join them. */
const FEWEST_WEAK = 6;

export function stageOf({ mastered, streak, misses }: Progress = {}): Stage {
  return mastered ? "mastered" : streak ? "learning" : misses ? "missed" : "new";
}

/** The cells to draw from. Weak spots are those missed here or at a table and not mastered since. */
export function poolOf(focus: Focus, { cells }: Training, missedAtTables: string[]): string[] {
  const all = Object.keys(cells);
  if (focus !== "weak") return all.filter((cell) => focus === "all" || cell.startsWith(focus));
  const weak = all.filter((cell) => (cells[cell]?.misses || missedAtTables.includes(cell)) && !cells[cell]?.mastered);
  return weak.length < FEWEST_WEAK ? [...new Set([...weak, ...TRICKY_CELLS])] : weak;
}

/** Picks the next cell, given those shown so far. A missed one comes first, as soon as it is out of short memory. */
export function nextCell(pool: string[], { cells }: Training, shown: string[], random = Math.random): string {
  const anyOf = (choices: string[]): string | undefined => choices[Math.floor(random() * choices.length)];
  const rested = (gap: number): string[] => pool.filter((cell) => !shown.slice(-gap).includes(cell));
  const restedIn = (stage: string, gap: number): string[] =>
    rested(gap).filter((cell) => stageOf(cells[cell]) === stage);
  const stages = Object.entries(SHARES).flatMap(([stage, share]) =>
    Array<string>(restedIn(stage, GAP).length > 0 ? share : 0).fill(stage),
  );
  const anyByShare = (): string | undefined => anyOf(restedIn(anyOf(stages) ?? "", GAP));
  return anyOf(restedIn("missed", MISSED_GAP)) ?? anyByShare() ?? anyOf(rested(MISSED_GAP)) ?? "";
}
