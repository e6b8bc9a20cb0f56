import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { CardBack } from "../art/card";
import { cardsIn, DECK, FULL_SHOE } from "../fair/deck";
import type { Session } from "../game/session";
import { tabMemory } from "../memory";
import { quizOn } from "../settings";
import { text } from "../text";
import { Button } from "../ui/button";
import { classes } from "../ui/classes";
import { KEYS } from "../ui/keys";
import type { Result } from "../wire.gen";
import { show } from "./sheets";

/** A quiz follows one round in so many, by the seed, so that nobody sees it coming. */
const ROUNDS_PER_QUIZ = 4;

/** The cards that were gone at the last quiz that was answered. */
const lastQuiz = tabMemory<string>("quiz");
const quizzedOn = signal(lastQuiz.read());

export function endQuiz(gone: string): void {
  quizzedOn.value = gone;
  lastQuiz.write(gone);
}

/** The count is told between rounds alone, and a tournament has no help. */
function mayAskCount({ view: { state, movingMs }, table, sandbox, bigScreen }: Session): boolean {
  const between = state.phase === "betting" && movingMs === 0;
  return state.gone !== undefined && between && !table.tournament && !sandbox && !bigScreen;
}

/** The shoe, and beside one that lasts the tray that its cards go to. */
export function Shoe({ session }: { session: Session }): JSX.Element {
  const { gone } = session.view.state;
  const shoe = (
    <span class="shoe">
      <CardBack />
    </span>
  );
  if (gone === undefined) return shoe;
  const { decks, cut } = session.table.rule_values;
  const [cards, size] = [cardsIn(gone), decks * DECK.length];
  const tray = { gone: cards, cards: size };
  return (
    <div class={classes("lasting", cards === 0 && "shuffled")} style={{ "--gone": cards / size, "--cut": cut / 100 }}>
      {mayAskCount(session) ? (
        <Button class="discards" label={text.shoe.trayButton(tray)} onPress={show("count")} />
      ) : (
        <span class="discards" role="img" aria-label={text.shoe.tray(tray)} />
      )}
      {shoe}
      {cards === 0 && <b>{text.shoe.shuffled}</b>}
    </div>
  );
}

/** The settlement card's way to the count. */
export function CountLink({ session, result }: { session: Session; result: Result }): JSX.Element | null {
  if (!mayAskCount(session)) return null;
  const due = Number.parseInt(result.seed.slice(-1), 16) % ROUNDS_PER_QUIZ === 0;
  const quiz = quizOn.value && due && ![FULL_SHOE, quizzedOn.value].includes(session.view.state.gone);
  return (
    <Button class={classes("link count", quiz && "quiz")} keys={KEYS.count} onPress={show(quiz ? "quiz" : "count")}>
      {quiz ? text.shoe.quiz : text.shoe.ask}
    </Button>
  );
}
