import { limitsOf, payoutOf } from "../game/ruling";
import { text } from "../text";
import { format } from "../text/format";
import type { Rules } from "../wire.gen";

const DOUBLE_ON = { any: "any", "9-11": "nine_to_eleven", "10-11": "ten_or_eleven" };

/** A table's rules as the help lists them. */
export function rulesTold(rules: Rules): string[] {
  const { decks, max_hands: hands } = rules;
  return [
    rules.cut
      ? text.help.rules.lastingShoe({ decks, cut: format.percent(rules.cut) })
      : text.help.rules.freshShoe({ decks }),
    text.help.rules.bets({ ...limitsOf(rules), ...payoutOf(rules) }),
    rules.hit_soft_17 ? text.help.rules.hitsSoft17 : text.help.rules.standsOn17,
    text.help.rules.peek[rules.peek],
    rules.min_stand > 0 && text.help.rules.minStand({ total: rules.min_stand }),
    text.help.rules.double({ on: DOUBLE_ON[rules.double_on], afterSplit: rules.double_after_split }),
    rules.doubled_aces_low && text.help.rules.acesLow,
    rules.resplit_aces ? text.help.rules.resplit({ hands }) : text.help.rules.split({ hands }),
    rules.partial_insurance ? text.help.rules.partialInsurance : text.help.rules.insurance,
    rules.surrender ? text.help.rules.surrender : text.help.rules.noSurrender,
    rules.jackpot && text.help.rules.jackpot,
  ].filter((line) => line !== false);
}
