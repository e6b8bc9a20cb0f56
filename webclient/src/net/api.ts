import { signal } from "@preact/signals";
import { text } from "../text";
import type { Device, NewTable, Refusal, Round, Rounds, Table, Tables } from "../wire.gen";

const REQUEST_MS = 8000;

export class ApiError extends Error {
  readonly code: string;

  constructor(refusal: Refusal) {
    super(text.refusal(refusal));
    this.code = refusal.code;
  }
}

/** A sentence for the player about a failed request. */
export function explain(error: unknown): string {
  return error instanceof ApiError ? error.message : text.unreachable;
}

export function isUnknownTable(error: unknown): boolean {
  return error instanceof ApiError && error.code === "unknown_table";
}

async function request<T>(path: string, init: RequestInit = {}): Promise<T> {
  const response = await fetch(`/api/${path}`, { ...init, signal: AbortSignal.timeout(REQUEST_MS) });
  const body: unknown = await response.json();
  if (!response.ok) throw new ApiError(body as Refusal);
  return body as T;
}

/** Set when the browser keeps no cookie, so the player lasts only as long as the page. */
export const forgetful = signal(false);

async function fetchDevice(): Promise<string> {
  const ask = (): Promise<Device> => request("device", { method: "POST" });
  const first = await ask();
  if (!first.new) return first.device;
  // Only asking again shows whether the cookie was kept.
  const second = await ask();
  forgetful.value = second.new ?? false;
  return second.device;
}

let knownDevice: Promise<string> | undefined;

export function device(): Promise<string> {
  knownDevice ??= fetchDevice().catch((error: unknown) => {
    knownDevice = undefined;
    throw error;
  });
  return knownDevice;
}

async function asPlayer<T>(path: string, init: RequestInit = {}): Promise<T> {
  return request(path, { ...init, headers: { Authorization: `Bearer ${await device()}` } });
}

export async function listTables(): Promise<Table[]> {
  return (await request<Tables>("tables")).tables;
}

export function findTable(code: string): Promise<Table> {
  return request(`tables/${encodeURIComponent(code)}`);
}

export function createTable(wanted: NewTable): Promise<Table> {
  return asPlayer("tables", { method: "POST", body: JSON.stringify(wanted) });
}

export async function myRounds(limit: number): Promise<Round[]> {
  return (await asPlayer<Rounds>(`me/rounds?limit=${limit}`)).rounds;
}
