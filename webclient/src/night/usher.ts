// Takes a guest to wherever the night wants them.
import { effect, untracked } from "@preact/signals";
import { live } from "../game/live";
import { mySeats } from "../game/seats";
import type { Session } from "../game/session";
import { go, NIGHT_PATH, route, tablePath } from "../router";
import { text } from "../text";
import { toast } from "../ui/toast";
import type { Status } from "../wire.gen";
import { brief } from "./state";
import { isOn } from "./status";

/** How long a guest who has been moved may still read their last result at the old table. */
const LAST_LOOK_MS = 3500;
/** How often to look whether they have finished typing. */
const TYPING_MS = 500;

function nightTable(): Session | undefined {
  const session = live.value;
  return session?.loaded && session.table.night ? session : undefined;
}

/** Takes a guest to the seat that the night has moved them to. Someone who only looks on at a friend's table stays. */
export function followMoves(): () => void {
  let satAt: Session | undefined;
  let timer: number | undefined;
  const moveOn = (): void => {
    // What they are typing would go with the old table.
    if (document.querySelector("dialog[open] input[type=text]")) {
      timer = setTimeout(moveOn, TYPING_MS);
      return;
    }
    go(tablePath(brief.value?.you?.table ?? ""));
    toast(text.night.moved);
  };
  const stop = effect(() => {
    const session = nightTable();
    const state = session?.view.state;
    const here = state && (mySeats(state).length > 0 || state.you.waiting);
    if (here) satAt = session;
    const home = brief.value?.you?.table;
    const hasLeft = session && !here && (satAt === session || state?.seats.length === 0) && session.view.movingMs === 0;
    if (hasLeft && route.value.atTable && home && home !== session.table.code) {
      timer ??= setTimeout(moveOn, session.receipt.slip.value ? LAST_LOOK_MS : 0);
    } else {
      clearTimeout(timer);
      timer = undefined;
    }
  });
  return () => {
    stop();
    clearTimeout(timer);
  };
}

/**
 * Calls a guest back from a replay for the last hands, and takes them to the podium at the finish.
 * Someone at an ordinary table stays there.
 */
export function followClosing(): () => void {
  let before: Status | undefined;
  return effect(() => {
    const { status, you } = brief.value ?? {};
    const changed = isOn(before) && status !== before;
    before = status;
    untracked(() => {
      const session = nightTable();
      if (changed && status === "closing" && session && !route.value.atTable) go(tablePath(session.table.code));
      if (changed && status === "finished" && (live.value ? session : you) && route.value.path !== NIGHT_PATH)
        go(NIGHT_PATH, { leaveTable: true });
    });
  });
}
