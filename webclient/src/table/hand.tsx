import type { JSX } from "preact";
import type { View } from "../game/pacer";
import { type Hand, type Position, type Spot, samePosition } from "../game/scene";
import { text } from "../text";
import { classes } from "../ui/classes";
import { Fan } from "./cards";

export function toneOf(net: number | undefined): string | undefined {
  if (net === undefined) return undefined;
  return net > 0 ? "won" : net < 0 ? "lost" : "even";
}

export function Total({ total, soft }: Pick<Hand, "total" | "soft">): JSX.Element | null {
  if (total === undefined) return null;
  return <b class={classes("total", total > 21 && "over")}>{soft ? `${total - 10} / ${total}` : total}</b>;
}

/** What is already sure of a hand, in a word. */
function verdictOf({ outcome, blackjack, total = 0 }: Hand): string | undefined {
  const sure = outcome ?? (blackjack ? "blackjack" : total > 21 ? "bust" : undefined);
  return sure && text.outcomes[sure];
}

export function HandOnFelt({ hand, position, view }: { hand: Hand; position: Position; view: View }): JSX.Element {
  const verdict = verdictOf(hand);
  const tone = toneOf(hand.net) ?? (hand.blackjack ? "won" : "lost");
  const active = samePosition(view.scene.focus, position);
  return (
    <div
      class={classes(
        "hand",
        active && "active",
        hand.cards.length > 4 && "long",
        hand.blackjack && "natural",
        toneOf(hand.net),
      )}
      aria-current={active || undefined}
    >
      <Fan cards={hand.cards} arrivesInMs={samePosition(view.scene.flying, position) ? view.movingMs : undefined} />
      <span class="tags">
        <Total total={hand.total} soft={hand.soft} />
        {verdict && <span class={`verdict ${tone}`}>{verdict}</span>}
      </span>
    </div>
  );
}

export function Hands({ spot, view }: { spot: Spot; view: View }): JSX.Element {
  return (
    <div class={classes("hands", spot.hands.length > 1 && "split")} style={{ "--hands": spot.hands.length }}>
      {spot.hands.map((hand, i) => (
        <HandOnFelt key={i} hand={hand} position={{ seat: spot.seat, hand: i }} view={view} />
      ))}
    </div>
  );
}
