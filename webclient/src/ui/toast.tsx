import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";

const SHOWN_MS = 4000;

const message = signal("");
const sheetsOpen = signal(0);
let timer: number | undefined;

/** Shows a sentence for a few seconds. */
export function toast(sentence: string): void {
  message.value = sentence;
  clearTimeout(timer);
  timer = setTimeout(() => {
    message.value = "";
  }, SHOWN_MS);
}

/** An open sheet covers the page's toast, so it has one of its own, which stands in for the page's. */
export function Toast({ inSheet }: { inSheet?: boolean }): JSX.Element {
  useLayoutEffect(() => {
    if (!inSheet) return;
    sheetsOpen.value++;
    return () => sheetsOpen.value--;
  }, [inSheet]);
  return (
    <div class="toast" role="alert">
      {message.value && (inSheet || sheetsOpen.value === 0) && <p>{message.value}</p>}
    </div>
  );
}
