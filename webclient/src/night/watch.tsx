import { effect, untracked } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { live } from "../game/live";
import { mySeats } from "../game/seats";
import { play, vibrate } from "../game/sound";
import { NIGHT_PATH, route } from "../router";
import { text } from "../text";
import { Button } from "../ui/button";
import { Icon } from "../ui/icon";
import { noticesBetween } from "./flashes";
import { useFlash } from "./flashing";
import { brief, refreshBrief } from "./state";
import { isOn } from "./status";
import { followClosing, followMoves } from "./usher";

const REFRESH_MS = 2000;

function refreshIfWanted(): void {
  const now = brief.value;
  const shown = route.value.atTable || route.value.path === "/" || route.value.path === NIGHT_PATH;
  if (!document.hidden && (shown || !now || isOn(now.status))) void refreshBrief();
}

/** Refreshes the brief at once when the table shows a result, a seat won or lost, or a new stage of the night. */
function followTable(): () => void {
  let last: string | undefined;
  return effect(() => {
    const state = live.value?.pacer.view.value?.landed;
    const seen = state && `${state.night} ${state.result?.round ?? state.round - 1} ${mySeats(state).length > 0}`;
    if (seen !== last) untracked(() => void refreshBrief());
    last = seen;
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
