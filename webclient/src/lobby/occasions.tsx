// The lobby's cards for a night and for a tournament.
import type { JSX } from "preact";
import { at } from "../base";
import { nightProgress } from "../night/wording";
import { follow, NIGHT_PATH, TOURNAMENT_PATH, tablePath } from "../router";
import { text } from "../text";
import { nameOf } from "../text/names";
import { myEntry, myTable, useTournament } from "../tournament/state";
import { invitationTo, tournamentProgress } from "../tournament/wording";
import type { NightBrief } from "../wire.gen";

interface Props {
  name: string;
  progress: string;
  href: string;
  /** Says where the card leads. */
  action: string;
}

function OccasionCard({ name, progress, href, action }: Props): JSX.Element {
  return (
    <a class="table-card tournament-card" href={href} onClick={follow}>
      <span class="about">
        <h3 dir="auto">{name}</h3>
        <span>{progress}</span>
      </span>
      <span class="mark">{action}</span>
    </a>
  );
}

export function NightCard({ now }: { now: NightBrief }): JSX.Element {
  const action = now.status === "finished" ? text.night.seePodium : text.night.standings;
  return <OccasionCard name={nameOf(now)} progress={nightProgress(now)} href={at(NIGHT_PATH)} action={action} />;
}

export function TournamentCard(): JSX.Element | null {
  const now = useTournament();
  if (!now) return null;
  const code = myTable(now)?.code;
  return (
    <OccasionCard
      name={nameOf(now)}
      progress={tournamentProgress(now)}
      href={code ? tablePath(code) : at(TOURNAMENT_PATH)}
      action={code ? text.tournament.toMyTable : invitationTo(now, myEntry(now) !== undefined)}
    />
  );
}
