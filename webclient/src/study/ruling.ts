import type { Ruling } from "../net/api";
import { text } from "../text";

/** Names a rule set with its house rules, so that rules which differ never share a name. */
export function rulingName({ rules, house = {} }: Ruling): string {
  return [text.ruleSet(rules), ...Object.entries(house).map((rule) => text.houseRule(...rule))].join(", ");
}
