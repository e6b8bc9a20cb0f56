import type { JSX } from "preact";
import { STREAK } from "../game/feats";
import { text } from "../text";
import type { SeatProps } from "./seat";

/** A flame with the player's wins in a row, on the first of their seats. */
export function Streak({ session, seat: { seat, player, streak = 0 } }: SeatProps): JSX.Element | null {
  const first = session.view.state.seats.find((taken) => taken.player === player);
  if (streak < STREAK || first?.seat !== seat) return null;
  return (
    <span class="streak" role="img" aria-label={text.streak({ wins: streak })} title={text.streak({ wins: streak })}>
      {streak}
    </span>
  );
}
