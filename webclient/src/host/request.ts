// Requests that bear the host's key. The gate needs them in a table's first load, which does without `api.ts`.
import { respond } from "../net/api";
import { isRefusal } from "../net/http";
import { hostKey } from "../settings";
import type { Console } from "../wire.gen";

function bearing(key: string): HeadersInit {
  return { Authorization: `Bearer ${encodeURIComponent(key)}` };
}

export function tryKey(key: string): Promise<Response> {
  return respond("host", { headers: bearing(key) });
}

/** A key that the server refuses is forgotten, so that the console asks for another. */
export async function asHost(method: string, path: string, body?: unknown, init?: RequestInit): Promise<Response> {
  const headers = bearing(hostKey.value);
  try {
    return await respond(`host${path}`, { method, headers, body: JSON.stringify(body), ...init });
  } catch (error) {
    if (isRefusal(error, "bad_key")) hostKey.value = "";
    throw error;
  }
}

export async function act<T = Console>(method: string, path: string, body?: unknown): Promise<T> {
  return (await asHost(method, path, body)).json();
}

export function fetchConsole(): Promise<Console> {
  return act("GET", "");
}
