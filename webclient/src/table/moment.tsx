import type { JSX } from "preact";
import type { Celebration } from "../game/celebration";
import { CHIPS } from "../game/chips";
import { text } from "../text";

const SPARKS = { blackjack: 12, jackpot: 28 };

/** A fanfare over the felt. It takes no tap, and the live region says the same. */
export function Fanfare({ celebration }: { celebration: Celebration }): JSX.Element | null {
  const moment = celebration.moment.value;
  if (!moment) return null;
  const sparks = SPARKS[moment.kind];
  return (
    <div class={`moment ${moment.kind}`} aria-hidden="true">
      {Array.from({ length: sparks }, (_, i) => (
        <i key={i} class={`chip chip-${CHIPS[i % CHIPS.length]}`} style={{ "--turn": i / sparks, "--wave": i % 3 }} />
      ))}
      <p>
        <b>{text.moment[moment.kind]}</b>
        {moment.detail}
      </p>
    </div>
  );
}
