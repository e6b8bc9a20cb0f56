import type { Ruling } from "../net/api";
import { text } from "../text";

/** What a guest notices first comes first, since a narrow screen may cut the name short. */
const LEADING = ["play", "side_bets", "cut"];

/** Names a rule set with its house rules, so that rules which differ never share a name. */
export function rulingName({ rules, house = {} }: Ruling): string {
  const changes = Object.entries(house).sort(([a], [b]) => Number(LEADING.includes(b)) - Number(LEADING.includes(a)));
  return [text.ruleSet(rules), ...changes.map((rule) => text.houseRule(...rule))].join(", ");
}
