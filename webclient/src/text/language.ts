// The language that this screen shows, and changing it.

import { batch, signal } from "@preact/signals";
import { toast } from "../ui/toast";
import { adoptCatalogue, text } from ".";
import { bestLanguage } from "./best";
import { fetchCatalogue, type Part, rememberChoice } from "./choice";
import { localeOf } from "./intl";
import type { Compiled } from "./message";

const [ENGLISH] = LANGUAGES;
export const language = signal(ENGLISH);
export const loaded = signal<Part | undefined>(undefined);

/** The language to show once its catalogue is here. */
let wanted = ENGLISH;
let loadingWhole: Promise<void> | undefined;

export function inEnglish(): boolean {
  return language.value === ENGLISH;
}

async function load(next: Language, part: Part, catalogue = fetchCatalogue(`${next.tag}-${part}`)): Promise<void> {
  const compiled = await catalogue;
  if (next !== wanted || (next === language.peek() && loaded.peek() === "whole")) return;
  // Setting these restyles the whole page, even to the values that they have.
  if (next !== language.peek() || !loaded.peek())
    Object.assign(document.documentElement, { lang: next.tag, dir: next.dir });
  batch(() => {
    adoptCatalogue(compiled, localeOf(next));
    language.value = next;
    loaded.value = part;
  });
}

export async function startLanguage(first: {
  language: Language;
  part: Part;
  catalogue: Promise<Compiled>;
}): Promise<void> {
  wanted = first.language;
  try {
    await load(wanted, first.part, first.catalogue);
  } catch {
    // English is better than a blank page.
    wanted = ENGLISH;
    await load(ENGLISH, first.part);
    toast(text.language.notLoaded);
  }
}

/** Resolves once `text` has every key, in whichever language is shown by then. */
export async function loadWhole(): Promise<void> {
  while (loaded.peek() !== "whole") {
    loadingWhole ??= load(wanted, "whole").finally(() => {
      loadingWhole = undefined;
    });
    await loadingWhole;
  }
}

/** Changes the language in place, so that a round in play goes on. */
export async function chooseLanguage(tag: string): Promise<void> {
  const next = bestLanguage([tag]);
  wanted = next;
  try {
    await load(next, "whole");
  } catch (error) {
    if (wanted === next) wanted = language.peek();
    throw error;
  }
  if (wanted === next) rememberChoice(next);
}
