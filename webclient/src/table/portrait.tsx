import type { JSX } from "preact";
import { handToPlay } from "../game/moves";
import { handAt, type Place } from "../game/scene";
import { mySeats, seatToTake } from "../game/seats";
import type { Session } from "../game/session";
import { text } from "../text";
import { Button } from "../ui/button";
import { classes } from "../ui/classes";
import { Icon } from "../ui/icon";
import { KEYS } from "../ui/keys";
import type { Seat } from "../wire.gen";
import { HandOnFelt, Hands } from "./hand";
import { betsOpen, Circle, Note, type SeatProps, Stake, seatClasses, spotOf } from "./seat";
import { MyName } from "./sheets";

/** The seats on an upright phone: other players as compact rows, then this player's own. */
export function Portrait({ session }: { session: Session }): JSX.Element {
  const { state } = session.view;
  const mine = mySeats(state);
  const others = state.seats.filter((seat) => !mine.includes(seat));
  const playing = !betsOpen(session) && mine.some((seat) => spotOf({ session, seat }));
  return (
    <>
      {others.length > 0 && (
        <section class={classes("others", mine.length === 0 && "roomy")} aria-label={text.felt.others}>
          {others.map((seat) => (
            <Row key={seat.seat} session={session} seat={seat} name={seat.name} />
          ))}
        </section>
      )}
      <section class={classes("stage", mine.length === 0 && "vacant")} aria-label={text.felt.mine}>
        {playing ? <MyHands session={session} seats={mine} /> : <MyCircles session={session} seats={mine} />}
      </section>
    </>
  );
}

function Row(props: SeatProps & { name: string }): JSX.Element {
  const spot = spotOf(props);
  return (
    <div class={`row ${seatClasses(props)}`}>
      <bdi class="name">{props.name}</bdi>
      <Stake {...props} />
      {spot && <Hands spot={spot} view={props.session.view} />}
      <Note {...props} />
    </div>
  );
}

interface MineProps {
  session: Session;
  seats: Seat[];
}

/** The hand to show large: the one in play or next to play, or the only one. */
function featured({ session, seats }: MineProps): Place | undefined {
  const { scene, state } = session.view;
  const places = seats.flatMap(
    (seat) => spotOf({ session, seat })?.hands.map((_, hand) => ({ seat: seat.seat, hand })) ?? [],
  );
  if (places.length === 1) return places[0];
  if (seats.some((seat) => seat.seat === scene.focus?.seat)) return scene.focus;
  if (session.view.movingMs === 0 && state.you.insurance?.[0]) return { seat: state.you.insurance[0].seat, hand: 0 };
  return scene.focus && handToPlay(session.view);
}

function MyHands(props: MineProps): JSX.Element {
  const { session, seats } = props;
  const place = featured(props);
  const hand = place && handAt(session.view.scene, place);
  const seat = seats.find((seat) => seat.seat === place?.seat);
  const several = seats.length > 1 || seats.some((seat) => spotOf({ session, seat })?.hands.length !== 1);
  return (
    <>
      {place && hand && seat && (
        <div class={`featured ${seatClasses({ session, seat })}`}>
          <HandOnFelt hand={hand} place={place} view={session.view} />
          {!several && <Stake session={session} seat={seat} />}
        </div>
      )}
      {several && (
        <div class={classes("strip", !hand && "roomy")}>
          {seats.map((seat) => (
            <Row key={seat.seat} session={session} seat={seat} name={text.seat(seat.seat)} />
          ))}
        </div>
      )}
    </>
  );
}

function MyCircles({ session, seats }: MineProps): JSX.Element {
  const { state } = session.view;
  return (
    <>
      <div class="circles">
        {seats.map((seat) => (
          <div key={seat.seat} class="seat mine">
            <Circle session={session} seat={seat} />
            <span class="name">{text.seat(seat.seat)}</span>
          </div>
        ))}
        {seats.length > 0 && seatToTake(state) !== undefined && (
          <Button class="circle add" keys={KEYS.sit} off={session.locked} onPress={() => session.sit()}>
            <Icon name="plus" />
            {text.seats.add}
          </Button>
        )}
      </div>
      <p class="playing-as">
        {text.seats.playingAs} <MyName name={state.you.name ?? ""} />
      </p>
    </>
  );
}
