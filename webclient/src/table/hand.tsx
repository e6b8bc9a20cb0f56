import type { JSX } from "preact";
import type { Hand, Position } from "../game/scene";
import type { Session } from "../game/session";
import { text } from "../text";
import { classes } from "../ui/classes";
import { toneOf } from "../ui/tone";
import { Fan } from "./cards";
import { handInFocus, type SeatProps, spotOf } from "./seat";

export function Total({ total, soft }: Pick<Hand, "total" | "soft">): JSX.Element | null {
  if (total === undefined) return null;
  return <b class={classes("total", total > 21 && "over")}>{soft ? `${total - 10} / ${total}` : total}</b>;
}

/** What is already sure of a hand, in a word. */
export function verdictOf({ outcome, blackjack, total = 0 }: Hand): string | undefined {
  const sure = outcome ?? (blackjack ? "blackjack" : total > 21 ? "bust" : undefined);
  return sure && text.outcomes[sure];
}

export function isLong({ cards }: Hand): boolean {
  return cards.length > 4;
}

export interface HandProps {
  hand: Hand;
  active: boolean;
  arrivesInMs?: number;
}

export function handOf(session: Session, hand: Hand, position: Position): HandProps {
  const active = handInFocus(session, position.seat) === position.hand;
  return { hand, active, arrivesInMs: hand.flightMs && hand.flightMs * session.view.tempo };
}

/** A seat's hands, if it has any on the felt. */
export function handsOf(props: SeatProps): HandProps[] | undefined {
  return spotOf(props)?.hands.map((hand, i) => handOf(props.session, hand, { seat: props.seat.seat, hand: i }));
}

export function HandOnFelt({ hand, active, arrivesInMs }: HandProps): JSX.Element {
  const verdict = verdictOf(hand);
  const tone = toneOf(hand.net) ?? (hand.blackjack ? "won" : "lost");
  return (
    <div
      class={classes("hand", active && "active", isLong(hand) && "long", hand.blackjack && "natural", toneOf(hand.net))}
      aria-current={active || undefined}
    >
      <Fan cards={hand.cards} arrivesInMs={arrivesInMs} />
      <span class="tags">
        <Total total={hand.total} soft={hand.soft} />
        {verdict && <span class={`verdict ${tone}`}>{verdict}</span>}
      </span>
    </div>
  );
}

export function Hands({ hands }: { hands: HandProps[] }): JSX.Element {
  return (
    <div class={classes("hands", hands.length > 1 && "split")} style={{ "--hands": hands.length }}>
      {hands.map((hand, i) => (
        <HandOnFelt key={i} {...hand} />
      ))}
    </div>
  );
}
