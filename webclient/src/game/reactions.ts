import { signal } from "@preact/signals";
import type { Reaction } from "../wire.gen";

/** As long as the animation in reactions.css. */
export const RISE_MS = 2400;
export const MOST_RISING = 14;
/** So that one busy thumb cannot crowd the others out. */
export const MOST_RISING_EACH = 3;

export interface Rising extends Reaction {
  id: number;
  /** Set while another of the sender's still shows. It is then seen but not spoken. */
  repeat: boolean;
}

/** The reactions that are on the felt just now, the oldest first. */
export class Reactions {
  readonly rising = signal<Rising[]>([]);

  private lastId = 0;

  add(reaction: Reaction): void {
    const theirs = this.rising.value.filter(({ player }) => player === reaction.player);
    const kept = this.rising.value.filter((one) => one !== theirs.at(-MOST_RISING_EACH));
    const added = { ...reaction, id: ++this.lastId, repeat: theirs.length > 0 };
    this.rising.value = [...kept, added].slice(-MOST_RISING);
    setTimeout(() => {
      this.rising.value = this.rising.value.filter((one) => one !== added);
    }, RISE_MS);
  }
}
