import { useEffect, useState } from "preact/hooks";

const PAGE_MS = 8000;

/** Turns through a list that is too long for a screen which nobody can scroll. */
export function usePage<T>(items: T[], size: number): T[] {
  const [turns, setTurns] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTurns((before) => before + 1), PAGE_MS);
    return () => clearInterval(timer);
  }, []);
  const page = turns % Math.max(1, Math.ceil(items.length / size));
  // The last page reaches back, so that it is as full as the others.
  const first = Math.min(page * size, Math.max(0, items.length - size));
  return items.slice(first, first + size);
}
