import type { JSX } from "preact";
import { SEAT_NUMBERS, seatAt, seatToTake } from "../game/seats";
import type { Session } from "../game/session";
import { text } from "../text";
import { nameOf, seatName } from "../text/names";
import { Button } from "../ui/button";
import { Fitted } from "../ui/fitted";
import { Icon } from "../ui/icon";
import { KEYS } from "../ui/keys";
import { Circle } from "./circle";
import { Hands, handsOf } from "./hand";
import { SeatName } from "./names";
import { Note, noteOf } from "./note";
import { betsOpen, SeatPicker, type SeatProps, seatClasses } from "./seat";
import { Stake, stakeOf } from "./stake";

/** All seven seats round the table's edge, for landscape and desktop. */
export function Arc({ session }: { session: Session }): JSX.Element {
  return (
    <div class="arc">
      {SEAT_NUMBERS.map((number) => {
        const seat = seatAt(session.view.state, number);
        return seat ? (
          <TakenSeat key={number} session={session} seat={seat} />
        ) : (
          <FreeSeat key={number} session={session} number={number} />
        );
      })}
    </div>
  );
}

function TakenSeat(props: SeatProps): JSX.Element {
  const { session, seat } = props;
  const hands = handsOf(props);
  const mine = seat.player === session.view.state.you.player;
  return (
    <section class={seatClasses(props)} aria-label={text.seatOf({ seat: seat.seat + 1, name: nameOf(seat) })}>
      {hands && <Hands hands={hands} />}
      <SeatPicker {...props} />
      <Note {...noteOf(props)} />
      {mine && betsOpen(session) ? (
        <Circle {...props} />
      ) : (
        <div class="circle">
          <Stake {...stakeOf(props)} />
        </div>
      )}
      <SeatName {...props} />
    </section>
  );
}

function FreeSeat({ session, number }: { session: Session; number: number }): JSX.Element {
  const next = session.seatsOnOffer ? seatToTake(session.view.state) : undefined;
  return (
    <div class="seat free">
      {next === undefined ? (
        <div class="circle" />
      ) : (
        <Button
          class="circle add"
          label={text.seats.sitAt({ seat: number + 1 })}
          keys={number === next ? KEYS.sit : undefined}
          busy={session.seatsLocked}
          onPress={() => session.sit(number)}
        >
          <Icon name="plus" />
          <Fitted room={7.5} words={text.seats.sit} />
        </Button>
      )}
      <span class="name">{seatName(number)}</span>
    </div>
  );
}
