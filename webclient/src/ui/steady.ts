// Plain data that keeps its identity for as long as it stays equal, so that what is drawn from it is left alone.
import { computed, type ReadonlySignal } from "@preact/signals";
import { useMemo } from "preact/hooks";

export function steady<Data>(compute: () => Data): ReadonlySignal<Data> {
  const written = computed(() => JSON.stringify(compute()));
  return computed(() => JSON.parse(written.value));
}

export function useSteady<Data>(data: Data): Data {
  return useMemo(() => data, [JSON.stringify(data)]);
}
