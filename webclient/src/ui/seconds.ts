import { useEffect, useState } from "preact/hooks";

/** Draws a countdown again as each whole second of what is left runs out. */
export function useEachSecondOf(leftMs: number): void {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setTimeout(() => tick((ticks) => ticks + 1), Math.ceil(leftMs % 1000) || 1000);
    return () => clearTimeout(timer);
  });
}
