import { computed, effect, untracked } from "@preact/signals";
import { isHostsScreen } from "../base";
import { live } from "../game/live";
import { dealtIn, netOf, seatsIn } from "../game/seats";
import type { Session } from "../game/session";
import { go, route, TOURNAMENT_PATH, tablePath } from "../router";
import { entered, usheredTo } from "../settings";
import { text } from "../text";
import { toast } from "../ui/toast";
import type { Tournament } from "../wire.gen";
import { myEntry, myTable, tournament } from "./state";

export function wasTakenTo(code: string | undefined): boolean {
  return !!code && usheredTo.value.split(" ").includes(code);
}

/** The code of the entrant's table, until they have been taken to it. */
export const dueAt = computed(() => {
  const code = tournament.value && myTable(tournament.value)?.code;
  return wasTakenTo(code) ? undefined : code;
});

/** The round of an ordinary table that kept the entrant from their own. */
let stayedFor: number | undefined;

/** A hand that the host has paused does not count, since it could keep the entrant away for the whole tournament. */
function inHand({ view }: Session): boolean {
  return view.movingMs > 0 || (dealtIn(view.state) && !view.state.paused_by_host);
}

function resultOnLeaving(net: number): string {
  return text.tournament.leftAfter({ net: net > 0 ? "won" : net < 0 ? "lost" : "even", chips: Math.abs(net) });
}

async function takeTo(code: string, from: Session | undefined): Promise<void> {
  usheredTo.value = `${usheredTo.value.split(" ").pop()} ${code}`.trim();
  if (from) {
    const { result, you } = from.view.state;
    const seats = result && result.round === stayedFor ? seatsIn(result, you.player) : [];
    if (result && seats.length > 0) toast(resultOnLeaving(netOf(result, seats)));
    else if (dealtIn(from.view.state)) toast(text.tournament.leftPaused);
    // A bet left behind would be dealt without its player.
    await from.leaveAll();
  }
  stayedFor = undefined;
  if (route.value.table !== code || !route.value.atTable) go(tablePath(code));
}

function usher(now: Tournament): void {
  const session = live.value?.ended ? undefined : live.value;
  // Only a table's first state tells whether there is a hand to stay for.
  if (session && !session.loaded) return;
  const wasIn = entered.peek();
  entered.value = myEntry(now) !== undefined && now.status !== "finished";
  if (isHostsScreen(route.value.path)) return;
  const ordinary = session?.view.state.heat ? undefined : session;
  const code = dueAt.value;
  if (code) {
    if (ordinary && inHand(ordinary)) stayedFor = ordinary.view.state.round;
    else untracked(() => void takeTo(code, ordinary));
  } else if (wasIn && now.status === "finished" && !ordinary && route.value.path !== TOURNAMENT_PATH) {
    go(TOURNAMENT_PATH, { leaveTable: true });
  }
}

/**
 * Takes an entrant to each of their tables once, as soon as they have no hand for their own chips,
 * and to the podium, unless they are at an ordinary table. The host's and the big screen's pages stay.
 */
export function usherEntrant(): void {
  effect(() => tournament.value && usher(tournament.value));
}
