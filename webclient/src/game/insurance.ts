import { type ReadonlySignal, signal } from "@preact/signals";
import type { Command, Offer, State } from "../wire.gen";

export interface Cover {
  seat: number;
  amount: number;
}

/** Spreads at most so many chips over the seats, in order. A seat that what is left cannot insure goes without. */
export function spread(offers: Offer[], chips: number): Cover[] {
  let left = chips;
  return offers.map(({ seat, min, max }) => {
    const amount = left < min ? 0 : Math.min(max, left);
    left -= amount;
    return { seat, amount };
  });
}

interface Desk {
  send(command: Command): Promise<boolean>;
  /** Whether the player wants never to be asked. */
  never: ReadonlySignal<boolean>;
  /** A replay always asks, and seat by seat, since each answer is a step of the line to study. */
  replay(): boolean;
}

/** Answers the offer of insurance for all of a player's seats together, or one by one if they ask. */
export class Insurance {
  private readonly oneByOneIn = signal<number | undefined>(undefined);
  private declining = false;

  constructor(private readonly desk: Desk) {}

  /** The offers that the next answer is for. */
  asked({ round, you }: State): Offer[] {
    const oneByOne = this.desk.replay() || this.oneByOneIn.value === round;
    return you.insurance?.slice(0, oneByOne ? 1 : undefined) ?? [];
  }

  askOneByOne({ round }: State): void {
    this.oneByOneIn.value = round;
  }

  answer({ round }: State, covers: Cover[]): Promise<unknown> {
    // The table stops asking a seat once its player's chips are spent, so those that decline go first.
    const inOrder = [...covers].sort((a, b) => a.amount - b.amount);
    return Promise.all(inOrder.map((cover) => this.desk.send({ type: "insure", round, ...cover })));
  }

  /** Declines for a player who wants never to be asked, and gives the state without the question. */
  screen(state: State): State {
    const { insurance: offers, ...you } = state.you;
    if (!offers || !this.desk.never.peek() || this.desk.replay()) return state;
    if (!this.declining && state.paused === undefined) {
      this.declining = true;
      void this.answer(state, spread(offers, 0)).finally(() => {
        this.declining = false;
      });
    }
    return { ...state, you };
  }
}
