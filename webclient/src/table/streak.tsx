import type { JSX } from "preact";
import { STREAK } from "../game/feats";
import { text } from "../text";
import type { Seat } from "../wire.gen";

/** A player's wins in a row are told on the first of their seats. */
export function streakOf({ seat, player, streak = 0 }: Seat, seats: Seat[]): number {
  return seats.find((taken) => taken.player === player)?.seat === seat ? streak : 0;
}

/** A flame with the wins in a row, once they are enough. */
export function Streak({ wins }: { wins: number }): JSX.Element | null {
  if (wins < STREAK) return null;
  return (
    <span class="streak" role="img" aria-label={text.streak({ wins })} title={text.streak({ wins })}>
      {wins}
    </span>
  );
}
