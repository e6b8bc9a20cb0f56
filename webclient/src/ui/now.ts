import { useEffect, useState } from "preact/hooks";

const TICK_MS = 250;

/** The page's own time, for whatever counts down. */
export function useNow(): number {
  const [now, setNow] = useState(() => performance.now());
  useEffect(() => {
    const timer = setInterval(() => setNow(performance.now()), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  return now;
}
