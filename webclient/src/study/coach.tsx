import type { JSX } from "preact";
import { text } from "../text";
import { say } from "../text/phrases";
import type { Verdict } from "../wire.gen";
import { aboutHand, costOf, departureIn, gainOf, mistakeIn } from "./wording";

interface Props {
  verdict: Verdict | undefined;
  /** How many seats the player had. */
  seats: number;
}

/** The coach's one line on a round: its first mistake, or else a move that beat the chart, or that all was right. */
export function CoachLine({ verdict, seats }: Props): JSX.Element | null {
  if (!verdict) return null;
  const { mistakes: [mistake] = [], departures = [] } = verdict;
  const told = mistake ?? departures.find(({ played, better }) => played === better) ?? departures[0];
  if (!told) return <p class="coach">{verdict.decisions > 0 ? text.coach.right : text.coach.nothing}</p>;
  return (
    <p class="coach" role="status">
      <b>{aboutHand(mistake ? mistakeIn(told) : departureIn(told), told, seats > 1)}</b>{" "}
      {say(told.why_phrase, told.why)} {mistake ? costOf(told) : gainOf(told)}
    </p>
  );
}
