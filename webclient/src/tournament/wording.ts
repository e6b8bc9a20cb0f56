// How a tournament stands, in words.
import { text } from "../text";
import { format } from "../text/format";
import { nameOf } from "../text/names";
import type { Heat, Tournament } from "../wire.gen";

export function winnersOf({ placed = [] }: Tournament): string[] {
  return placed.filter(({ place }) => place === 1).map(nameOf);
}

export function tournamentProgress(now: Tournament): string {
  const { status, paused, entrants = [], tables = [] } = now;
  if (status === "entering") return text.tournament.entering({ players: entrants.length });
  if (status === "finished") return text.tournament.wonBy({ names: winnersOf(now) });
  const stage = tables.length === 1 ? text.tournament.final : text.tournament.qualifying({ tables: tables.length });
  return format.facts(paused && text.tournament.paused, stage);
}

/** What a link to the tournament's page offers. */
export function invitationTo({ status }: Tournament, entered: boolean): string {
  if (status === "entering") return entered ? text.tournament.youAreIn : text.tournament.enter;
  return status === "running" ? text.tournament.standings : text.tournament.podium;
}

export function handOf({ hand, hands, extra, over }: Heat): string {
  if (over) return text.tournament.finished;
  return extra ? text.tournament.extraHand({ hand: extra }) : text.tournament.hand({ hand, hands });
}
