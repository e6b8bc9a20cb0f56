import { signal } from "@preact/signals";
import { seatsIn } from "../game/seats";
import type { Command, Result, State, Table } from "../wire.gen";
import { keep, keptFor, unsettled } from "./kept";
import type { Seen } from "./seen";
import { tallyFor } from "./tally";

/** How long a round waits for its result, which a page that slept fetches late. */
const ROUNDS_OPEN = 8;

function cardsOnTable({ dealer, seats }: State): Seen["table"] {
  return {
    up: dealer.cards[0],
    seats: seats.map(({ seat, hands }) => ({ seat, cards: hands.flatMap((hand) => hand.cards) })),
  };
}

/** Notes commits, nonces and cards as they pass, to be held against each result. */
export class Witness {
  private readonly rounds = new Map<number, Seen>();
  private readonly changes = signal(0);
  private unanswered = 0;
  private filed: Result | undefined;

  /** A replay's table has no code. */
  constructor(private readonly table: () => Table) {}

  of(result: Result): Seen | undefined {
    void this.changes.value; // A nonce may be confirmed just after its result is first drawn.
    return this.rounds.get(result.round) ?? keptFor(result.seed);
  }

  /** Files one of this player's rounds under its seed, for their history. */
  file(result: Result): void {
    const seen = this.rounds.get(result.round);
    // A replay has the same seed and no commit, and must not take the real round's place.
    if (!seen?.commit) return;
    this.filed = result;
    keep(result.seed, seen);
    if (unsettled.read()?.round === result.round) unsettled.write(undefined);
  }

  see(state: State, fresh: boolean): void {
    if (this.rounds.size === 0) this.recall(state.round);
    const seen: Seen = this.rounds.get(state.round) ?? { nonces: {} };
    this.rounds.set(state.round, seen);
    this.rounds.delete(state.round - ROUNDS_OPEN);
    if (state.phase === "betting") seen.commit ??= state.commit;
    if (this.table().code && this.table().rule_values.cut) seen.tally ??= tallyFor(this.table(), state);
    this.doubtNonces(state, seen, fresh);
    if (state.phase !== "betting") seen.table = cardsOnTable(state);
    this.remember(state.round, seen);
    const { result, you } = state;
    if (result && result.round !== this.filed?.round && seatsIn(result, you.player).length > 0) this.file(result);
  }

  /** Passes on a command's answer, and keeps the nonce of a bet that was taken. */
  async watch(command: Command, answer: Promise<boolean>): Promise<boolean> {
    if (command.type !== "bet") return answer;
    this.unanswered++;
    const taken = await answer;
    this.unanswered--;
    const { round, seat, amount, nonce } = command;
    const seen = this.rounds.get(round);
    if (taken && nonce && seen) {
      seen.nonces[seat] = { nonce, amount, sure: amount > 0 };
      this.remember(round, seen);
    }
    if (this.filed?.round === round) this.file(this.filed);
    this.changes.value++;
    return taken;
  }

  /** Another tab of this player's may have changed a bet, and with it the nonce. This tab's is then no longer sure. */
  private doubtNonces({ seats }: State, current: Seen, reconnected: boolean): void {
    for (const round of this.rounds.values()) {
      // A bet can change only until the cards are out.
      const missedBetting = reconnected && !round.table;
      for (const [seat, drawn] of Object.entries(round.nonces)) {
        const bet = seats.find((taken) => taken.seat === Number(seat))?.bet;
        const changed = round === current && this.unanswered === 0 && bet !== drawn.amount;
        if (missedBetting || changed) drawn.sure = false;
      }
    }
  }

  private remember(round: number, seen: Seen): void {
    const table = this.table().code;
    if (table && Object.keys(seen.nonces).length > 0) unsettled.write({ table, round, seen });
  }

  /** Takes up the round that a reload interrupted. One that lies ahead is from before a backup was restored. */
  private recall(now: number): void {
    const before = unsettled.read();
    if (before?.table === this.table().code && before.round <= now) this.rounds.set(before.round, before.seen);
  }
}
