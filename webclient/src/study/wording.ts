// The coach's sentences.
import { text } from "../text";
import { rankOf } from "../text/names";
import type { Decision, Weakness } from "../wire.gen";

/** The parts of a cell such as "soft 18|A". A hand's own total wins over the row that it is filed under. */
function situation(cell: string, total?: number): { hand: string; total: number; pair: string; up: string } {
  const [hand = "", row = "", up = ""] = cell.split(/[ |]/);
  return { hand, total: total ?? Number(row), pair: rankOf(row), up: rankOf(up) };
}

/** Under a twentieth of a chip this gives 0, which a message words as next to nothing. */
function rounded(chips: number): number {
  return chips < 10 ? Number(chips.toFixed(1)) : Math.round(chips);
}

export function mistakeIn({
  cell,
  total,
  played,
  best,
}: Pick<Weakness, "cell" | "played" | "best"> & { total?: number }): string {
  return text.coach.mistake({ ...situation(cell, total), played, best });
}

export function costOf({ played, cost }: Decision): string {
  return text.coach.cost({ move: played, chips: rounded(cost) });
}

export function lifetimeCostOf({ times, cost }: Weakness): string {
  return text.coach.lifetimeCost({ times, chips: rounded(cost) });
}

export function departureIn({ cell, total, played, better = "", chart = "" }: Decision): string {
  return played === better
    ? text.coach.spotted({ ...situation(cell, total), played, chart })
    : text.coach.followed({ ...situation(cell, total), better });
}

export function gainOf({ better = "", gain = 0 }: Decision): string {
  return text.coach.gain({ move: better, chips: rounded(gain) });
}

/** Says which of a player's hands a remark is about, where they had several. */
export function aboutHand(remark: string, { seat: number, hand }: Decision, severalSeats: boolean): string {
  const seat = number + 1;
  if (severalSeats)
    return hand ? text.coach.onSeatAndHand({ seat, hand, remark }) : text.coach.onSeat({ seat, remark });
  return hand ? text.coach.onHand({ hand, remark }) : remark;
}
