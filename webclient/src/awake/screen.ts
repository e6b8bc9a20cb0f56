import { computed, effect } from "@preact/signals";
import { isTv } from "../base";
import { live } from "../game/live";
import { mySeats } from "../game/seats";
import { barred } from "../net/http";
import { route } from "../router";
import { lockKeeper } from "./keeper";
import { videoKeeper } from "./video";

/** A browser lets go when the page is hidden, and may refuse until there is a gesture. */
const CHANCES = ["visibilitychange", "click", "keyup"];

const onTv = computed(() => !barred.value && isTv(route.value.path));

const seated = computed(() => {
  const session = live.value;
  return session?.loaded === true && !session.ended && mySeats(session.view.state).length > 0;
});

/** Keeps the screen on for a TV, and for a player with a seat, whichever page they are on. */
export function keepScreenOn(): void {
  const keeper = "wakeLock" in navigator ? lockKeeper(navigator.wakeLock) : videoKeeper();
  const hold = (): void => {
    if (!document.hidden) keeper.hold();
  };
  effect(() => {
    if (!onTv.value && !seated.value) return;
    hold();
    for (const chance of CHANCES) addEventListener(chance, hold, true);
    return () => {
      for (const chance of CHANCES) removeEventListener(chance, hold, true);
      keeper.release();
    };
  });
}
