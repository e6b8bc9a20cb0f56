import { signal } from "@preact/signals";
import { tabMemory } from "../memory";
import type { Seen } from "./seen";

// What this tab saw of its rounds. It outlives a table and a reload.

/** As many as a player's history holds. */
export const ROUNDS_KEPT = 200;

/** The last round that this tab bet in, until its result comes. */
export const unsettled = tabMemory<{ table: string; round: number; seen: Seen }>("unsettled");

/** By seed. */
const settled = tabMemory<[string, Seen][]>("witnessed");
const kept = signal(new Map(settled.read()));

function save(rounds: [string, Seen][]): void {
  kept.value = new Map(rounds);
  settled.write(rounds);
}

export function keptFor(seed: string): Seen | undefined {
  return kept.value.get(seed);
}

export function keep(seed: string, seen: Seen): void {
  save([...new Map(kept.peek()).set(seed, seen)].slice(-ROUNDS_KEPT));
}

export function forgetKept(): void {
  save([]);
  unsettled.write(undefined);
}
