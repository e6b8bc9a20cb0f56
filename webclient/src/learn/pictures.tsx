import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { follow, wayBack } from "../router";
import { Fan } from "../table/cards";
import { Total } from "../table/hand";
import { text } from "../text";
import type { Tag } from "../text/message";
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

function asButton(move: "hit" | "stand"): Tag {
  return (words) => (
    <b class={`sample ${move}`}>
      <Icon name={move} /> {words}
    </b>
  );
}

function pictures(): JSX.Element[] {
  return [
    <>
      <Figure cards={["AS", "9H"]} total={20}>
        {text.lesson.captions.near}
      </Figure>
      <Figure cards={["KC", "6D", "8S"]} total={24}>
        {text.lesson.captions.over}
      </Figure>
    </>,
    <>
      <Figure cards={["5H", "4C"]} total={9}>
        {text.lesson.captions.hit({ move: asButton("hit") })}
      </Figure>
      <Figure cards={["QS", "9D"]} total={19}>
        {text.lesson.captions.stand({ move: asButton("stand") })}
      </Figure>
    </>,
    <>
      <Figure cards={["8C", undefined]}>{text.lesson.captions.hidden}</Figure>
      <Figure cards={["8C", "5H", "4S"]} total={17}>
        {text.lesson.captions.stops}
      </Figure>
    </>,
  ];
}

export function Pictures({ done }: { done: () => void }): JSX.Element {
  const step = useSignal(0);
  const cards = Object.values(text.lesson.cards);
  const { title, body } = cards[step.value] ?? {};
  const last = step.value === cards.length - 1;
  const skip = (
    <a class="link" href={wayBack().href} onClickCapture={endOffer} onClick={follow}>
      {text.lesson.skip}
    </a>
  );
  return (
    <Page title={text.lesson.title} class="lesson" action={skip}>
      <section aria-live="polite">
        <small>{text.lesson.step({ step: step.value + 1, steps: cards.length })}</small>
        <h2>{title}</h2>
        <div class="picture">{pictures()[step.value]}</div>
        <p>{body}</p>
      </section>
      <div class="actions">
        <Button off={step.value === 0} onPress={() => step.value--}>
          {text.lesson.back}
        </Button>
        <Button class="button primary" keys={KEYS.go} onPress={() => (last ? done() : step.value++)}>
          {last ? text.lesson.tryIt : text.lesson.next}
        </Button>
      </div>
    </Page>
  );
}
