import type { JSX } from "preact";
import type { Move } from "../game/moves";
import { Fan } from "../table/cards";
import { Total } from "../table/hand";
import { text } from "../text";
import { format } from "../text/format";
import { rankOf } from "../text/names";
import { say } from "../text/phrases";
import { Button } from "../ui/button";
import { classes } from "../ui/classes";
import { KEYS } from "../ui/keys";
import { Pending } from "../ui/pending";
import type { Answer, Flashcard } from "../wire.gen";
import type { Trainer } from "./trainer";

const ALWAYS_SHOWN: Move[] = ["hit", "stand", "double", "split"];

export function Flashcards({ trainer }: { trainer: Trainer }): JSX.Element {
  const [card, chosen] = [trainer.card.value, trainer.answer.value];
  if (!card)
    return (
      <Pending trouble={trainer.trouble.value} retry={() => trainer.next()}>
        {text.chart.solving}
      </Pending>
    );
  const answerTo = (move: Move): Answer | undefined => card.answers.find((answer) => answer.move === move);
  const { right, cards } = trainer.score.value;
  return (
    <div class="flashcard">
      <div class="cloth" aria-live="polite" aria-atomic="true">
        <figure>
          <Fan cards={[card.up]} />
          <figcaption>{text.dealer}</figcaption>
        </figure>
        <figure>
          <Fan cards={card.cards} />
          <figcaption>
            {text.you} <Total {...card} />
          </figcaption>
        </figure>
      </div>
      <div class="answers">
        {[...ALWAYS_SHOWN, ...(answerTo("surrender") ? ["surrender" as const] : [])].map((move) => {
          const answer = answerTo(move);
          return (
            <Button
              key={move}
              class={classes(`button move ${move}`, chosen && (answer?.right ? "right" : "wrong"))}
              keys={KEYS[move]}
              subject={`${card.cards} ${card.up}`}
              off={!answer}
              busy={chosen !== undefined}
              pressed={chosen && chosen === answer}
              onPress={() => answer && trainer.choose(answer)}
            >
              {text.moves[move]} {chosen && answer && <b>{format.signed(100 * answer.value, 1)}</b>}
            </Button>
          );
        })}
      </div>
      <div class="explanation" role="status">
        {chosen ? <Explanation card={card} chosen={chosen} /> : <p>{text.train.prompt}</p>}
      </div>
      <Button class="button primary" keys={KEYS.go} off={!chosen} onPress={() => trainer.next()}>
        {text.train.next} {cards > 0 && <small>{text.practice.score({ right, hands: cards })}</small>}
      </Button>
    </div>
  );
}

function Explanation({ card, chosen }: { card: Flashcard; chosen: Answer }): JSX.Element {
  const best = card.answers[0]?.move ?? card.chart;
  const cards = card.cards.map(([letter = ""]) => rankOf(letter)).join();
  return (
    <>
      <p>
        <b class={`marked-as ${chosen.right ? "right" : "wrong"}`}>
          {chosen.right ? text.train.right : text.train.wrong({ chart: card.chart })}
        </b>{" "}
        {best !== card.chart && <b>{text.train.exception({ chart: card.chart, best, cards })}</b>}{" "}
        {say(chosen.why_phrase, chosen.why)}
      </p>
      <small>{text.train.values}</small>
    </>
  );
}
