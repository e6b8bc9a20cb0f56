import { batch, effect, type Signal } from "@preact/signals";
import { forgetVisitor } from "./game/identity";
import { browserMemory } from "./memory";
import { mySettings, saveMySettings } from "./net/api";
import { chatOn, coachOn, hintsSeen, keysOn, nameDeclined, neverInsure, quizOn, soundOff, speed } from "./settings";

// Settings live with the player on the server. This browser's copy serves until they have played.

const SHARED: Record<string, Signal<string | boolean>> = {
  muted: soundOff,
  keys: keysOn,
  speed,
  coach: coachOn,
  chat: chatOn,
  hints: hintsSeen,
  nameless: nameDeclined,
  uninsured: neverInsure,
  quiz: quizOn,
};

type Settings = Record<string, string>;

function current(): Settings {
  return Object.fromEntries(Object.entries(SHARED).map(([name, setting]) => [name, String(setting.value)]));
}

/** What the server last took from this browser. A setting that differs from it is newer than the server's. */
const lastSaved = browserMemory<Settings>("saved");
const savedBeforeLoad = lastSaved.read() ?? current();
lastSaved.write(savedBeforeLoad);

let stopSaving: (() => void) | undefined;

function adopt(kept: Settings): void {
  const hints = new Set(`${hintsSeen.value} ${kept.hints ?? ""}`.split(" "));
  for (const [name, setting] of Object.entries(SHARED)) {
    const value = kept[name];
    const saved = savedBeforeLoad[name];
    const changedHere = saved !== undefined && saved !== String(setting.value);
    if (value !== undefined && !changedHere)
      setting.value = typeof setting.value === "boolean" ? value === "true" : value;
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
    const settings = current();
    // A change that fails to arrive goes with the next one, or the next connection.
    saveMySettings(settings).then(
      () => lastSaved.write(settings),
      () => undefined,
    );
  });
}

/** Drops what this browser would otherwise tell the server again about an erased player. */
export function forgetProfile(): void {
  forgetVisitor();
  hintsSeen.value = "";
}
