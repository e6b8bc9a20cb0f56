import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { pace } from "../settings";

/**
 * How many of its parts something shows: none in the frame in which it appears, and one more in each after that.
 * A slow phone then does not stutter, and the animation with which it appears hides the filling in.
 */
export function usePartsShown(parts: number): number {
  const shown = useSignal(pace.peek() === 0 ? parts : 0);
  useEffect(() => {
    if (shown.value < parts) shown.value++;
  }, [shown, shown.value, parts]);
  return shown.value;
}
