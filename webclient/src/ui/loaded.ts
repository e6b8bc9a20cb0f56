import { useEffect, useRef, useState } from "preact/hooks";
import { explain } from "../net/api";
import { toast } from "./toast";

export interface Loaded<T> {
  value?: T;
  /** A sentence on why there is no value. */
  trouble?: string;
}

/** Loads a value when a component appears, and again whenever `key` changes or `retry` is called. */
export function useLoaded<T>(load: () => Promise<T>, key: unknown): Loaded<T> & { retry: () => void } {
  const [loaded, setLoaded] = useState<Loaded<T>>({});
  const [retries, setRetries] = useState(0);
  useEffect(() => {
    let wanted = true;
    load()
      .then(
        (value) => ({ value }),
        (error: unknown) => ({ trouble: explain(error) }),
      )
      .then((outcome) => wanted && setLoaded(outcome));
    return () => {
      wanted = false;
    };
  }, [key, retries]);
  const retry = (): void => {
    setLoaded({});
    setRetries(retries + 1);
  };
  return { ...loaded, retry };
}

const REFRESH_MS = 2000;

/** Loads a value again and again while the page is in sight. The last good one stays through trouble. */
export function usePolled<T>(
  load: () => Promise<T>,
  everyMs = REFRESH_MS,
): Loaded<T> & { replace: (value: T) => void } {
  const [loaded, setLoaded] = useState<Loaded<T>>({});
  // An answer that was asked for before a newer one arrived, or by an earlier `load`, is out of date.
  const newest = useRef(0);
  const replace = (value: T): void => {
    newest.current++;
    setLoaded({ value });
  };
  useEffect(() => {
    const refresh = (): void => {
      const asked = newest.current;
      load().then(
        (value) => asked === newest.current && replace(value),
        (error: unknown) => asked === newest.current && setLoaded(({ value }) => ({ value, trouble: explain(error) })),
      );
    };
    refresh();
    const timer = setInterval(() => document.hidden || refresh(), everyMs);
    return () => {
      clearInterval(timer);
      newest.current++;
    };
  }, [load, everyMs]);
  return { ...loaded, replace };
}

/** Runs a request, and shows why if it fails. */
export async function orToast<T>(request: Promise<T>): Promise<T | undefined> {
  try {
    return await request;
  } catch (error) {
    toast(explain(error));
    return undefined;
  }
}
