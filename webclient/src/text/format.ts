// Numbers, lists and times as the reader's locale writes them.
import { computed, signal } from "@preact/signals";
import { intl } from "./intl";

export const locale = signal("en");

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

const readsLeftward = computed(() => LANGUAGES.some(({ tag, dir }) => dir === "rtl" && locale.value.startsWith(tag)));

/** Keeps some words from reordering those around them. Text that all runs to the right needs no marks. */
export function isolated(words: string): string {
  return readsLeftward.value || RIGHT_TO_LEFT.test(words) ? `\u2068${words}\u2069` : words;
}

export function withoutIsolates(words: string): string {
  return words.replace(/[\u2066-\u2069]/g, "");
}

function written(number: number, options?: Intl.NumberFormatOptions): string {
  // A hyphen is too slight to see beside a sum.
  return intl.getNumberFormat(locale.value, options).format(number).replace("-", "−");
}

function fixed(number: number, decimals: number, options?: Intl.NumberFormatOptions): string {
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  return written(number, { ...digits, ...options });
}

/** Words, or the condition that left them out. */
type Optional = string | false | 0 | undefined;

const present = (items: Optional[]): string[] => items.flatMap((item) => item || []);

export const format = {
  number: (number: number): string => written(number),
  fixed,
  signed: (number: number, decimals = 0): string => fixed(number, decimals, { signDisplay: "exceptZero" }),
  percent: (percent: number, decimals = 0): string => fixed(percent / 100, decimals, { style: "percent" }),
  list: (items: string[], options?: Intl.ListFormatOptions): string =>
    intl.getListFormat(locale.value, options).format(items),
  /** A list with as little between its items as the language allows. */
  series: (...items: Optional[]): string => format.list(present(items), { style: "narrow" }),
  /** Separate facts on one line. */
  facts: (...facts: Optional[]): string => present(facts).map(isolated).join(" · "),
  date: (time: string, options: Intl.DateTimeFormatOptions): string =>
    new Date(time).toLocaleString(locale.value, options),
  ago: (count: number, unit: Intl.RelativeTimeFormatUnit): string =>
    new Intl.RelativeTimeFormat(locale.value).format(-count, unit),
};
