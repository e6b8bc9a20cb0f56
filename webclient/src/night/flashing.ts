import { useEffect, useRef, useState } from "preact/hooks";
import type { NightBrief } from "../wire.gen";
import { type Flash, queued } from "./flashes";

/** Shows what each change of the night brings, one flash at a time. */
export function useFlash<N extends NightBrief>(
  now: N | undefined,
  between: (before: N | undefined, now: N) => Flash[],
): [showing: Flash | undefined, dismiss: () => void] {
  const [queue, setQueue] = useState<Flash[]>([]);
  const before = useRef<N>(undefined);
  useEffect(() => {
    if (!now) return;
    const fresh = between(before.current, now);
    setQueue((waiting) => queued(waiting, fresh, now));
    before.current = now;
  }, [now]);
  const [showing] = queue;
  const dismiss = (): void => setQueue((waiting) => waiting.filter((flash) => flash !== showing));
  useEffect(() => {
    const timer = showing && setTimeout(dismiss, showing.ms);
    return () => clearTimeout(timer);
  }, [showing]);
  return [showing, dismiss];
}
