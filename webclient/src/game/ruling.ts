import type { Ruling } from "../net/api";
import { text } from "../text";
import { format } from "../text/format";
import { among } from "../text/names";
import type { Pace, Rules } from "../wire.gen";

/** What a guest notices first comes first, since a narrow screen may cut the name short. */
const LEADING = ["play", "side_bets", "cut"];

function houseRuleName([key, value]: [string, string]): string {
  const number = Number(value);
  const [min = "", max = ""] = value.split("-");
  if (key === "decks") return text.houseRules.decks({ decks: number });
  if (key === "blackjack_pays") return text.houseRules.blackjackPays({ rate: value });
  if (key === "max_hands") return text.houseRules.maxHands({ hands: number });
  if (key === "min_bet") return text.houseRules.minBet({ chips: number });
  if (key === "max_bet") return text.houseRules.maxBet({ chips: number });
  if (key === "cut") return number ? text.houseRules.cut({ cut: format.percent(number) }) : text.houseRules.freshShoe;
  if (key === "double_on") return max ? text.houseRules.doubleOn({ min, max }) : text.houseRules.doubleOnAny;
  return among(among<Record<string, string>>(text.houseRules.choices, key) ?? {}, value) ?? `${key}=${value}`;
}

/** Names a rule set with its house rules, so that rules which differ never share a name. */
export function rulingName({ rules, house = {} }: Ruling): string {
  const changes = Object.entries(house).sort(([a], [b]) => Number(LEADING.includes(b)) - Number(LEADING.includes(a)));
  return format.series(among(text.ruleSets, rules) ?? rules, ...changes.map(houseRuleName));
}

export function limitsOf({ min_bet: min, max_bet: max }: Rules): { min: number; max: number } {
  return { min, max };
}

/** The two sides of what a blackjack pays, such as 3 and 2. */
export function payoutOf({ blackjack_pays: pays }: Rules): { win: number; stake: number } {
  const [win = 0, stake = 0] = pays.split(":").map(Number);
  return { win, stake };
}

export function termsOf(rules: Rules): string {
  return text.lobby.terms({ ...limitsOf(rules), rate: rules.blackjack_pays });
}

/** Stands beside a seed, which deals other cards from another shoe or at another pace. */
export function shoeName(decks?: string, play?: Pace): string {
  return format.series(decks && text.replay.decks({ decks: Number(decks) }), play === "at_once" && text.replay.atOnce);
}
