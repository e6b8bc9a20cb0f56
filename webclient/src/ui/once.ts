import { useSignal } from "@preact/signals";

/** Wraps an action so that it cannot start again while its promise is pending. */
export function useOnce(action: () => unknown): [pending: boolean, run: () => void] {
  const pending = useSignal(false);
  const run = (): void => {
    const outcome = pending.value || action();
    if (!(outcome instanceof Promise)) return;
    pending.value = true;
    void outcome.finally(() => {
      pending.value = false;
    });
  };
  return [pending.value, run];
}
