import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { live } from "../game/live";
import { mySeats } from "../game/seats";
import { asPlayer } from "../net/api";
import { go, route, TOURNAMENT_PATH, tablePath } from "../router";
import { entered, usheredTo } from "../settings";
import { text } from "../text";
import { toast } from "../ui/toast";
import type { Entrant, Entry, State, Tournament, TournamentTable } from "../wire.gen";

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

/** The table that the player is at, unless it is a tournament's. */
function ordinaryTable(): State | undefined {
  const session = live.peek();
  const state = session?.ended ? undefined : session?.pacer.view.peek()?.state;
  return state?.heat ? undefined : state;
}

/**
 * Takes an entrant to each of their tables once, but not out of a hand for their own chips,
 * and to the podium, but not from an ordinary table. The host's and the big screen's pages stay.
 */
function usher(now: Tournament): void {
  const wasIn = entered.value;
  const session = live.peek();
  // After a reload, only the table's first state tells whether there is a hand to stay for.
  if (wasIn && session && !session.loaded && !session.ended) return;
  entered.value = myEntry(now) !== undefined && now.status !== "finished";
  if (/^\/(host|tv)/.test(route.value.path)) return;
  const code = myTable(now)?.code;
  const elsewhere = ordinaryTable();
  if (code && elsewhere && mySeats(elsewhere).some((seat) => seat.hands.length > 0)) return;
  if (code && code !== usheredTo.value) {
    usheredTo.value = code;
    if (route.value.table !== code || !route.value.atTable) go(tablePath(code));
  } else if (wasIn && now.status === "finished" && route.value.path !== TOURNAMENT_PATH) {
    if (elsewhere) toast(text.tournament.isOver(now));
    else go(TOURNAMENT_PATH, { leaveTable: true });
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
