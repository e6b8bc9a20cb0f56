import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { follow, wayBack } from "../router";
import { Fan } from "../table/cards";
import { Total } from "../table/hand";
import { text } from "../text/later";
import { Button } from "../ui/button";
import { Icon } from "../ui/icon";
import { KEYS } from "../ui/keys";
import { Page } from "../ui/page";
import { endOffer } from "./offer";

interface FigureProps {
  cards: (string | undefined)[];
  total?: number;
  children: ComponentChildren;
}

function Figure({ cards, total, children }: FigureProps): JSX.Element {
  return (
    <figure>
      <div class="hand">
        <Fan cards={cards} />
        <span class="tags">
          <Total total={total} />
        </span>
      </div>
      <figcaption>{children}</figcaption>
    </figure>
  );
}

function MoveName({ move }: { move: "hit" | "stand" }): JSX.Element {
  return (
    <b class={`sample ${move}`}>
      <Icon name={move} /> {text.moves[move]}
    </b>
  );
}

function picturesOf({ captions }: typeof text.lesson): JSX.Element[] {
  return [
    <>
      <Figure cards={["AS", "9H"]} total={20}>
        {captions.near}
      </Figure>
      <Figure cards={["KC", "6D", "8S"]} total={24}>
        {captions.over}
      </Figure>
    </>,
    <>
      <Figure cards={["5H", "4C"]} total={9}>
        <MoveName move="hit" /> {captions.hit}
      </Figure>
      <Figure cards={["QS", "9D"]} total={19}>
        <MoveName move="stand" /> {captions.stand}
      </Figure>
    </>,
    <>
      <Figure cards={["8C", undefined]}>{captions.hidden}</Figure>
      <Figure cards={["8C", "5H", "4S"]} total={17}>
        {captions.stops}
      </Figure>
    </>,
  ];
}

export function Pictures({ done }: { done: () => void }): JSX.Element {
  const step = useSignal(0);
  const words = text.lesson;
  const [title, body] = words.cards[step.value] ?? [];
  const last = step.value === words.cards.length - 1;
  const skip = (
    <a class="link" href={wayBack().href} onClickCapture={endOffer} onClick={follow}>
      {words.skip}
    </a>
  );
  return (
    <Page title={words.title} class="lesson" action={skip}>
      <section aria-live="polite">
        <small>{words.step(step.value + 1, words.cards.length)}</small>
        <h2>{title}</h2>
        <div class="picture">{picturesOf(words)[step.value]}</div>
        <p>{body}</p>
      </section>
      <div class="actions">
        <Button off={step.value === 0} onPress={() => step.value--}>
          {words.back}
        </Button>
        <Button class="button primary" keys={KEYS.go} onPress={() => (last ? done() : step.value++)}>
          {last ? words.tryIt : words.next}
        </Button>
      </div>
    </Page>
  );
}
