import type { JSX } from "preact";
import { decisionsIn } from "../game/moves";
import { type Spot, spotAt } from "../game/scene";
import { dealtIn, mySeats } from "../game/seats";
import type { Session } from "../game/session";
import { text } from "../text";
import { looksOn } from "../tournament/heat";
import { Button } from "../ui/button";
import { classes } from "../ui/classes";
import { KEYS } from "../ui/keys";
import { lookClass } from "../ui/look";
import type { Seat } from "../wire.gen";

// The parts of a seat that both layouts share.

export interface SeatProps {
  session: Session;
  seat: Seat;
}

function isMine({ session, seat }: SeatProps): boolean {
  return seat.player === session.view.state.you.player;
}

/** A seat's cards. They stay until the next deal, but the player's own make way for their next bet. */
export function spotOf(props: SeatProps): Spot | undefined {
  const { session, seat } = props;
  const { scene } = session.view;
  const goneOn = scene.result && (seat.bet > 0 || scene.result.round === session.receipt.dismissed.value);
  const spot = spotAt(scene, seat.seat);
  return spot?.player !== seat.player || (goneOn && isMine(props)) ? undefined : spot;
}

/** Whether this player's circles take chips. */
export function betsOpen(session: Session): boolean {
  const { state, movingMs } = session.view;
  return state.phase === "betting" && movingMs === 0 && !session.receipt.slip.value && !looksOn(state);
}

/** The seat that the question of insurance is about, if it is about one alone. */
export function insuredNext({ insurance, view }: Session): number | undefined {
  const offers = view.movingMs === 0 ? insurance.asked(view.state) : [];
  return offers.length === 1 ? offers[0]?.seat : undefined;
}

/** Which of a seat's hands is lit. Where all play at once, a player's light is kept for the hand that they are playing. */
export function handInFocus({ view, moves }: Session, seat: number): number | undefined {
  if (view.play === "in_turn" || !dealtIn(view.state)) return spotAt(view.scene, seat)?.acting;
  const own = moves.inPlay(view);
  return own?.seat === seat ? own.hand : undefined;
}

/** Whether the table waits for someone else's seat, and not by turns. */
export function isDeciding(props: SeatProps): boolean {
  const { session, seat } = props;
  if (isMine(props)) return false;
  if (seat.insuring) return session.view.movingMs === 0;
  return session.view.play === "at_once" && spotOf(props)?.acting !== undefined;
}

export function seatClasses(props: SeatProps): string {
  const { session, seat } = props;
  return classes(
    "seat",
    lookClass(seat),
    isMine(props) && "mine",
    (handInFocus(session, seat.seat) !== undefined || insuredNext(session) === seat.seat) && "turn",
    isDeciding(props) && "deciding",
    spotOf(props) && "dealt",
  );
}

/** Lies over each of this player's seats while more than one is to act, to choose which is played next. */
export function SeatPicker({ session, seat }: SeatProps): JSX.Element | null {
  const { view, moves } = session;
  const open = decisionsIn(view.landed);
  if (open.length < 2 || !open.some((decision) => decision.seat === seat.seat)) return null;
  return (
    <Button
      class="pick"
      label={text.seats.play({ seat: seat.seat + 1 })}
      keys={[KEYS.hands[mySeats(view.state).indexOf(seat)]]}
      pressed={moves.choice(view)?.seat === seat.seat}
      onPress={() => session.pick(seat.seat)}
    />
  );
}
