// Which language a screen asks for, and fetching its catalogue.
import { at, isTv, withoutBase } from "../base";
import { browserMemory, type Memory, tabMemory } from "../memory";
import { bestLanguage } from "./best";
import type { Compiled } from "./message";

const LOAD_MS = 8000;

/** A table starts on the "first" part of a catalogue. All that loads on demand needs the "whole". */
export type Part = "first" | "whole";

/** A TV that runs on the host's laptop shares a browser with the console, and still has a choice of its own. */
function memories(): { chosen: Memory<string>; linked: Memory<string> } {
  const name = isTv(withoutBase(location.pathname)) ? "tvLanguage" : "language";
  return { chosen: browserMemory(name), linked: tabMemory(name) };
}

/** A link's ?lang= holds for its tab, and comes before the player's choice and the browser's languages. */
export function languageAtStart(): Language {
  const { chosen, linked } = memories();
  linked.write(new URLSearchParams(location.search).get("lang") ?? linked.read());
  return bestLanguage([linked.read() ?? "", chosen.read() ?? "", ...navigator.languages]);
}

export function rememberChoice({ tag }: Language): void {
  const { chosen, linked } = memories();
  chosen.write(tag);
  linked.write(undefined);
  const address = new URL(location.href);
  address.searchParams.delete("lang");
  history.replaceState(history.state, "", address);
}

export async function fetchCatalogue(name: string): Promise<Compiled> {
  const response = await fetch(at(`/assets/${name}-${CATALOGUE_HASH}.json`), { signal: AbortSignal.timeout(LOAD_MS) });
  if (!response.ok) throw new Error(response.statusText);
  return response.json();
}
