import { useEffect, useState } from "preact/hooks";
import type { Ceremony } from "./ceremony";

/** How long after the finish every screen shows the third place, the second, the first, and then all the rest. */
const TIMES_MS = [1800, 4200, 7000, 9000];

export interface Reveal {
  /** The highest step that may be shown, or one more than the podium has while none may. */
  upTo: number;
  done: boolean;
}

/** How far the podium has been revealed. A screen that comes late, or does not know the time, shows all of it. */
export function useReveal({ placed, finishedMs: known }: Ceremony): Reveal {
  const finishedMs = known && placed.length > 0 ? known : Number.POSITIVE_INFINITY;
  const [shown, setShown] = useState(() => TIMES_MS.filter((ms) => ms <= finishedMs).length);
  useEffect(() => {
    const timers = TIMES_MS.flatMap((ms, i) =>
      ms > finishedMs ? setTimeout(() => setShown(i + 1), ms - finishedMs) : [],
    );
    return () => timers.forEach(clearTimeout);
  }, []);
  return { upTo: Math.max(1, TIMES_MS.length - shown), done: shown === TIMES_MS.length };
}
