import type { JSX } from "preact";
import { type Hand, handAt, type Position } from "../game/scene";
import { mySeats } from "../game/seats";
import type { Session } from "../game/session";
import type { Seat } from "../wire.gen";
import { HandOnFelt, handOf } from "./hand";
import { betsOpen, insuredNext, spotOf } from "./seat";
import { Stake, stakeOf } from "./stake";

interface FeaturedHand {
  seat: Seat;
  position: Position;
  hand: Hand;
}

function featuredPosition(session: Session): Position | undefined {
  const { view, moves } = session;
  const positions = mySeats(view.state).flatMap(
    (seat) => spotOf({ session, seat })?.hands.map((_, hand) => ({ seat: seat.seat, hand })) ?? [],
  );
  if (positions.length === 1) return positions[0];
  const seat = insuredNext(session);
  if (seat !== undefined) return { seat, hand: 0 };
  return view.state.you.insurance ? undefined : (moves.inPlay(view) ?? moves.choice(view));
}

/** This player's hand to show large: the one in play or next to play, or their only one. */
export function featuredHand(session: Session): FeaturedHand | undefined {
  const position = featuredPosition(session);
  const hand = position && handAt(session.view.scene, position);
  const seat = mySeats(session.view.state).find((seat) => seat.seat === position?.seat);
  return position && hand && seat && { seat, position, hand };
}

export function Featured(props: FeaturedHand & { session: Session; withStake?: boolean }): JSX.Element {
  const { session, seat, position, hand, withStake } = props;
  return (
    <div class="featured">
      <HandOnFelt key={`${position.seat} ${position.hand}`} {...handOf(session, hand, position)} />
      {withStake && <Stake {...stakeOf({ session, seat })} />}
    </div>
  );
}

/** A larger copy of a hand that is already on the felt. */
export function CloseUp({ session }: { session: Session }): JSX.Element {
  const large = !betsOpen(session) && featuredHand(session);
  return (
    <div class="stage" aria-hidden="true">
      {large && <Featured session={session} {...large} />}
    </div>
  );
}
