import type { JSX } from "preact";
import { CardBack } from "../art/card";
import { isQuizDue } from "../count/quiz";
import { cardsIn, DECK } from "../fair/deck";
import type { Session } from "../game/session";
import { text } from "../text";
import { Button } from "../ui/button";
import { classes } from "../ui/classes";
import { KEYS } from "../ui/keys";
import type { Result } from "../wire.gen";
import { showLater } from "./later";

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
        <Button class="discards" label={text.shoe.trayButton(tray)} onPress={showLater("count")} />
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
  const quiz = isQuizDue(result, session.view.state.gone);
  return (
    <Button
      class={classes("link count", quiz && "quiz")}
      keys={KEYS.count}
      onPress={showLater(quiz ? "quiz" : "count")}
    >
      {quiz ? text.shoe.quiz : text.shoe.ask}
    </Button>
  );
}
