import type { JSX } from "preact";
import { at } from "../base";
import { mySeats } from "../game/seats";
import type { Session } from "../game/session";
import { follow, LEARN_PATH } from "../router";
import { hintsSeen } from "../settings";
import { text } from "../text";

/** Whoever has seen no hint has not played, and has neither taken the lesson nor skipped it. */
function isNewcomer(): boolean {
  return hintsSeen.value === "";
}

export function endOffer(): void {
  if (hintsSeen.peek() === "") hintsSeen.value = "lesson";
}

/** Offers a newcomer the first minute from a page, where nobody is waiting for them. */
export function LessonLink(): JSX.Element | null {
  if (!isNewcomer()) return null;
  return (
    <a class="link" href={at(LEARN_PATH)} onClick={follow}>
      {text.lesson.ask} {text.lesson.offer}
    </a>
  );
}

/** Offers it at a table, while they can leave without holding up a round. */
export function LessonOffer({ session }: { session: Session }): JSX.Element | null {
  const { state } = session.view;
  const committed = mySeats(state).some((seat) => seat.ready || seat.hands.length > 0);
  const mustPlay = state.heat || state.night_table?.last_hands;
  if (!isNewcomer() || session.sandbox || committed || mustPlay) return null;
  return (
    <a class="offer" href={at(LEARN_PATH)} onClick={follow}>
      <b>{text.lesson.ask}</b> {text.lesson.offer}
    </a>
  );
}
