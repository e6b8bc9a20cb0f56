import { useMemo } from "preact/hooks";

/** Gives the same object for as long as some plain data stays equal, so that what is drawn from it is left alone. */
export function useSteady<Data>(data: Data): Data {
  return useMemo(() => data, [JSON.stringify(data)]);
}
