import type { Signal } from "@preact/signals";

/** A handler that stores its argument. */
export function setTo<T>(target: Signal<T>): (value: T) => void {
  return (value) => {
    target.value = value;
  };
}
