import { text } from "../text";
import { worded } from "../text/phrases";
import type { Attempt, Me, NewTable, Practice, Replay, Round, Rounds, Strategy, Table, Tables } from "../wire.gen";
import { ApiError, fetchApi, tableResource, unlessRefused, withToken } from "./http";

/** A sentence for the player about a failed request. */
export function explain(error: unknown): string {
  return error instanceof ApiError ? error.message : text.unreachable;
}

/** A refusal comes in the reader's language. */
export async function respond(path: string, init: RequestInit): Promise<Response> {
  try {
    return await fetchApi(path, init).then(unlessRefused);
  } catch (error) {
    if (error instanceof ApiError) error.message = await worded(error.refusal);
    throw error;
  }
}

export async function request<T>(path: string, init: RequestInit = {}): Promise<T> {
  return (await respond(path, init)).json();
}

export async function asPlayer<T>(path: string, init: RequestInit = {}): Promise<T> {
  return request(path, await withToken(init));
}

/** Speed tables come first, as they do for Play now. */
export async function listTables(): Promise<Tables> {
  const listed = await asPlayer<Tables>("tables");
  const rankOf = ({ rule_values }: Table): number => (rule_values.play === "at_once" ? 0 : 1);
  return { ...listed, tables: listed.tables.sort((a, b) => rankOf(a) - rankOf(b)) };
}

/** Resolves once the player has a seat at that table, or the promise of one. */
export function playNow(): Promise<Table> {
  return asPlayer("play", { method: "POST" });
}

/** A picture that is shown as data, since a plain link to it cannot send the token. */
export async function qrCode(of: string): Promise<string> {
  return (await respond(`${of}/qr.svg`, await withToken())).text();
}

export function findTable(code: string): Promise<Table> {
  return asPlayer(tableResource(code));
}

export function createTable(wanted: NewTable): Promise<Table> {
  return asPlayer("tables", { method: "POST", body: JSON.stringify(wanted) });
}

export async function myRounds(limit: number): Promise<Round[]> {
  return (await asPlayer<Rounds>(`me/rounds?limit=${limit}`)).rounds;
}

export async function myRoundsAsCsv(): Promise<Blob> {
  return (await respond("me/rounds.csv", await withToken())).blob();
}

export function myRecord(): Promise<Me> {
  return asPlayer("me");
}

export function eraseMyRecord(): Promise<Me> {
  return asPlayer("me", { method: "DELETE" });
}

export function mySettings(): Promise<Record<string, string>> {
  return asPlayer("me/settings");
}

export function saveMySettings(settings: Record<string, string>): Promise<unknown> {
  return asPlayer("me/settings", { method: "PUT", body: JSON.stringify(settings), keepalive: true });
}

/** A named rule set and the house rules that change it. */
export type Ruling = Pick<Table, "rules" | "house">;

export function rulingQuery({ rules, house = {} }: Ruling): URLSearchParams {
  return new URLSearchParams([["rules", rules], ...Object.entries(house).map((rule) => ["rule", rule.join("=")])]);
}

export function strategyFor(ruling: Ruling): Promise<Strategy> {
  return request(`strategy?${rulingQuery(ruling)}`);
}

export function practiceHand(ruling: Ruling, cell: string): Promise<Practice> {
  return request(`practice?${rulingQuery(ruling)}&cell=${encodeURIComponent(cell)}`);
}

export function replay(wanted: Replay): Promise<Attempt> {
  return request("replay", { method: "POST", body: JSON.stringify(wanted) });
}
