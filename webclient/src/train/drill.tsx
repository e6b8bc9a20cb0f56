import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { CountGuess, GuessGrade } from "../count/guess";
import { runningCount, tagOf } from "../count/hi-lo";
import { Tags } from "../count/tags";
import { DECK } from "../fair/deck";
import { stayAside } from "../game/live";
import { drillLength, drillSpeed } from "../settings";
import { Fan } from "../table/cards";
import { text } from "../text";
import { format } from "../text/format";
import { Button } from "../ui/button";
import { Choice } from "../ui/fields";
import { KEYS } from "../ui/keys";
import { setTo } from "../ui/set-to";

/** How long each card shows. With none, it waits for a tap. */
const CARD_MS: Record<string, number | undefined> = { tap: undefined, slow: 2000, steady: 1200, fast: 700, blur: 400 };
/** A whole deck would always come to 0. */
const LENGTHS = ["10", "20", "40"];

function fromShuffledDeck(count: number): string[] {
  const deck = [...DECK];
  return Array.from({ length: count }, () => deck.splice(Math.floor(Math.random() * deck.length), 1)).flat();
}

/** Shows cards one by one, and then asks for their running count. */
export function CountingDrill(): JSX.Element {
  const cards = useSignal<string[]>([]);
  const at = useSignal(0);
  const guess = useSignal<number | undefined>(undefined);
  const start = (): void => {
    stayAside();
    cards.value = fromShuffledDeck(Number(drillLength.value));
    at.value = 0;
    guess.value = undefined;
  };
  const card = cards.value[at.value];
  if (card)
    return (
      <Run
        card={card}
        place={text.train.drill.place({ card: at.value + 1, cards: cards.value.length })}
        next={() => at.value++}
      >
        <Button onPress={() => setTo(cards)([])}>{text.train.drill.stop}</Button>
      </Run>
    );
  if (cards.value.length > 0 && guess.value === undefined) return <CountGuess onGuess={setTo(guess)} />;
  return (
    <section>
      {guess.value === undefined ? (
        <p>{text.train.drill.how}</p>
      ) : (
        <GuessGrade guess={guess.value} count={runningCount(cards.value)} />
      )}
      <Tags />
      <Choice
        legend={text.train.drill.speed}
        chosen={drillSpeed}
        options={Object.entries(CARD_MS).map(([value, ms]) => ({
          value,
          label: ms ? text.seconds({ seconds: ms / 1000 }) : text.train.drill.myTap,
        }))}
      />
      <Choice
        legend={text.train.drill.length}
        chosen={drillLength}
        options={LENGTHS.map((value) => ({ value, label: value }))}
      />
      <Button class="button primary" keys={KEYS.go} onPress={start}>
        {guess.value === undefined ? text.train.drill.start : text.train.drill.again}
      </Button>
      {guess.value !== undefined && <Workings cards={cards.value} />}
    </section>
  );
}

interface RunProps {
  card: string;
  place: string;
  next: () => void;
  children: JSX.Element;
}

function Run({ card, place, next, children }: RunProps): JSX.Element {
  const ms = CARD_MS[drillSpeed.value];
  useEffect(() => {
    const timer = ms && setTimeout(next, ms);
    return () => clearTimeout(timer);
  }, [card, ms]);
  return (
    <div class="flashcard run">
      <div class="cloth" aria-live="assertive">
        <Fan key={card} cards={[card]} />
      </div>
      <p>{place}</p>
      {!ms && (
        <Button class="button primary" keys={KEYS.go} onPress={next}>
          {text.train.next}
        </Button>
      )}
      {children}
    </div>
  );
}

/** Each card with the count so far, to find where one slipped. */
function Workings({ cards }: { cards: string[] }): JSX.Element {
  return (
    <ol class="tallied" aria-label={text.train.drill.workings}>
      {cards.map((card, i) => (
        <li key={card}>
          <Fan cards={[card]} />
          <small>{format.signed(tagOf(card))}</small>
          <b>{format.signed(runningCount(cards.slice(0, i + 1)))}</b>
        </li>
      ))}
    </ol>
  );
}
