import { text } from "../text";
import { format, locale } from "../text/format";
import type { Finish, HonourKind } from "../wire.gen";

/** Why a tournament's player has their place, where the chips alone do not say. */
export function finishOf({ stage = 0, table_place: place, out_in: hand, tie_break: tieBreak }: Finish): string {
  const reached = place ? text.podium.finish.atTable({ place }) : stage > 1 && text.podium.finish.final;
  const line = format.series(
    reached,
    hand && text.podium.finish.out({ hand }),
    tieBreak && text.podium.finish.tieBreak,
  );
  return line.charAt(0).toLocaleUpperCase(locale.value) + line.slice(1);
}

export function honourFigure(kind: HonourKind, figure: number): string {
  if (kind === "most_blackjacks") return text.podium.blackjacks({ blackjacks: figure });
  return (kind === "biggest_win" ? text.podium.biggestWin : text.podium.comeback)({ net: format.signed(figure) });
}

/** When a night was, and how many played. */
export function occasionOf(finished: string | undefined, players: number): string {
  return format.facts(finished && format.date(finished, { dateStyle: "long" }), text.podium.players({ players }));
}
