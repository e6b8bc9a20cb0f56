import type {
  Approval,
  Console,
  Gift,
  Guest,
  GuestChange,
  Guests,
  LinkCode,
  NewNight,
  NewTable,
  NewTournament,
  Night,
  NightChange,
  Nights,
  PartyChange,
  Secret,
  TableChange,
  TournamentChange,
  WiFi,
} from "../wire.gen";
import { act, asHost } from "./request";

const BACKUP_MS = 120_000;

/** Each act answers with the console as it then stands. */
export const host = {
  setPassword: (password: string): Promise<Console> => act("PUT", "/password", { secret: password } satisfies Secret),
  changeParty: (change: PartyChange): Promise<Console> => act("PATCH", "/party", change),
  makeTable: (wanted: NewTable): Promise<Console> => act("POST", "/tables", wanted),
  changeTable: (code: string, change: TableChange): Promise<Console> => act("PATCH", `/tables/${code}`, change),
  closeTable: (code: string): Promise<Console> => act("DELETE", `/tables/${code}`),
  changeGuest: (id: string, change: GuestChange): Promise<Console> => act("PATCH", `/players/${id}`, change),
  openTournament: (wanted: NewTournament): Promise<Console> => act("POST", "/tournament", wanted),
  changeTournament: (change: TournamentChange): Promise<Console> => act("PATCH", "/tournament", change),
  clearTournament: (): Promise<Console> => act("DELETE", "/tournament"),
  startNight: (wanted: NewNight): Promise<Console> => act("POST", "/night", wanted),
  changeNight: (change: NightChange): Promise<Console> => act("PATCH", "/night", change),
  clearNight: (): Promise<Console> => act("DELETE", "/night"),
  drawRaffle: (): Promise<Console> => act("POST", "/night/raffle"),
  setWiFi: (wifi: WiFi): Promise<Console> => act("PUT", "/wifi", wifi),
  approveClaim: (id: string, record: string): Promise<Console> =>
    act("POST", `/claims/${id}`, { record } satisfies Approval),
  declineClaim: (id: string): Promise<Console> => act("DELETE", `/claims/${id}`),
  correctStack: (id: string, chips: number): Promise<Console> =>
    act("POST", `/night/guests/${id}/chips`, { chips } satisfies Gift),
  give: (id: string, chips: number): Promise<Console> => act("POST", `/players/${id}/chips`, { chips } satisfies Gift),
};

export function linkCodeFor(id: string): Promise<LinkCode> {
  return act("POST", `/players/${id}/link-code`);
}

export async function findRecords(name: string): Promise<Guest[]> {
  return (await act<Guests>("GET", `/records?name=${encodeURIComponent(name)}`)).guests;
}

export async function pastNights(): Promise<Night[]> {
  return (await act<Nights>("GET", "/nights")).nights;
}

export async function standingsAsCsv(id: number): Promise<Blob> {
  return (await asHost("GET", `/nights/${id}/standings.csv`)).blob();
}

export async function backup(): Promise<Blob> {
  return (await asHost("GET", "/backup", undefined, { signal: AbortSignal.timeout(BACKUP_MS) })).blob();
}

/** Shows an act's answer or why it failed, and resolves to whether it was done. */
export type Apply = (act: Promise<Console>, done?: string) => Promise<boolean>;
