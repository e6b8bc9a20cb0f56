// Small pieces that the other texts are built from.
import type { Outcome, Rules, SideHit } from "../wire.gen";

export const chips = (n: number): string => n.toLocaleString("en");
export const signed = (n: number): string => (n > 0 ? `+${chips(n)}` : n < 0 ? `−${chips(-n)}` : "0");
export const count = (n: number, one: string, many: string): string => `${n} ${n === 1 ? one : many}`;
export const seat = (number: number): string => `Seat ${number + 1}`;
export const rate = (rules: Rules): string => rules.blackjack_pays.replace(":", " to ");

const SUFFIXES: Partial<Record<Intl.LDMLPluralRule, string>> = { one: "st", two: "nd", few: "rd" };
export const ordinal = (n: number): string =>
  `${n}${SUFFIXES[new Intl.PluralRules("en", { type: "ordinal" }).select(n)] ?? "th"}`;

const RANKS: Record<string, string> = { A: "ace", T: "10", J: "jack", Q: "queen", K: "king" };
const SUITS: Record<string, string> = { S: "spades", H: "hearts", D: "diamonds", C: "clubs" };
export const card = ([rank = "", suit = ""]: string): string => `${RANKS[rank] ?? rank} of ${SUITS[suit]}`;
export const cards = (list: string[]): string => list.map(card).join(", ");

export const LATE_SURRENDER = "Late surrender";

export const OUTCOMES: Record<Outcome, string> = {
  blackjack: "Blackjack",
  win: "Win",
  push: "Push",
  lose: "Lose",
  bust: "Bust",
  surrender: "Surrender",
};

export const SIDE_NAMES: Record<string, string> = { pair: "Pair", trio: "Trio" };

export const SIDE_HITS: Record<SideHit, string> = {
  perfect_pair: "Perfect pair",
  coloured_pair: "Coloured pair",
  mixed_pair: "Mixed pair",
  suited_trips: "Suited trips",
  straight_flush: "Straight flush",
  trips: "Trips",
  straight: "Straight",
  flush: "Flush",
};
