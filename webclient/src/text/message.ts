// Makes a compiled catalogue's messages into strings and functions.
import type { MessageFormatElement } from "@formatjs/icu-messageformat-parser";
import { IntlMessageFormat } from "intl-messageformat";
import { type ComponentChildren, h } from "preact";
import { format, isolated } from "./format";

export type Printable = string | number | readonly (string | number)[];

/** Dresses the words between a message's tags. */
export type Tag = (words: ComponentChildren) => ComponentChildren;

type Message = string | ((values?: Record<string, unknown>) => string);

export interface Messages {
  [key: string]: Message | Messages | undefined;
}

export interface Compiled {
  [key: string]: string | MessageFormatElement[] | Compiled;
}

const STANDARD_TAGS: Record<string, Tag> = {
  b: (words) => h("b", null, words),
  small: (words) => h("small", null, words),
};

function print(value: unknown): string {
  if (Array.isArray(value)) return format.list(value.map(print));
  return typeof value === "number" ? format.number(value) : isolated(String(value));
}

function formatter(elements: MessageFormatElement[], locale: string): Message {
  let message: IntlMessageFormat | undefined;
  return (values = {}) => {
    message ??= new IntlMessageFormat(elements, locale);
    const printed = Object.entries(values).map(([name, value]) => [`${name}$`, print(value)]);
    return message.format({ ...STANDARD_TAGS, ...values, ...Object.fromEntries(printed) }) as string;
  };
}

export function revive(compiled: Compiled, locale: string): Messages {
  const revived = (node: Compiled[string]): Message | Messages =>
    typeof node === "string" ? node : Array.isArray(node) ? formatter(node, locale) : revive(node, locale);
  return Object.fromEntries(Object.entries(compiled).map(([key, node]) => [key, revived(node)]));
}
