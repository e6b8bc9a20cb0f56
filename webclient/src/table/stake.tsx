import type { JSX } from "preact";
import { netOf } from "../game/seats";
import { inBrief } from "../game/wording";
import { text } from "../text";
import { format } from "../text/format";
import { among, sideBetName } from "../text/names";
import { ChipStack } from "../ui/chips";
import { classes } from "../ui/classes";
import { lookClass, lookOf } from "../ui/look";
import { toneOf } from "../ui/tone";
import type { Look, SideBetView } from "../wire.gen";
import { landing } from "./flights";
import { type SeatProps, spotOf } from "./seat";
import { Streak, streakOf } from "./streak";

export interface StakeProps {
  seat: number;
  owner: Look;
  amount: number;
  /** Set once the round is paid. */
  net?: number;
  /** The dealer has taken the chips. */
  swept?: boolean;
  insurance?: number;
  streak: number;
  sideBets: SideBetView[];
  /** The cards that decide the side bets have landed. */
  judged: boolean;
}

export function stakeOf(props: SeatProps): StakeProps {
  const { session, seat } = props;
  const { state, scene } = session.view;
  const spot = spotOf(props);
  const paid = spot && scene.result;
  return {
    seat: seat.seat,
    owner: lookOf(seat),
    amount: spot?.staked ?? seat.bet,
    net: paid && netOf(paid, [spot]),
    swept: paid && spot.hands.every((hand) => (hand.net ?? 0) < 0),
    insurance: spot?.insurance,
    streak: streakOf(seat, state.seats),
    // The seat's own side bets tell of their hits before the cards have landed.
    sideBets: spot?.sideBets ?? seat.side_bets?.map(({ kind, stake }) => ({ kind, stake })) ?? [],
    judged: spot !== undefined && scene.dealer.total !== undefined,
  };
}

/** The chips on a seat with its side bets, and its net once it is settled. */
export function Stake(props: StakeProps): JSX.Element {
  const { seat, owner, amount, net, swept, insurance, streak, sideBets, judged } = props;
  return (
    <span
      class={classes("stake", lookClass(owner), toneOf(net), swept && "swept")}
      {...landing({ seat, place: "bet" })}
    >
      <Streak wins={streak} />
      {amount > 0 && (
        <>
          <span class={classes("pile", net === undefined && insurance !== undefined && "insured")}>
            <ChipStack amount={amount} owner={owner} class="bet" />
            {net !== undefined && net > 0 && <ChipStack amount={net} owner={owner} class="winnings" />}
          </span>
          <b>{net === undefined ? format.number(amount) : net === 0 ? text.seats.even : format.signed(net)}</b>
        </>
      )}
      {insurance && <span class="unseen">{text.seats.insured({ chips: insurance })}</span>}
      {sideBets.length > 0 && (
        <span
          class={classes("side-bets", sideBets.filter((side) => "hit" in side && side.hit).length > 1 && "two-hits")}
        >
          {sideBets.map((side) => (
            <SideBet key={side.kind} {...side} judged={judged} />
          ))}
        </span>
      )}
    </span>
  );
}

/** It has every word that it might show, and each layout leaves out those that it has no room for. */
function SideBet({ kind, stake, hit, wins = 0, judged }: SideBetView & { judged: boolean }): JSX.Element {
  const bet = sideBetName(kind);
  const label = hit
    ? inBrief({ title: text.sideHits[hit], chips: wins })
    : (judged ? text.sideBets.missed : text.sideBets.staked)({ bet, chips: stake });
  return (
    <span
      class={classes("side-bet", kind, hit ? "struck" : judged && "missed")}
      role="img"
      aria-label={label}
      title={label}
    >
      <span class="initial">{judged || hit ? bet : among(text.sideBets.initials, kind)}</span>
      {hit && <span class="line">{text.sideHits[hit]}</span>}
      <span class="amount">{hit ? format.signed(wins) : format.number(stake)}</span>
    </span>
  );
}
