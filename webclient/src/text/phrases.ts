// The server's sentences, which travel as a key with arguments beside their English.
import type { Phrase, Refusal } from "../wire.gen";
import { text } from ".";
import { format } from "./format";
import { inEnglish, loaded, loadWhole } from "./language";
import type { Messages } from "./message";

/** The coach names a card by its value. A catalogue knows it by its rank, as everywhere else. */
const CARD_VALUES = ["up", "card", "rank"];

function argument(name: string, value: unknown): unknown {
  if (Array.isArray(value)) return name === "choices" ? format.list(value, { type: "disjunction" }) : value;
  if (value instanceof Object) return translated(value);
  if (typeof value !== "number") return value;
  if (CARD_VALUES.includes(name)) return value === 1 ? "A" : String(value);
  return name === "true_count" ? format.signed(value, 1) : value;
}

function translated({ key = "", args = {} }: Phrase): string | undefined {
  const [group = "", name = ""] = key.split(".");
  const message = (text.server?.[group] as Messages | undefined)?.[name];
  if (typeof message !== "function") return typeof message === "string" ? message : undefined;
  const values = Object.entries(args).map(([name, value]) => [name, argument(name, value)]);
  return values.some(([, value]) => value === undefined) ? undefined : message(Object.fromEntries(values));
}

/**
 * Words a phrase for the page. The English stands in where there is no key, as in history from the first release,
 * or one that is newer than this page. A sentence that is still loading is left out meanwhile.
 */
export function say(phrase: Phrase | undefined, english: string): string {
  if (!phrase?.key || inEnglish()) return english;
  return translated(phrase) ?? (loaded.value === "whole" ? english : "");
}

/** Waits for the refusals to load, since a table starts without them. */
export async function worded(refusal: Refusal): Promise<string> {
  if (refusal.key && !(loaded.peek() && inEnglish())) await loadWhole().catch(() => undefined);
  return say(refusal, refusal.message) || refusal.message;
}
