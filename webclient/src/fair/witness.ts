import { signal } from "@preact/signals";
import type { Command, State } from "../wire.gen";

const ROUNDS_KEPT = 8;

/** A nonce that this tab drew. It is unsure if the bet may have been changed elsewhere since. */
export interface Drawn {
  nonce: string;
  amount: number;
  sure: boolean;
}

/** What this tab saw of a round for itself. */
export interface Seen {
  /** As it was first shown while bets were open. */
  commit?: string;
  nonces: Map<number, Drawn>;
  /** The last state with the round's cards on the table. */
  table?: State;
}

/** Notes commits, nonces and cards as they pass, to be held against each result. */
export class Witness {
  private readonly rounds = new Map<number, Seen>();
  private readonly changes = signal(0);
  private unanswered = 0;

  of(round: number): Seen | undefined {
    void this.changes.value; // A nonce may be confirmed just after its result is first drawn.
    return this.rounds.get(round);
  }

  see(state: State, fresh: boolean): void {
    const seen: Seen = this.rounds.get(state.round) ?? { nonces: new Map() };
    this.rounds.set(state.round, seen);
    this.rounds.delete(state.round - ROUNDS_KEPT);
    if (state.phase === "betting") seen.commit ??= state.commit;
    // After a gap, another tab may have bet unseen. Once the cards were out, it could not.
    const gap = (round: Seen): boolean => fresh && !round.table;
    for (const round of this.rounds.values()) {
      for (const [seat, drawn] of round.nonces) {
        const bet = state.seats.find((taken) => taken.seat === seat)?.bet;
        if (gap(round) || (round === seen && this.unanswered === 0 && bet !== drawn.amount)) drawn.sure = false;
      }
    }
    if (state.phase !== "betting") seen.table = state;
  }

  /** Passes on a command's answer, and keeps the nonce of a bet that was taken. */
  async watch(command: Command, answer: Promise<boolean>): Promise<boolean> {
    if (command.type !== "bet") return answer;
    this.unanswered++;
    const taken = await answer;
    this.unanswered--;
    const { round, seat, amount, nonce } = command;
    if (taken && nonce) this.rounds.get(round)?.nonces.set(seat, { nonce, amount, sure: amount > 0 });
    this.changes.value++;
    return taken;
  }
}
