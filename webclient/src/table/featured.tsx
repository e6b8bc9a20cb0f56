import type { JSX } from "preact";
import { choiceOf } from "../game/moves";
import { type Hand, handAt, type Place } from "../game/scene";
import { mySeats } from "../game/seats";
import type { Session } from "../game/session";
import type { Seat } from "../wire.gen";
import { HandOnFelt } from "./hand";
import { betsOpen, Stake, spotOf } from "./seat";

interface FeaturedHand {
  seat: Seat;
  place: Place;
  hand: Hand;
}

function featuredPlace(session: Session): Place | undefined {
  const { scene, state, movingMs } = session.view;
  const places = mySeats(state).flatMap(
    (seat) => spotOf({ session, seat })?.hands.map((_, hand) => ({ seat: seat.seat, hand })) ?? [],
  );
  const offer = movingMs === 0 && state.you.insurance?.[0];
  if (places.length === 1) return places[0];
  if (places.some((place) => place.seat === scene.focus?.seat)) return scene.focus;
  return offer ? { seat: offer.seat, hand: 0 } : scene.focus && choiceOf(session.view);
}

/** This player's hand to show large: the one in play or next to play, or their only one. */
export function featuredHand(session: Session): FeaturedHand | undefined {
  const place = featuredPlace(session);
  const hand = place && handAt(session.view.scene, place);
  const seat = mySeats(session.view.state).find((seat) => seat.seat === place?.seat);
  return place && hand && seat && { seat, place, hand };
}

export function Featured(props: FeaturedHand & { session: Session; withStake?: boolean }): JSX.Element {
  const { session, seat, place, hand, withStake } = props;
  return (
    <div class="featured">
      <HandOnFelt hand={hand} place={place} view={session.view} />
      {withStake && <Stake session={session} seat={seat} />}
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
