import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { text } from "../text/later";
import { Button } from "../ui/button";
import { setTo } from "../ui/fields";
import { KEYS } from "../ui/keys";
import { tagOf } from "./hi-lo";

/** Asks for a running count with buttons, since a phone's number pad may have no minus. */
export function CountGuess({ onGuess }: { onGuess: (count: number) => void }): JSX.Element {
  const guess = useSignal(0);
  const words = text.count;
  return (
    <div class="guess">
      <h3>{words.question}</h3>
      <Button label={words.lower} keys={["-", "ArrowDown"]} onPress={() => setTo(guess)(guess.value - 1)}>
        −
      </Button>
      <output>{text.signed(guess.value)}</output>
      <Button label={words.higher} keys={["+", "ArrowUp"]} onPress={() => setTo(guess)(guess.value + 1)}>
        +
      </Button>
      <Button class="button primary" keys={KEYS.go} onPress={() => onGuess(guess.value)}>
        {words.check}
      </Button>
    </div>
  );
}

export function GuessGrade({ guess, count }: { guess: number; count: number }): JSX.Element {
  return (
    <p class={`marked-as ${guess === count ? "right" : "wrong"}`} role="status">
      {guess === count ? text.count.right(count) : text.count.wrong(guess, count)}
    </p>
  );
}

/** The whole of Hi-Lo. */
export function Tags(): JSX.Element {
  return (
    <dl class="hi-lo">
      {Object.entries(text.count.groups).map(([rank, name]) => (
        <div key={rank}>
          <dt>{name}</dt>
          <dd>{text.signed(tagOf(rank))}</dd>
        </div>
      ))}
    </dl>
  );
}
