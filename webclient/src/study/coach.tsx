import type { JSX } from "preact";
import { text } from "../text";
import type { Verdict } from "../wire.gen";

interface Props {
  verdict: Verdict | undefined;
  /** How many seats the player had. */
  seats: number;
}

/** The coach's one line on a round: its first mistake, or else a move that beat the chart, or that all was right. */
export function CoachLine({ verdict, seats }: Props): JSX.Element | null {
  if (!verdict) return null;
  const { coach } = text;
  const { mistakes: [mistake] = [], departures = [] } = verdict;
  const told = mistake ?? departures.find(({ played, better }) => played === better) ?? departures[0];
  if (!told) return <p class="coach">{verdict.decisions > 0 ? coach.right : coach.nothing}</p>;
  return (
    <p class="coach" role="status">
      <b>{coach.whichHand(told, seats > 1) + (mistake ? coach.mistake : coach.departure)(told)}</b> {told.why}{" "}
      {(mistake ? coach.cost : coach.gain)(told)}
    </p>
  );
}
