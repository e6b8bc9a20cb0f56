import type { JSX } from "preact";
import { CHIPS } from "../game/chips";
import { NO_WAGER, type SideKind } from "../game/wager";
import { text } from "../text";
import { format } from "../text/format";
import { Button } from "../ui/button";
import { ChipStack } from "../ui/chips";
import { classes } from "../ui/classes";
import { Fitted } from "../ui/fitted";
import { Icon } from "../ui/icon";
import { KEYS } from "../ui/keys";
import { lookClass } from "../ui/look";
import { SIDE_KINDS } from "../wire.gen";
import { landing } from "./flights";
import { placing } from "./placing";
import type { SeatProps } from "./seat";
import { Streak, streakOf } from "./streak";

/** One of this player's circles while bets are open: tap it to choose it, or its cross to give it up. */
export function Circle({ session, seat }: SeatProps): JSX.Element {
  const { betting, own, table } = session;
  const wager = betting.current().get(seat.seat) ?? NO_WAGER;
  const selected = betting.selected();
  const chosen = selected?.seat === seat.seat;
  return (
    <div class={`circle-spot ${lookClass(seat)}`}>
      <div class="main-circle" {...landing({ seat: seat.seat, place: "bet" })}>
        <Button
          class="circle"
          label={text.seats.circle({ seat: seat.seat + 1, chips: wager.bet })}
          keys={[KEYS.circles[own.seats.findIndex((mine) => mine.seat === seat.seat)]]}
          pressed={chosen && selected.place === "bet"}
          onPress={() => betting.select(seat.seat)}
        >
          {wager.bet > 0 && <ChipStack amount={wager.bet} owner={seat} />}
          {wager.bet > 0 ? <b>{format.number(wager.bet)}</b> : text.seats.empty}
        </Button>
        <Streak wins={streakOf(seat, own.seats)} />
        {!own.heat && (
          <Button
            class="leave"
            label={text.seats.leave({ seat: seat.seat + 1 })}
            keys={chosen ? KEYS.leaveSeat : undefined}
            busy={session.seatsLocked}
            onPress={() => session.leaveSeat(seat.seat)}
          >
            <Icon name="close" />
          </Button>
        )}
      </div>
      {table.rule_values.side_bets && (
        <div class="side-circles">
          {SIDE_KINDS.map((kind) => (
            <SideCircle key={kind} session={session} seat={seat} kind={kind} stake={wager[kind]} />
          ))}
        </div>
      )}
    </div>
  );
}

/** A tap adds the smallest chip and chooses the circle, so that the tray's chips and Clear reach it too. */
function SideCircle({
  session,
  seat: { seat },
  kind,
  stake,
}: SeatProps & { kind: SideKind; stake: number }): JSX.Element {
  const { betting } = session;
  const target = { seat, place: kind };
  const selected = betting.selected();
  const chosen = selected?.seat === seat;
  const bets = betting.withChip(CHIPS[0], target);
  const keys = chosen ? [KEYS.sideBets[SIDE_KINDS.indexOf(kind)]] : [];
  // The stake stands outside the button, since a button whose name changes under a finger ignores the next taps.
  return (
    <span class={classes("side-circle", stake > 0 && "staked")} {...landing(target)}>
      <Button
        class="side-ring"
        label={text.sideBets.circle({ seat: seat + 1, bet: text.sideNames[kind] })}
        pressed={chosen && selected.place === kind}
        {...placing(session, bets, keys, () => {
          void betting.place(bets);
          betting.select(seat, kind);
        })}
      >
        <Fitted room={4.2} words={text.sideNames[kind]} />
      </Button>
      <b aria-live="polite">{stake > 0 && format.number(stake)}</b>
    </span>
  );
}
