// Requests, and the device that makes them. It has no words of its own, so that it can run before they have loaded.
import { signal } from "@preact/signals-core";
import { at } from "../base";
import type { Device, Refusal } from "../wire.gen";

const REQUEST_MS = 8000;
/** By then, a tab that was opened together with this one has set its cookie too. */
const COOKIE_SETTLES_MS = 2000;

export class ApiError extends Error {
  readonly code: string;

  constructor(readonly refusal: Refusal) {
    super(refusal.message);
    this.code = refusal.code;
  }
}

export function isRefusal(error: unknown, code: string): boolean {
  return error instanceof ApiError && error.code === code;
}

/** Why the host keeps this browser from the whole party, once the server has said so. */
export const barred = signal<"password_needed" | "banned" | undefined>(undefined);

export function noteIfBarred({ code }: Refusal): void {
  if (code === "password_needed" || code === "banned") barred.value = code;
}

export function tableResource(code: string): string {
  return `tables/${encodeURIComponent(code)}`;
}

export function fetchApi(path: string, init: RequestInit = {}): Promise<Response> {
  return fetch(at(`/api/${path}`), { signal: AbortSignal.timeout(REQUEST_MS), ...init });
}

/** Throws the refusal, in the server's English, if the response is one. */
export async function unlessRefused(response: Response): Promise<Response> {
  if (response.ok) return response;
  const refusal: Refusal = await response.json();
  noteIfBarred(refusal);
  throw new ApiError(refusal);
}

/** Set when the browser keeps no cookie, so the player lasts only as long as the page. */
export const forgetful = signal(false);

async function askForDevice(): Promise<Device> {
  return (await fetchApi("device", { method: "POST" }).then(unlessRefused)).json();
}

/** Only asking again shows whether a new device's cookie was kept. Nothing waits for that. */
async function checkCookie(given: string): Promise<void> {
  const kept = await askForDevice();
  forgetful.value = kept.new ?? false;
  // Another tab was given a device at the same moment, and the cookie is that one's.
  if (!kept.new && kept.device !== given) location.reload();
}

let knownDevice: Promise<string> | undefined;

export function device(): Promise<string> {
  knownDevice ??= askForDevice().then(
    (given) => {
      if (given.new) setTimeout(() => checkCookie(given.device).catch(() => undefined), COOKIE_SETTLES_MS);
      return given.device;
    },
    (error: unknown) => {
      knownDevice = undefined;
      throw error;
    },
  );
  return knownDevice;
}

export async function withToken(init: RequestInit = {}): Promise<RequestInit> {
  return { ...init, headers: { Authorization: `Bearer ${await device()}` } };
}
