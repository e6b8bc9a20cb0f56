import type { Rules } from "../wire.gen";

/** The chips that have a colour of their own, and that stacks are drawn with. */
export const CHIPS = [10, 50, 100, 500] as const;

const ROUND_AMOUNTS = [...CHIPS, 1000];

/** Up to four chips for a table's tray, each of which is a bet that it takes: its minimum, and then round amounts. */
export function trayFor({ min_bet: least, max_bet: most }: Rules): number[] {
  const between = ROUND_AMOUNTS.filter((chip) => chip > least && chip < most);
  return [...new Set([least, ...between, most])].slice(0, CHIPS.length);
}

/** A chip takes the colour of the largest usual one that it covers. */
export function colourOf(chip: number): string {
  return chip >= 1000 ? "high" : String(CHIPS.filter((usual) => usual <= chip).at(-1));
}
