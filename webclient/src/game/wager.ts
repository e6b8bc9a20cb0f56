import { SIDE_KINDS, type SideBetView } from "../wire.gen";
import { sum } from "./seats";

export type SideKind = (typeof SIDE_KINDS)[number];

/** The circles of one seat. */
export type Place = "bet" | SideKind;

export const PLACES: Place[] = ["bet", ...SIDE_KINDS];

/** The chips in each of a seat's circles. */
export type Wager = Record<Place, number>;

export function wagerOf(bet: number, sideBets: SideBetView[] = []): Wager {
  const on = (kind: SideKind): number => sideBets.find((side) => side.kind === kind)?.stake ?? 0;
  return { bet, pair: on("pair"), trio: on("trio") };
}

export const NO_WAGER = wagerOf(0);

export function chipsIn(wager: Wager): number {
  return sum(PLACES.map((place) => wager[place]));
}

/** Twice the chips in every circle, or as many as the limit allows. */
export function twice({ bet, pair, trio }: Wager, limit: number): Wager {
  const double = (chips: number): number => Math.min(2 * chips, limit);
  return { bet: double(bet), pair: double(pair), trio: double(trio) };
}
