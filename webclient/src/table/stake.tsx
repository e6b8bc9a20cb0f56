import type { JSX } from "preact";
import { netOf } from "../game/seats";
import { text } from "../text";
import { ChipStack } from "../ui/chips";
import { classes } from "../ui/classes";
import { toneOf } from "./hand";

import { type SeatProps, spotOf } from "./seat";

/** The chips on a seat. Once it is settled they go to the dealer, or the dealer's come to them. */
export function Stake(props: SeatProps): JSX.Element | null {
  const spot = spotOf(props);
  const amount = spot?.staked ?? props.seat.bet;
  if (amount === 0) return null;
  const paid = spot && props.session.view.scene.result;
  const net = paid && netOf(paid, [spot]);
  const swept = paid && spot.hands.every((hand) => (hand.net ?? 0) < 0);
  return (
    <span class={classes("stake", toneOf(net), swept && "swept")}>
      <span class={classes("pile", !paid && spot?.insurance !== undefined && "insured")}>
        <ChipStack amount={amount} class="bet" />
        {net !== undefined && net > 0 && <ChipStack amount={net} class="winnings" />}
      </span>
      <b>{net === undefined ? text.chips(amount) : net === 0 ? text.seats.even : text.signed(net)}</b>
      {spot?.insurance && <span class="unseen">{text.seats.insured(spot.insurance)}</span>}
    </span>
  );
}
