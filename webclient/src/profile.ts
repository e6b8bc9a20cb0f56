import { batch, effect, type Signal } from "@preact/signals";
import { mySettings, saveMySettings } from "./net/api";
import { chatOn, chosenName, coachOn, hintsSeen, keysOn, muted, speed } from "./settings";

// Settings live with the player on the server. This browser's copy serves until they have played.

const SHARED: Record<string, Signal<string | boolean>> = {
  muted,
  keys: keysOn,
  speed,
  coach: coachOn,
  chat: chatOn,
  hints: hintsSeen,
};

let stopSaving: (() => void) | undefined;

function adopt(kept: Record<string, string>): void {
  const hints = new Set(`${hintsSeen.value} ${kept.hints ?? ""}`.split(" "));
  for (const [name, setting] of Object.entries(SHARED)) {
    const value = kept[name];
    if (value !== undefined) setting.value = typeof setting.value === "boolean" ? value === "true" : value;
  }
  hintsSeen.value = [...hints].join(" ").trim();
}

/** Takes over the player's settings the first time, and from then on sends them every change. */
export async function shareSettings(): Promise<void> {
  if (!stopSaving) {
    const kept = await mySettings().catch(() => undefined);
    if (!kept) return;
    batch(() => adopt(kept));
  }
  stopSaving?.();
  stopSaving = effect(() => {
    const settings = Object.entries(SHARED).map(([name, setting]) => [name, String(setting.value)]);
    // A change that fails to arrive goes with the next one, or the next connection.
    saveMySettings(Object.fromEntries(settings)).catch(() => undefined);
  });
}

/** Drops what this browser would otherwise tell the server again about an erased player. */
export function forgetProfile(): void {
  chosenName.value = "";
  hintsSeen.value = "";
}
