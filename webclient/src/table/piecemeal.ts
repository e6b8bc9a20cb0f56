// A slow phone stutters if much of the table changes in one frame, so the parts that can wait come one by one.
import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { pace } from "../settings";
import { inOwnFrame } from "../ui/frame";

/**
 * How many of its parts something shows: none at first, while the animation with which it appears hides that.
 * A first part that has buttons comes before all else that waits.
 */
export function usePartsShown(parts: number, { withButtons = false } = {}): number {
  const shown = useSignal(pace.peek() === 0 ? parts : 0);
  useLayoutEffect(() => {
    if (shown.value < parts) inOwnFrame(shown, () => shown.value++, { urgent: withButtons && shown.value === 0 });
  }, [shown, shown.value, parts, withButtons]);
  return shown.value;
}

/** Follows a value a frame or so behind, together with all others that lag. */
export function useLagging<Value>(value: Value): Value {
  const shown = useSignal(value);
  const instant = pace.value === 0;
  useLayoutEffect(() => {
    const follow = (): void => {
      shown.value = value;
    };
    if (instant) follow();
    else if (value !== shown.peek()) inOwnFrame(useLagging, follow);
  }, [shown, value, instant]);
  return instant ? value : shown.value;
}
