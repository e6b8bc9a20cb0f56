import { effect, untracked } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { live } from "../game/live";
import { mySeats } from "../game/seats";
import type { Session } from "../game/session";
import { play, vibrate } from "../game/sound";
import { go, NIGHT_PATH, route, tablePath } from "../router";
import { text } from "../text";
import { Button } from "../ui/button";
import { Icon } from "../ui/icon";
import { toast } from "../ui/toast";
import type { Status } from "../wire.gen";
import { noticesBetween } from "./flashes";
import { useFlash } from "./flashing";
import { brief, refreshBrief } from "./state";
import { isOn } from "./status";

const REFRESH_MS = 2000;
/** How long a guest who has been moved may still read their last result at the old table. */
const LAST_LOOK_MS = 3500;
const TYPING_MS = 500;

function refreshIfWanted(): void {
  const now = brief.value;
  const shown = route.value.atTable || route.value.path === "/" || route.value.path === NIGHT_PATH;
  if (!document.hidden && (shown || !now || isOn(now.status))) void refreshBrief();
}

function nightTable(): Session | undefined {
  const session = live.value;
  return session?.loaded && session.table.night ? session : undefined;
}

/** Asks again as soon as the table shows a result, a seat lost or a turn in the night, and not only when the time comes. */
function followTable(): () => void {
  let last: string | undefined;
  return effect(() => {
    const state = live.value?.pacer.view.value?.landed;
    const seen = state && `${state.night} ${state.result?.round ?? state.round - 1} ${mySeats(state).length > 0}`;
    if (seen !== last) untracked(() => void refreshBrief());
    last = seen;
  });
}

/** Takes a guest to the seat that the night has moved them to. Someone who only looks on at a friend's table stays. */
function followMoves(): () => void {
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
    const left = session && !here && (satAt === session || state?.seats.length === 0) && session.view.movingMs === 0;
    if (left && route.value.atTable && home && home !== session.table.code) {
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

/** Calls a guest back from a replay for the last hands, and takes them to the podium, unless they are at an ordinary table. */
function followClosing(): () => void {
  let before: Status | undefined;
  return effect(() => {
    const { status, you } = brief.value ?? {};
    const turned = isOn(before) && status !== before;
    before = status;
    untracked(() => {
      const session = nightTable();
      if (turned && status === "closing" && session && !route.value.atTable) go(tablePath(session.table.code));
      if (turned && status === "finished" && (live.value ? session : you) && route.value.path !== NIGHT_PATH)
        go(NIGHT_PATH, { leaveTable: true });
    });
  });
}

/** Keeps the brief fresh, ushers the guest, and shows what every screen is told. */
export function Watch(): JSX.Element {
  useEffect(() => {
    void refreshBrief();
    const timer = setInterval(refreshIfWanted, REFRESH_MS);
    const stops = [followTable(), followMoves(), followClosing()];
    document.addEventListener("visibilitychange", refreshIfWanted);
    return () => {
      clearInterval(timer);
      for (const stop of stops) stop();
      document.removeEventListener("visibilitychange", refreshIfWanted);
    };
  }, []);
  const [flash, dismiss] = useFlash(brief.value, noticesBetween);
  useEffect(() => {
    if (!flash) return;
    play("turn");
    vibrate();
  }, [flash]);
  return (
    <div class="night-notice" aria-live="polite">
      {flash && (
        <aside key={flash.id}>
          <p>
            <b>{flash.title()}</b> <bdi>{flash.words()}</bdi>
          </p>
          <Button class="icon-button" label={text.night.flash.dismiss} onPress={dismiss}>
            <Icon name="close" />
          </Button>
        </aside>
      )}
    </div>
  );
}
