import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { findParty } from "../net/party";
import { text } from "../text";
import { loadWhole } from "../text/language";
import { orToast } from "./loaded";

/** A script that loads when it is first needed. */
export class OnDemand<Module> {
  readonly #outcome = signal<{ module?: Module; trouble?: string }>({});

  constructor(private readonly fetch: () => Promise<Module>) {}

  async load(): Promise<void> {
    if (this.#outcome.peek().module) return;
    this.#outcome.value = await Promise.all([this.fetch(), loadWhole()]).then(
      ([module]) => ({ module }),
      () => ({ trouble: text.partMissing }),
    );
  }

  get outcome(): { module?: Module; trouble?: string } {
    return this.#outcome.value;
  }
}

/**
 * A browser remembers a script that failed, and an upgraded server has other scripts, so only a reload helps.
 * That waits for the server to answer, since it would otherwise lose the page.
 */
async function retry(): Promise<void> {
  if (await orToast(findParty())) location.reload();
}

/** Loads a script, and gives its exports or why they have not come. */
export function useOnDemand<Module>(script: OnDemand<Module>): {
  module?: Module;
  trouble?: string;
  retry: () => void;
} {
  useLayoutEffect(() => void script.load(), [script]);
  return { ...script.outcome, retry };
}
