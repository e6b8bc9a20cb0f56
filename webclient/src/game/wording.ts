// How a round ended, in words.
import { text } from "../text";
import { format } from "../text/format";
import type { Result } from "../wire.gen";

export function headlineFor(net: number): string {
  if (net === 0) return text.receipt.even;
  return net > 0 ? text.receipt.won({ chips: net }) : text.receipt.lost({ chips: -net });
}

export function dealersEnding({ dealer: { total = 0 }, dealer_blackjack: blackjack }: Result): string {
  if (total > 21) return text.receipt.dealerBusts({ total });
  return blackjack ? text.receipt.dealerBlackjack : text.receipt.dealerHas({ total });
}

/** Something to cheer, with the chips that it wins by itself. */
export function inBrief({ title, chips }: { title: string; chips?: number }): string {
  return chips === undefined ? title : text.feat.brief({ title, net: format.signed(chips) });
}
