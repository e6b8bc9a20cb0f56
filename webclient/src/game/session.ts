import { batch, signal } from "@preact/signals";
import { Connection } from "../net/connection";
import { takeSeatWish } from "../router";
import { chosenName } from "../settings";
import { text } from "../text";
import { toast } from "../ui/toast";
import type { Command, Refusal, State, Table } from "../wire.gen";
import { type Bets, Betting } from "./betting";
import { type Move, MoveQueue } from "./moves";
import { Pacer, type View } from "./pacer";
import { Receipt } from "./receipt";
import { mySeats, seatToTake } from "./seats";

/** A second tap this soon is a slip, and must not reach whatever comes next under the finger. */
const DOUBLE_TAP_MS = 300;

/** One visit to a table: it routes states to the page, and the page's taps to the server. */
export class Session {
  readonly connection: Connection;
  readonly pacer = new Pacer((state) => this.landed(state));
  readonly moves = new MoveQueue();
  readonly receipt: Receipt;
  readonly betting = new Betting({
    state: () => this.view.state,
    rules: () => this.table.rule_values,
    send: (command) => this.connection.send(command),
  });
  /** The server's clock, by this page's own timer. */
  readonly clock = signal<{ endsAt: number; ms: number } | undefined>(undefined);

  /** How many recent taps and unanswered commands hold the controls still. */
  private readonly holds = signal(0);
  private latest: State | undefined;

  constructor(code: string) {
    this.receipt = new Receipt(code);
    this.connection = new Connection(code, {
      state: (state, fresh) => batch(() => this.received(state, fresh)),
      refused: (refusal) => this.refused(refusal),
    });
  }

  close(): void {
    this.connection.close();
    this.pacer.stop();
  }

  get loaded(): boolean {
    return this.pacer.view.value !== undefined;
  }

  /** Only for a session that has loaded, as is `table`. */
  get view(): View {
    return this.pacer.view.value as View;
  }

  get table(): Table {
    return this.connection.table.value as Table;
  }

  /** Whether the server cannot take commands. */
  get halted(): boolean {
    return this.connection.link.value !== "open" || this.view.state.paused !== undefined;
  }

  /** Whether the controls take no tap just now. */
  get locked(): boolean {
    return this.halted || this.holds.value > 0;
  }

  send(command: Command): void {
    void this.connection.send(command);
  }

  sit(seat: number | undefined = seatToTake(this.view.state)): void {
    if (seat === undefined) return;
    this.receipt.dismiss();
    this.betting.select(seat);
    this.guardAgainstDoubleTap();
    this.sendOnce({ type: "sit", seat });
  }

  async leaveAll(): Promise<void> {
    await Promise.all(mySeats(this.view.state).map(({ seat }) => this.connection.send({ type: "leave", seat })));
  }

  async rename(name: string): Promise<boolean> {
    const taken = await this.connection.send({ type: "rename", name });
    if (taken) chosenName.value = name;
    return taken;
  }

  deal(): void {
    this.guardAgainstDoubleTap();
    this.sendOnce({ type: "deal", round: this.view.state.round });
  }

  async betAndDeal(bets: Bets): Promise<void> {
    this.guardAgainstDoubleTap();
    if (await this.holdUntil(this.betting.place(bets))) this.sendOnce({ type: "deal", round: this.view.state.round });
  }

  goOn(): void {
    this.guardAgainstDoubleTap();
    this.receipt.dismiss();
  }

  reset(): void {
    this.goOn();
    this.sendOnce({ type: "reset" });
  }

  insure(seat: number, amount: number): void {
    this.guardAgainstDoubleTap();
    this.sendOnce({ type: "insure", round: this.view.state.round, seat, amount });
  }

  /** Plays a move now if it is this player's turn, and otherwise when that comes. */
  move(move: Move): void {
    this.guardAgainstDoubleTap();
    this.moves.choose(move, this.view);
    if (this.latest?.you.moves) this.pacer.skip();
    this.playDueMove();
  }

  private playDueMove(): void {
    const state = this.latest;
    if (state !== this.view.state || this.view.movingMs > 0) return;
    const move = this.moves.takeDue(state);
    if (move && state.turn) this.sendOnce({ type: "move", decision: state.turn.decision, move });
  }

  /** Sends a command that a slow answer must not tempt the player to repeat. */
  private sendOnce(command: Command): void {
    void this.holdUntil(this.connection.send(command));
  }

  private guardAgainstDoubleTap(): void {
    void this.holdUntil(new Promise((resolve) => setTimeout(resolve, DOUBLE_TAP_MS)));
  }

  private holdUntil<T>(done: Promise<T>): Promise<T> {
    this.holds.value++;
    return done.finally(() => this.holds.value--);
  }

  private received(state: State, fresh: boolean): void {
    this.latest = state;
    const { time_left_ms: left, clock_ms: ms } = state;
    this.clock.value = left && ms ? { endsAt: performance.now() + left, ms } : undefined;
    this.pacer.push(state, fresh);
    if (!fresh) return;
    if (state.you.visitor && chosenName.value && chosenName.value !== state.you.name)
      void this.rename(chosenName.value);
    if (takeSeatWish() && mySeats(state).length === 0) this.sit();
  }

  private landed(state: State): void {
    this.betting.notice(state);
    this.receipt.notice(state);
    this.playDueMove();
  }

  private refused(refusal: Refusal): void {
    toast(text.refusal(refusal));
  }
}
