import { signal } from "@preact/signals";
import type { Text } from "./catalogue.gen";
import { locale } from "./format";
import { type Compiled, revive } from "./message";

const messages = signal<object>({});

/** Every word shown or spoken, in the reader's language. Whatever reads it is drawn again when that changes. */
export const text = new Proxy({} as Text, { get: (_, key) => Reflect.get(messages.value, key) });

export function adoptCatalogue(compiled: Compiled, forLocale: string): void {
  locale.value = forLocale;
  messages.value = revive(compiled, forLocale);
}
