import { signal } from "@preact/signals";
import type { Command, Result, Rules, Seat, State } from "../wire.gen";
import { mySeats, sum } from "./seats";

/** Whole bets by seat. */
export type Bets = Map<number, number>;

interface BettingTable {
  state(): State;
  rules(): Rules;
  send(command: Command): Promise<boolean>;
}

function drawNonce(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Turns taps on chips into whole bets. A tap shows at once, ahead of the server's answer. */
export class Betting {
  private readonly chosenSeat = signal<number | undefined>(undefined);
  private readonly unanswered = signal<{ seat: number; amount: number }[]>([]);
  /** The bets as they were before each change in this round. */
  private readonly undoSteps = signal<Bets[]>([]);
  private readonly lastDealt = signal<Bets>(new Map());
  private round = 0;

  constructor(private readonly table: BettingTable) {}

  /** Takes note of a state that has come into view. */
  notice(state: State): void {
    if (state.round !== this.round) this.undoSteps.value = [];
    this.round = state.round;
    if (state.you.visitor && this.lastDealt.value.size > 0)
      this.lastDealt.value = new Map(); // They were erased.
    else if (state.result) this.remember(state.result, state.you.player);
  }

  private remember(result: Result, player: string | undefined): void {
    const mine = result.seats.flatMap((seat, i): [number, number][] =>
      seat.player === player ? [[seat.seat, result.bets[i] ?? 0]] : [],
    );
    if (mine.length > 0) this.lastDealt.value = new Map(mine);
  }

  private seats(): Seat[] {
    return mySeats(this.table.state());
  }

  /** The seat whose circle takes the next chip. */
  selected(): number | undefined {
    const seats = this.seats();
    return (seats.find((seat) => seat.seat === this.chosenSeat.value) ?? seats[0])?.seat;
  }

  select(seat: number): void {
    this.chosenSeat.value = seat;
  }

  current(): Bets {
    const bets = new Map(this.seats().map((seat) => [seat.seat, seat.bet]));
    for (const { seat, amount } of this.unanswered.value) if (bets.has(seat)) bets.set(seat, amount);
    return bets;
  }

  total(bets: Bets = this.current()): number {
    return sum([...bets.values()]);
  }

  // Each of these gives the bets that a button would lead to.

  withChip(chip: number): Bets {
    return this.withSelected((bet) => bet + chip);
  }

  cleared(): Bets {
    return this.withSelected(() => 0);
  }

  sameOnAll(): Bets {
    const amount = this.current().get(this.selected() ?? -1) || Math.max(...this.current().values());
    return new Map(this.seats().map(({ seat }) => [seat, amount]));
  }

  /** The last bets on the same seats, or in order if the player has moved. */
  repeated(): Bets {
    const last = this.lastDealt.value;
    const stayed = this.seats().some(({ seat }) => last.has(seat));
    const inOrder = [...last.values()];
    return new Map(this.seats().map(({ seat }, i) => [seat, (stayed ? last.get(seat) : inOrder[i]) ?? 0]));
  }

  private withSelected(change: (bet: number) => number): Bets {
    return new Map([...this.current()].map(([seat, bet]) => [seat, seat === this.selected() ? change(bet) : bet]));
  }

  /** Why the table would refuse those bets, if it would. */
  obstacle(bets: Bets): "over_limit" | "not_enough_chips" | undefined {
    if ([...bets.values()].some((bet) => bet > this.table.rules().max_bet)) return "over_limit";
    const chips = this.table.state().you.balance + sum(this.seats().map((seat) => seat.bet));
    return this.total(bets) > chips ? "not_enough_chips" : undefined;
  }

  canPlace(bets: Bets): boolean {
    return this.changesTo(bets).length > 0 && !this.obstacle(bets);
  }

  place(bets: Bets): Promise<boolean> {
    this.undoSteps.value = [...this.undoSteps.value, this.current()];
    return this.send(bets);
  }

  canUndo(): boolean {
    return this.lastUndoStep() >= 0;
  }

  undo(): void {
    const step = this.lastUndoStep();
    const before = this.undoSteps.value[step];
    if (!before) return;
    this.undoSteps.value = this.undoSteps.value.slice(0, step);
    void this.send(before);
  }

  /** A refused change leaves a step that would change nothing, which is passed over. */
  private lastUndoStep(): number {
    return this.undoSteps.value.map((bets) => this.changesTo(bets).length > 0).lastIndexOf(true);
  }

  /** Lowered bets come first, since the raised ones may need their chips. */
  private changesTo(bets: Bets): { seat: number; amount: number }[] {
    return [...this.current()]
      .map(([seat, bet]) => ({ seat, amount: bets.get(seat) ?? 0, rise: (bets.get(seat) ?? 0) - bet }))
      .filter(({ rise }) => rise !== 0)
      .sort((a, b) => a.rise - b.rise);
  }

  private async send(bets: Bets): Promise<boolean> {
    const changes = this.changesTo(bets);
    this.unanswered.value = [...this.unanswered.value, ...changes];
    const round = this.table.state().round;
    const answers = changes.map(async (change) => {
      const taken = await this.table.send({
        type: "bet",
        round,
        seat: change.seat,
        amount: change.amount,
        nonce: drawNonce(),
      });
      this.unanswered.value = this.unanswered.value.filter((other) => other !== change);
      return taken;
    });
    return (await Promise.all(answers)).every(Boolean);
  }
}
