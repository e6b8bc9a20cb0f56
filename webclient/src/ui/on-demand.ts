import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { findParty } from "../net/party";
import { text } from "../text";
import { loadWhole } from "../text/language";
import { orToast } from "./loaded";

const PATIENCE_MS = 8000;

/** A script that loads when it is first needed. */
export class OnDemand<Module> {
  readonly #outcome = signal<{ module?: Module; trouble?: string }>({});

  constructor(private readonly fetch: () => Promise<Module>) {}

  async load(): Promise<void> {
    if (this.#outcome.peek().module) return;
    const giveUp = (): void => {
      if (!this.#outcome.peek().module) this.#outcome.value = { trouble: text.partMissing };
    };
    const arrival = Promise.all([this.fetch(), loadWhole()]).then(([module]) => {
      this.#outcome.value = { module };
    }, giveUp);
    // A script that is asked for down a dead connection neither comes nor fails. One that is only late is still used.
    await Promise.race([arrival, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS)).then(giveUp)]);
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
