import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { text } from "../text";
import { format } from "../text/format";
import { Button } from "../ui/button";
import { KEYS } from "../ui/keys";
import { setTo } from "../ui/set-to";

/** Asks for a running count with buttons, since a phone's number pad may have no minus. */
export function CountGuess({ onGuess }: { onGuess: (count: number) => void }): JSX.Element {
  const guess = useSignal(0);
  return (
    <div class="guess">
      <h3>{text.count.question}</h3>
      <Button label={text.count.lower} keys={["-", "ArrowDown"]} onPress={() => setTo(guess)(guess.value - 1)}>
        −
      </Button>
      <output>{format.signed(guess.value)}</output>
      <Button label={text.count.higher} keys={["+", "ArrowUp"]} onPress={() => setTo(guess)(guess.value + 1)}>
        +
      </Button>
      <Button class="button primary" keys={KEYS.go} onPress={() => onGuess(guess.value)}>
        {text.count.check}
      </Button>
    </div>
  );
}

export function GuessGrade({ guess, count }: { guess: number; count: number }): JSX.Element {
  return (
    <p class={`marked-as ${guess === count ? "right" : "wrong"}`} role="status">
      {guess === count
        ? text.count.right({ count: format.signed(count) })
        : text.count.wrong({ count: format.signed(count), guess: format.signed(guess) })}
    </p>
  );
}
