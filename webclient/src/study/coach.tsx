import type { JSX } from "preact";
import { text } from "../text";
import type { Verdict } from "../wire.gen";

interface Props {
  verdict: Verdict | undefined;
  /** How many seats the player had. */
  seats: number;
}

/** The coach's one line on a round: its first mistake, or that there was none. */
export function CoachLine({ verdict, seats }: Props): JSX.Element | null {
  if (!verdict) return null;
  const [first] = verdict.mistakes ?? [];
  if (!first) return <p class="coach">{verdict.decisions > 0 ? text.coach.right : text.coach.nothing}</p>;
  return (
    <p class="coach" role="status">
      <b>{text.coach.whichHand(first, seats > 1) + text.coach.mistake(first)}</b> {first.why} {text.coach.cost(first)}
    </p>
  );
}
