import type { JSX } from "preact";
import { CHIPS } from "../game/chips";
import type { Moment } from "../game/cues";
import { text } from "../text";

const SPARKS = { blackjack: 12, jackpot: 28 };

/** A fanfare over the felt. It takes no tap, and the live region says the same. */
export function Fanfare({ moment }: { moment: Moment }): JSX.Element {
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
