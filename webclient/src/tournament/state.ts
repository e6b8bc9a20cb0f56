import { computed, effect, signal, untracked } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { forgetVisitor } from "../game/identity";
import { live } from "../game/live";
import { asPlayer } from "../net/api";
import { barred } from "../net/http";
import { entered, newsDismissed } from "../settings";
import type { Entrant, Entry, Tournament, TournamentTable } from "../wire.gen";

const REFRESH_MS = 1500;

/** The server's tournament. It is kept fresh while a page shows it, wherever an entrant goes, and when a table tells of a change. */
export const tournament = signal<Tournament | undefined>(undefined);

/** How many components show the tournament. */
let viewers = 0;
/** Numbers the requests, since only the latest one's answer is up to date. */
let latestRequest = 0;

export function myEntry({ entrants, you }: Tournament): Entrant | undefined {
  return entrants?.find(({ player }) => player === you);
}

export function myTable({ tables, you }: Tournament): TournamentTable | undefined {
  return tables?.find(({ standings }) => standings.some(({ player }) => player === you));
}

async function fetchTournament(path: string, init?: RequestInit): Promise<Tournament> {
  const request = ++latestRequest;
  const now = await asPlayer<Tournament>(path, init);
  if (!now.visitor) forgetVisitor();
  if (request === latestRequest || init) tournament.value = now;
  if (newsDismissed.value !== now.status) newsDismissed.value = "";
  return now;
}

export function enterTournament(name: string): Promise<Tournament> {
  return fetchTournament("tournament/entry", { method: "PUT", body: JSON.stringify({ name } satisfies Entry) });
}

export function withdraw(): Promise<Tournament> {
  return fetchTournament("tournament/entry", { method: "DELETE" });
}

/** Whether it has yet to be asked for, or the player's table knows better. */
const outOfDate = computed(() => {
  const state = live.value?.pacer.view.value?.state;
  const now = tournament.value;
  return !now || (state !== undefined && ((state.tournament ?? "none") !== now.status || state.you.player !== now.you));
});

let refreshing = false;

async function refresh(): Promise<void> {
  if (refreshing || document.hidden || barred.value || !(viewers > 0 || entered.value || outOfDate.value)) return;
  refreshing = true;
  await fetchTournament("tournament").catch(() => undefined); // The next refresh tries again.
  refreshing = false;
}

export function followTournament(): void {
  setInterval(refresh, REFRESH_MS);
  document.addEventListener("visibilitychange", refresh);
  effect(() => {
    if (outOfDate.value) untracked(() => void refresh());
  });
}

/** The tournament, if there is one. */
export function useTournament(): Tournament | undefined {
  useEffect(() => {
    viewers++;
    void refresh();
    return () => {
      viewers--;
    };
  }, []);
  return tournament.value?.status === "none" ? undefined : tournament.value;
}
