import { signal } from "@preact/signals";
import { forgetVisitor } from "../game/identity";
import { live } from "../game/live";
import { dealtIn } from "../game/seats";
import { asPlayer } from "../net/api";
import { go, route, tablePath } from "../router";
import { text } from "../text";
import { orToast } from "../ui/loaded";
import { toast } from "../ui/toast";
import type { Night, NightBrief, NightEntry } from "../wire.gen";

/** The night as a phone follows it, which costs the same with any number of guests. */
export const brief = signal<NightBrief | undefined>(undefined);

/** Numbers the requests, since only the latest one's answer is up to date. */
let latestRequest = 0;

export async function refreshBrief(): Promise<void> {
  const request = ++latestRequest;
  const now = await asPlayer<NightBrief>("night/brief").catch(() => undefined); // The next refresh tries again.
  if (now && request === latestRequest) brief.value = now;
}

export function wholeNight(): Promise<Night> {
  return asPlayer("night");
}

async function sendChange(path: string, init: RequestInit): Promise<Night | undefined> {
  const now = await orToast(asPlayer<Night>(path, init));
  latestRequest++;
  brief.value = now ?? brief.value;
  return now;
}

export function rebuy(): Promise<unknown> {
  return sendChange("night/rebuy", { method: "POST" });
}

/** Joins, comes back or changes tables, and goes to the seat that the night gives. */
export async function takeSeat(entry: NightEntry = {}): Promise<void> {
  const from = live.value?.loaded && !live.value.ended ? live.value : undefined;
  if (from && dealtIn(from.view.state)) {
    toast(text.night.finishHand);
    if (!route.value.atTable) go(tablePath(from.table.code));
    return;
  }
  const code = (await sendChange("night/entry", { method: "PUT", body: JSON.stringify(entry) }))?.table;
  if (!code) return;
  forgetVisitor();
  if (entry.table && entry.table !== code) toast(text.night.wasFull);
  // A bet that is left at an ordinary table would be dealt without its player.
  if (from && !from.table.night) await from.leaveAll();
  if (route.value.table !== code || !route.value.atTable) go(tablePath(code));
}
