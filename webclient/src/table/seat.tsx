import type { JSX } from "preact";
import type { Spot } from "../game/scene";
import { mySeats, netOf } from "../game/seats";
import type { Session } from "../game/session";
import { text } from "../text";
import { looksOn } from "../tournament/heat";
import { Button } from "../ui/button";
import { ChipStack } from "../ui/chips";
import { classes } from "../ui/classes";
import { Icon } from "../ui/icon";
import { KEYS } from "../ui/keys";
import type { Seat } from "../wire.gen";
import { toneOf } from "./hand";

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
