import { useEffect, useState } from "preact/hooks";
import { explain } from "../net/api";

export interface Loaded<T> {
  value?: T;
  /** A sentence on why there is no value. */
  trouble?: string;
}

/** Loads a value when a component appears, and again whenever `key` changes. */
export function useLoaded<T>(load: () => Promise<T>, key: unknown): Loaded<T> {
  const [loaded, setLoaded] = useState<Loaded<T>>({});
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
  }, [key]);
  return loaded;
}
