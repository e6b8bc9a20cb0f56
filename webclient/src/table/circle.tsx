import type { JSX } from "preact";
import { mySeats } from "../game/seats";
import { text } from "../text";
import { Button } from "../ui/button";
import { ChipStack } from "../ui/chips";
import { Icon } from "../ui/icon";
import { KEYS } from "../ui/keys";

import type { SeatProps } from "./seat";

/** One of this player's circles while bets are open: tap it to choose it, or its cross to give it up. */
export function Circle({ session, seat }: SeatProps): JSX.Element {
  const { betting, view } = session;
  const bet = betting.current().get(seat.seat) ?? 0;
  const chosen = betting.selected() === seat.seat;
  return (
    <div class="circle-spot">
      <Button
        class="circle"
        label={text.seats.circle(seat.seat, bet)}
        keys={[KEYS.circles[mySeats(view.state).indexOf(seat)]]}
        pressed={chosen}
        onPress={() => betting.select(seat.seat)}
      >
        {bet > 0 && <ChipStack amount={bet} />}
        {bet > 0 ? <b>{text.chips(bet)}</b> : text.seats.empty}
      </Button>
      {!view.state.heat && (
        <Button
          class="leave"
          label={text.seats.leave(seat.seat)}
          keys={chosen ? KEYS.leaveSeat : undefined}
          busy={session.locked}
          onPress={() => session.leaveSeat(seat.seat)}
        >
          <Icon name="close" />
        </Button>
      )}
    </div>
  );
}
