import { signal } from "@preact/signals";
import type { JSX } from "preact";

const SHOWN_MS = 4000;

const message = signal("");
let timer: number | undefined;

/** Shows a sentence for a few seconds. */
export function toast(sentence: string): void {
  message.value = sentence;
  clearTimeout(timer);
  timer = setTimeout(() => {
    message.value = "";
  }, SHOWN_MS);
}

export function Toast(): JSX.Element {
  return (
    <div class="toast" role="alert">
      {message.value && <p>{message.value}</p>}
    </div>
  );
}
