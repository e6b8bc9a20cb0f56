import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { asPlayer } from "../net/api";
import { entered } from "../settings";
import type { Entrant, Entry, Tournament, TournamentTable } from "../wire.gen";

const REFRESH_MS = 1500;

/** The server's tournament. It is kept fresh while a page shows it, and wherever an entrant goes. */
export const tournament = signal<Tournament | undefined>(undefined);

let showing = 0;
let asked = 0;

export function myEntry({ entrants, you }: Tournament): Entrant | undefined {
  return entrants?.find(({ player }) => player === you);
}

export function myTable({ tables, you }: Tournament): TournamentTable | undefined {
  return tables?.find(({ standings }) => standings.some(({ player }) => player === you));
}

async function ask(path: string, init?: RequestInit): Promise<Tournament> {
  const number = ++asked;
  const now = await asPlayer<Tournament>(path, init);
  if (number === asked || init) tournament.value = now;
  return now;
}

export function enterTournament(name: string): Promise<Tournament> {
  return ask("tournament/entry", { method: "PUT", body: JSON.stringify({ name } satisfies Entry) });
}

export function withdraw(): Promise<Tournament> {
  return ask("tournament/entry", { method: "DELETE" });
}

let refreshing = false;

async function refresh(): Promise<void> {
  if (refreshing || document.hidden || !(showing > 0 || entered.value)) return;
  refreshing = true;
  await ask("tournament").catch(() => undefined); // The next refresh tries again.
  refreshing = false;
}

export function followTournament(): void {
  setInterval(refresh, REFRESH_MS);
  document.addEventListener("visibilitychange", refresh);
  void refresh();
}

/** The tournament, if there is one. */
export function useTournament(): Tournament | undefined {
  useEffect(() => {
    showing++;
    void refresh();
    return () => {
      showing--;
    };
  }, []);
  return tournament.value?.status === "none" ? undefined : tournament.value;
}
