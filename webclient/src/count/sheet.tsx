import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { cardsIn, FULL_SHOE } from "../fair/deck";
import { tooFewFor } from "../fair/tally";
import type { Session } from "../game/session";
import { quizOn } from "../settings";
import { Figures } from "../study/figures";
import { show } from "../table/sheets";
import { text } from "../text";
import { format } from "../text/format";
import { Toggle } from "../ui/fields";
import { setTo } from "../ui/set-to";
import { Sheet } from "../ui/sheet";
import { CountGuess, GuessGrade } from "./guess";
import { countOf } from "./hi-lo";
import { endQuiz } from "./quiz";
import { Tags } from "./tags";

/** The count after the last round. In a quiz the player gives theirs first. */
export function CountSheet({ session, quiz }: { session: Session; quiz: boolean }): JSX.Element {
  // It stays as it was asked for, whatever the others play meanwhile.
  const gone = useMemo(() => session.view.state.gone ?? FULL_SHOE, [session]);
  const guess = useSignal<number | undefined>(undefined);
  const rules = session.table.rule_values;
  const seats = session.view.state.seats.filter((seat) => !seat.sitting_out).length;
  const count = countOf(gone, rules.decks);
  const answer = (running: number): void => {
    guess.value = running;
    endQuiz(gone);
  };
  return (
    <Sheet title={text.count.title} onClose={show(undefined)}>
      {quiz && guess.value === undefined ? (
        <CountGuess onGuess={answer} />
      ) : (
        <>
          {guess.value !== undefined && <GuessGrade guess={guess.value} count={count.running} />}
          <Figures
            class="figures counts"
            figures={[
              [text.count.running, format.signed(count.running)],
              [text.count.decksLeft, format.fixed(count.decksLeft, 1)],
              [text.count.trueCount, format.signed(count.true, 1)],
            ]}
          />
        </>
      )}
      <div class="prose">
        {tooFewFor(gone, rules, seats) && <p class="warning">{text.count.tooFew({ seats })}</p>}
        <p>
          {gone === FULL_SHOE ? text.count.justShuffled : text.count.gone({ cards: cardsIn(gone), decks: rules.decks })}{" "}
          {text.count.nextShuffle({ cut: format.percent(rules.cut) })}
        </p>
        <Tags />
        <p>{text.count.how}</p>
      </div>
      <Toggle label={text.count.quizMe} hint={text.count.quizHint} on={quizOn.value} onChange={setTo(quizOn)} />
    </Sheet>
  );
}
