import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { live } from "../game/live";
import { mySeats } from "../game/seats";
import { asPlayer } from "../net/api";
import { go, route, TOURNAMENT_PATH, tablePath } from "../router";
import { entered, usheredTo } from "../settings";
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

/** Whether the player's own chips are in a hand, which they must not be taken away from. */
function inOwnHand(): boolean {
  const state = live.peek()?.pacer.view.peek()?.state;
  return state !== undefined && !state.heat && mySeats(state).some((seat) => seat.hands.length > 0);
}

/** Takes an entrant to each of their tables once, and to the podium. The host's and the big screen's pages stay. */
function usher(now: Tournament): void {
  const wasIn = entered.value;
  entered.value = myEntry(now) !== undefined && now.status !== "finished";
  if (/^\/(host|tv)/.test(route.value.path)) return;
  const code = myTable(now)?.code;
  if (code && inOwnHand()) return;
  if (code && code !== usheredTo.value) {
    usheredTo.value = code;
    if (route.value.table !== code || !route.value.atTable) go(tablePath(code));
  } else if (wasIn && now.status === "finished" && route.value.path !== TOURNAMENT_PATH) {
    go(TOURNAMENT_PATH, { leaveTable: true });
  }
}

async function ask(path: string, init?: RequestInit): Promise<Tournament> {
  const number = ++asked;
  const now = await asPlayer<Tournament>(path, init);
  if (number === asked || init) {
    tournament.value = now;
    usher(now);
  }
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
