import type { JSX } from "preact";
import type { Spot } from "../game/scene";
import type { Session } from "../game/session";
import { text } from "../text";
import { looksOn } from "../tournament/heat";
import { classes } from "../ui/classes";
import type { Seat } from "../wire.gen";

// The parts of a seat that both layouts share.

export interface SeatProps {
  session: Session;
  seat: Seat;
}

/** Whether the last round's cards have been waved off the felt. */
export function feltCleared(session: Session): boolean {
  return session.view.scene.result?.round === session.receipt.dismissed.value;
}

/** A seat's cards. Those of the last round stay until its player bets again. */
export function spotOf({ session, seat }: SeatProps): Spot | undefined {
  const { scene } = session.view;
  if (feltCleared(session) || (scene.result && seat.bet > 0 && !seat.bot)) return undefined;
  return scene.spots.find((spot) => spot.seat === seat.seat && spot.player === seat.player);
}

/** Whether this player's circles take chips. */
export function betsOpen(session: Session): boolean {
  const { state, movingMs } = session.view;
  return state.phase === "betting" && movingMs === 0 && !session.receipt.slip.value && !looksOn(state);
}

export function seatClasses(props: SeatProps): string {
  const { state, landed, scene } = props.session.view;
  return classes(
    "seat",
    props.seat.player === state.you.player && "mine",
    (scene.focus?.seat ?? landed.you.insurance?.[0]?.seat) === props.seat.seat && "turn",
    spotOf(props) && "dealt",
  );
}

export function noteOf(props: SeatProps): string | undefined {
  const { seat, session } = props;
  const { state, movingMs } = session.view;
  if (state.heat?.standings.some(({ player, out }) => out && player === seat.player) && movingMs === 0)
    return text.tournament.out;
  if (seat.leaving) return text.seats.leaving;
  if (seat.away) return text.seats.away;
  if (seat.aside) return text.seats.aside;
  if (seat.sitting_out) return text.seats.sittingOut;
  if (movingMs > 0) return undefined;
  if (seat.insuring && seat.player !== state.you.player) return text.seats.insuring;
  if (seat.ready) return text.seats.ready;
  return state.phase !== "betting" && !spotOf(props) && !state.heat ? text.seats.nextRound : undefined;
}

export function Note(props: SeatProps): JSX.Element | null {
  const note = noteOf(props);
  return note ? <span class="note">{note}</span> : null;
}
