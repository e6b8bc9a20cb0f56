// Makes a compiled catalogue's messages into strings and functions.
import type { MessageFormatElement } from "@formatjs/icu-messageformat-parser";
import { type Formatters, formatToParts } from "intl-messageformat";
import { type ComponentChildren, h } from "preact";
import { format, isolated } from "./format";
import { intl } from "./intl";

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

const NO_NAMED_FORMATS = { number: {}, date: {}, time: {} };

function print(value: unknown): string {
  if (Array.isArray(value)) return format.list(value.map(print));
  return typeof value === "number" ? format.number(value) : isolated(String(value));
}

function formatter(elements: MessageFormatElement[], locale: string): Message {
  return (values = {}) => {
    const printed = Object.entries(values).map(([name, value]) => [`${name}$`, print(value)]);
    const all = { ...STANDARD_TAGS, ...values, ...Object.fromEntries(printed) };
    const parts = formatToParts(elements, locale, intl as Formatters, NO_NAMED_FORMATS, all).map(({ value }) => value);
    // A message with tags comes in parts, and its generated type says so.
    return (parts.length > 1 ? parts : (parts[0] ?? "")) as string;
  };
}

export function revive(compiled: Compiled, locale: string): Messages {
  const revived = (node: Compiled[string]): Message | Messages =>
    typeof node === "string" ? node : Array.isArray(node) ? formatter(node, locale) : revive(node, locale);
  return Object.fromEntries(Object.entries(compiled).map(([key, node]) => [key, revived(node)]));
}
