// The language of this screen: choosing it, and loading its catalogue.

import { batch, signal } from "@preact/signals";
import { at, isTv, withoutBase } from "../base";
import { browserMemory, type Memory, tabMemory } from "../memory";
import { toast } from "../ui/toast";
import { adoptCatalogue, text } from ".";
import { bestLanguage } from "./best";
import type { Compiled } from "./message";

const [ENGLISH] = LANGUAGES;
const LOAD_MS = 8000;

/** A table starts on the "first" part of a catalogue. All that loads on demand needs the "whole". */
type Part = "first" | "whole";

export const language = signal(ENGLISH);
export const loaded = signal<Part | undefined>(undefined);

/** The language to show once its catalogue is here. */
let wanted = ENGLISH;
let loadingWhole: Promise<void> | undefined;

export function inEnglish(): boolean {
  return language.value === ENGLISH;
}

/** A TV that runs on the host's laptop shares a browser with the console, and still has a choice of its own. */
function memories(): { chosen: Memory<string>; linked: Memory<string> } {
  const name = isTv(withoutBase(location.pathname)) ? "tvLanguage" : "language";
  return { chosen: browserMemory(name), linked: tabMemory(name) };
}

/** Numbers and dates follow the reader's region too. Digits stay those on the cards. */
function localeOf({ tag }: Language): string {
  const own = navigator.languages.find((known) => known.split("-")[0] === tag.split("-")[0]);
  const region = /-([A-Z]{2}|\d{3})\b/.exec(own ?? "")?.[1];
  return String(new Intl.Locale(tag, { region, numberingSystem: "latn" }));
}

export async function fetchCatalogue(name: string): Promise<Compiled> {
  const response = await fetch(at(`/assets/${name}-${CATALOGUE_HASH}.json`), { signal: AbortSignal.timeout(LOAD_MS) });
  if (!response.ok) throw new Error(response.statusText);
  return response.json();
}

async function load(next: Language, part: Part): Promise<void> {
  const compiled = await fetchCatalogue(`${next.tag}-${part}`);
  if (next !== wanted || (next === language.peek() && loaded.peek() === "whole")) return;
  Object.assign(document.documentElement, { lang: next.tag, dir: next.dir });
  batch(() => {
    adoptCatalogue(compiled, localeOf(next));
    language.value = next;
    loaded.value = part;
  });
}

/** A link's ?lang= holds for its tab, and comes before the player's choice and the browser's languages. */
export async function startLanguage(part: Part): Promise<void> {
  const { chosen, linked } = memories();
  linked.write(new URLSearchParams(location.search).get("lang") ?? linked.read());
  wanted = bestLanguage([linked.read() ?? "", chosen.read() ?? "", ...navigator.languages]);
  try {
    await load(wanted, part);
  } catch {
    // English is better than a blank page.
    wanted = ENGLISH;
    await load(ENGLISH, part);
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
  if (wanted !== next) return;
  const { chosen, linked } = memories();
  chosen.write(next.tag);
  linked.write(undefined);
  const address = new URL(location.href);
  address.searchParams.delete("lang");
  history.replaceState(history.state, "", address);
}
