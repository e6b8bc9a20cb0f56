import { signal } from "@preact/signals";
import type { Seen } from "./witness";

// What this tab saw of its settled rounds, by seed. It outlives a table and a reload, and no other tab reads it.

const KEY = "blackjack.witnessed";
/** As many as the history holds. */
const ROUNDS_KEPT = 200;

function load(): Map<string, Seen> {
  try {
    return new Map(JSON.parse(sessionStorage.getItem(KEY) ?? "[]"));
  } catch {
    return new Map();
  }
}

const kept = signal(load());

function save(rounds: [string, Seen][]): void {
  kept.value = new Map(rounds);
  try {
    sessionStorage.setItem(KEY, JSON.stringify(rounds));
  } catch {
    // Storage is blocked, so they last as long as the page.
  }
}

export function keptFor(seed: string): Seen | undefined {
  return kept.value.get(seed);
}

export function keep(seed: string, seen: Seen): void {
  save([...new Map(kept.peek()).set(seed, seen)].slice(-ROUNDS_KEPT));
}

export function forgetKept(): void {
  save([]);
}
