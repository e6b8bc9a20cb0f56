import { signal } from "@preact/signals";
import { tabMemory } from "../memory";
import { myRounds } from "../net/api";
import type { Result, State, You } from "../wire.gen";
import { mySeats, seatsIn } from "./seats";

/** What the settlement card shows. */
export interface Slip extends Pick<You, "verdict" | "funds" | "defaults" | "timed_out"> {
  result: Result;
}

/** The seed of the last live round whose card was put away, so that a reload does not bring it back. */
const putAway = tabMemory<string>("dismissed");

/** The live round whose card is due or up, so that a reload finds it though the table has dealt again. */
const unread = tabMemory<{ table: string; round: number }>("unread");

/** Keeps this player's last settled round up until they go on. */
export class Receipt {
  readonly slip = signal<Slip | undefined>(undefined);
  /** The round whose cards the player has waved away. */
  readonly dismissed = signal(0);
  /** The round that the player is in and this page has seen no result of. */
  private awaited: number | undefined;

  /** A replay has no table code. */
  constructor(private readonly tableCode: () => string) {}

  notice(state: State): void {
    const { result, you } = state;
    this.awaited ??= this.unreadRound();
    // Only erasing their record makes a visitor of someone who has played, and the round goes with it.
    if (you.visitor) this.dismiss();
    if (mySeats(state).some((seat) => seat.bet > 0)) {
      this.dismiss();
      if (result) this.dismissed.value = result.round;
      this.awaited = state.phase === "betting" ? 0 : state.round;
      this.markUnread(this.awaited);
    } else if (result && seatsIn(result, you.player).length > 0) {
      this.awaited = 0;
      if (you.visitor || (this.tableCode() && putAway.read() === result.seed)) {
        this.dismiss();
        this.dismissed.value = result.round;
      } else if (result.round > this.dismissed.value) {
        this.slip.value = { ...you, result };
        this.markUnread(result.round);
      }
    } else if (this.awaited > 0 && this.awaited < state.round) {
      void this.fetchMissed(this.awaited);
      this.awaited = 0;
    }
  }

  dismiss(): void {
    const result = this.slip.value?.result;
    if (!result) return;
    if (this.tableCode()) putAway.write(result.seed);
    this.dismissed.value = result.round;
    this.slip.value = undefined;
    this.markUnread(0);
  }

  private unreadRound(): number {
    const kept = unread.read();
    return kept?.table === this.tableCode() ? kept.round : 0;
  }

  private markUnread(round: number): void {
    if (this.tableCode()) unread.write({ table: this.tableCode(), round });
  }

  /** The table moved on while this page slept or reloaded, so its result comes from the player's history. */
  private async fetchMissed(round: number): Promise<void> {
    const rounds = await myRounds(10).catch(() => []);
    const missed = rounds.find(({ table, result }) => table === this.tableCode() && result.round === round);
    if (missed && this.awaited === 0) this.slip.value ??= missed;
  }
}
