import { computed, effect, signal, untracked } from "@preact/signals";
import { canPlay } from "../boot/age";
import { connect, dropEarlyConnection } from "../head-start";
import { barred } from "../net/http";
import { go, NIGHT_PATH, route, TOURNAMENT_PATH, tablePath } from "../router";
import { lastNightTable } from "../settings";
import { text } from "../text";
import { toast } from "../ui/toast";
import { mySeats } from "./seats";
import { Session } from "./session";
import { isAsked } from "./status";

/** The player's table. It stays connected behind a replay or their record, so their seats stay theirs. */
export const live = signal<Session | undefined>(undefined);

const code = computed(() => (barred.value || !canPlay ? undefined : route.value.table));

effect(() => {
  const table = code.value;
  if (!table) dropEarlyConnection();
  const session = table ? untracked(() => new Session((listener) => connect(table, listener))) : undefined;
  live.value = session;
  return () => session?.leave();
});

/** Tells the table that the player is still studying, since it believes that for only so long. */
export function stayAside(): void {
  void live.peek()?.connection.send({ type: "step_aside", on: true });
}

let steppedAside = false;

/** Only someone seated can step aside, and a seat may come from the line meanwhile. */
const seated = computed(() => {
  const state = live.value?.pacer.view.value?.state;
  return state !== undefined && mySeats(state).length > 0;
});

effect(() => {
  const session = live.value;
  const aside = !route.value.atTable;
  if (session?.connection.status.value !== "open" || !seated.value || !(aside || steppedAside)) return;
  steppedAside = aside;
  untracked(() => void session.connection.send({ type: "step_aside", on: aside }));
});

// A tournament's table goes when its stage ends.
effect(() => {
  const connection = live.value?.connection;
  if (connection?.status.value === "no_table" && connection.table.value?.tournament)
    untracked(() => go(TOURNAMENT_PATH, { leaveTable: true }));
});

// A night's tables go when it finishes, and a phone may be asleep then.
effect(() => {
  const connection = live.value?.connection;
  if (connection?.table.value?.night) lastNightTable.value = connection.table.value.code;
  if (connection?.status.value === "no_table" && lastNightTable.peek() === code.peek())
    untracked(() => go(NIGHT_PATH, { leaveTable: true }));
});

const awaited = computed(() => {
  const state = live.value?.pacer.view.value?.state;
  return state?.time_left_ms !== undefined && isAsked(state);
});

/** A hand that others are waiting for calls the player back. */
export function callBackToHands(): void {
  effect(() => {
    const session = live.value;
    if (route.value.atTable || !session || !awaited.value) return;
    toast(text.replay.calledBack);
    go(tablePath(session.table.code));
  });
}
