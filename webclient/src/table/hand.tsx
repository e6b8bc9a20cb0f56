import type { JSX } from "preact";
import type { Hand, Position, Spot } from "../game/scene";
import type { Session } from "../game/session";
import { text } from "../text";
import { classes } from "../ui/classes";
import { toneOf } from "../ui/tone";
import { Fan } from "./cards";
import { handInFocus } from "./seat";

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

interface HandProps {
  session: Session;
  hand: Hand;
  position: Position;
}

export function HandOnFelt({ session, hand, position }: HandProps): JSX.Element {
  const verdict = verdictOf(hand);
  const tone = toneOf(hand.net) ?? (hand.blackjack ? "won" : "lost");
  const active = handInFocus(session, position.seat) === position.hand;
  return (
    <div
      class={classes("hand", active && "active", isLong(hand) && "long", hand.blackjack && "natural", toneOf(hand.net))}
      aria-current={active || undefined}
    >
      <Fan cards={hand.cards} arrivesInMs={hand.flightMs && hand.flightMs * session.view.tempo} />
      <span class="tags">
        <Total total={hand.total} soft={hand.soft} />
        {verdict && <span class={`verdict ${tone}`}>{verdict}</span>}
      </span>
    </div>
  );
}

export function Hands({ session, spot }: { session: Session; spot: Spot }): JSX.Element {
  return (
    <div class={classes("hands", spot.hands.length > 1 && "split")} style={{ "--hands": spot.hands.length }}>
      {spot.hands.map((hand, i) => (
        <HandOnFelt key={i} hand={hand} position={{ seat: spot.seat, hand: i }} session={session} />
      ))}
    </div>
  );
}
