import { batch, computed, signal } from "@preact/signals";
import { Witness } from "../fair/witness";
import type { Channel, Listener } from "../net/connection";
import { shareSettings } from "../profile";
import { takeSeatWish } from "../router";
import { neverInsure, pace } from "../settings";
import type { Sandbox } from "../study/sandbox";
import { text } from "../text";
import { worded } from "../text/phrases";
import { revealOwnBet } from "../tournament/heat";
import { steady } from "../ui/steady";
import { toast } from "../ui/toast";
import type { Command, Refusal, State, Table } from "../wire.gen";
import { type Bets, Betting } from "./betting";
import { Chat } from "./chat";
import { Identity } from "./identity";
import { type Cover, Insurance } from "./insurance";
import { Lessons } from "./lessons";
import { type Choice, type Move, Moves } from "./moves";
import { Pacer, type View } from "./pacer";
import { Receipt } from "./receipt";
import { samePosition } from "./scene";
import { mySeats, type OwnState, ownPartOf, type SeatChange, seatToTake } from "./seats";

/** A second tap this soon is a slip, and must not reach whatever comes next under the finger. */
const DOUBLE_TAP_MS = 300;

/** One visit to a table: it routes states to the page, and the page's taps to the server. */
export class Session {
  readonly connection: Channel;
  readonly witness = new Witness(() => this.table);
  readonly pacer = new Pacer({
    page: document,
    speed: pace,
    // A replay takes turns, however its round was dealt.
    play: () => (this.sandbox ? "in_turn" : this.table.rule_values.play),
    landed: (state, wasMoving) => this.landed(state, wasMoving),
  });
  readonly chat = new Chat();
  readonly identity = new Identity((command) => this.send(command));
  readonly lessons = new Lessons();
  readonly moves = new Moves();
  readonly insurance = new Insurance({
    send: (command) => this.send(command),
    never: neverInsure,
    replay: () => this.sandbox !== undefined,
  });
  readonly receipt = new Receipt(() => this.table.code);
  readonly betting = new Betting({
    state: () => this.own,
    rules: () => this.table.rule_values,
    send: (command) => this.witness.watch(command, this.send(command)),
  });
  /** The server's clock, by this page's own timer. */
  readonly clock = signal<{ endsAt: number; ms: number } | undefined>(undefined);

  /** Whether a Deal is on its way to the server. */
  readonly confirming = signal(false);

  /** How many recent taps and unanswered commands hold the controls still. */
  private readonly holds = signal(0);
  private readonly held = computed(() => this.holds.value > 0);
  private readonly paused = computed(() => this.view.state.paused !== undefined);
  /** The one that the server has yet to answer. */
  private readonly seatChange = signal<SeatChange | undefined>(undefined);
  private readonly ownPart = steady(() => ownPartOf(this.view.state, this.seatChange.value));
  private latest: State | undefined;
  /** Whether the connection was lost with a command unanswered, which the player is told once it is back. */
  private tapLost = false;
  /** What the move buttons stood for when a state last landed. */
  private offered: Choice | undefined;
  /** Stops acting on a wish never to insure that comes while the question is up. */
  private readonly stopScreening = neverInsure.subscribe(() => {
    if (this.latest) this.insurance.screen(this.latest);
  });

  /** A big screen has no controls, and is no player. */
  constructor(
    connect: (listener: Listener) => Channel,
    readonly bigScreen = false,
  ) {
    this.connection = connect({
      state: (state, fresh) => batch(() => this.received(state, fresh)),
      refused: (refusal) => this.refused(refusal),
      chat: (line) => this.chat.hear(line),
    });
  }

  /** Going elsewhere keeps the seats, but neither an unconfirmed bet nor a place in line. */
  leave(): void {
    void this.connection.send({ type: "goodbye" });
    this.close();
  }

  close(): void {
    this.connection.close();
    this.pacer.stop();
    this.stopScreening();
  }

  get loaded(): boolean {
    return this.pacer.view.value !== undefined;
  }

  /** Whether the visit is over: the table is gone, or the player was sent from it. */
  get ended(): boolean {
    return ["no_table", "kicked"].includes(this.connection.status.value);
  }

  /** Only for a session that has loaded, as are `own` and `table`. */
  get view(): View {
    return this.pacer.view.value as View;
  }

  /** What reads only this is not drawn again when a neighbour bets. */
  get own(): OwnState {
    return this.ownPart.value;
  }

  get table(): Table {
    return this.connection.table.value as Table;
  }

  /** The replay that this session shows, if it is no live table. */
  get sandbox(): Sandbox | undefined {
    return "purpose" in this.connection ? (this.connection as Sandbox) : undefined;
  }

  /** Whether seats can be taken from here. */
  get seatsOnOffer(): boolean {
    const { state } = this.view;
    return !this.sandbox && !this.bigScreen && !state.heat && (!state.locked || mySeats(state).length > 0);
  }

  /** Whether the server cannot take commands. */
  get halted(): boolean {
    return this.connection.status.value !== "open" || this.paused.value;
  }

  /** Whether the player has pressed Deal for the coming round. */
  get ready(): boolean {
    return this.confirming.value || this.own.seats.some((seat) => seat.ready);
  }

  /** Whether the controls take no tap just now. */
  get locked(): boolean {
    return this.halted || this.held.value;
  }

  /** Seats are taken and left one at a time, so that an impatient second press cannot cost another. */
  get seatsLocked(): boolean {
    return this.locked || this.seatChange.value !== undefined;
  }

  /** Sends what the player asked for, and resolves to whether it was taken. */
  async send(command: Command): Promise<boolean> {
    const wasOpen = this.connection.status.peek() === "open";
    const taken = await this.connection.send(command);
    this.tapLost ||= wasOpen && !taken && this.connection.status.peek() !== "open";
    return taken;
  }

  async sit(seat: number | undefined = seatToTake(this.view.state)): Promise<void> {
    if (seat === undefined) return;
    this.receipt.dismiss();
    if (await this.changeSeats({ type: "sit", seat })) this.betting.select(seat);
  }

  leaveSeat(seat: number): Promise<boolean> {
    return this.changeSeats({ type: "leave", seat });
  }

  /** A circle that stays goes on taking chips while the answer is on its way. */
  private async changeSeats(change: SeatChange): Promise<boolean> {
    if (this.own.seats.every(({ seat }) => seat === change.seat)) return this.sendOnce(change);
    this.rest();
    this.seatChange.value = change;
    const taken = await this.send(change);
    this.seatChange.value = undefined;
    return taken;
  }

  waitForSeat(on: boolean): Promise<boolean> {
    return this.sendOnce({ type: "wait", on });
  }

  async leaveAll(): Promise<boolean> {
    const answers = mySeats(this.view.state).map(({ seat }) => this.send({ type: "leave", seat }));
    return (await Promise.all(answers)).every(Boolean);
  }

  async deal(): Promise<void> {
    this.confirming.value = true;
    await this.sendOnce({ type: "deal", round: this.view.state.round });
    this.confirming.value = false;
  }

  /** The commands go together, and the circles show the chips before any answer. */
  betAndDeal(bets: Bets): Promise<void> {
    this.receipt.dismiss();
    void this.betting.place(bets);
    return this.deal();
  }

  /** Lands all the cards at once, for whoever is quicker than the dealer. */
  skip(): void {
    if (this.view.movingMs > 0) this.pacer.skip();
  }

  reset(): Promise<boolean> {
    this.receipt.dismiss();
    return this.sendOnce({ type: "reset" });
  }

  insure(covers: Cover[]): Promise<unknown> {
    this.rest();
    return this.holdUntil(this.insurance.answer(this.view.state, covers));
  }

  /** Turns the move buttons to another of this player's seats that is to act. */
  pick(seat: number): void {
    this.moves.pick(seat, this.view);
    this.offered = this.moves.choice(this.view);
  }

  /** Plays a move now if it is this player's turn, and otherwise when that comes. */
  move(move: Move): Promise<boolean> | undefined {
    this.rest();
    this.moves.choose(move, this.view);
    return this.playDueMove();
  }

  private playDueMove(): Promise<boolean> | undefined {
    const state = this.latest;
    if (state !== this.view.state || this.view.movingMs > 0) return undefined;
    const due = this.moves.takeDue(state);
    return due && this.sendOnce({ type: "move", ...due });
  }

  /** Sends a command that neither a slip nor a slow answer may repeat. */
  private sendOnce(command: Command): Promise<boolean> {
    this.rest();
    return this.holdUntil(this.send(command));
  }

  /** Holds the controls still for as long as a tap or a key may be meant for what they were before. */
  rest(): void {
    void this.holdUntil(new Promise((resolve) => setTimeout(resolve, DOUBLE_TAP_MS)));
  }

  private holdUntil<T>(done: Promise<T>): Promise<T> {
    this.holds.value++;
    return done.finally(() => this.holds.value--);
  }

  private received(sent: State, fresh: boolean): void {
    revealOwnBet(sent);
    const state = this.insurance.screen(sent);
    this.latest = state;
    this.witness.see(state, fresh);
    const { time_left_ms: left, clock_ms: ms } = state;
    this.clock.value = left && ms ? { endsAt: performance.now() + left, ms } : undefined;
    this.pacer.push(state, fresh);
    if (this.bigScreen || this.sandbox) return;
    this.identity.notice(state, fresh);
    if (!fresh) return;
    if (this.tapLost) toast(text.connection.tapLost);
    this.tapLost = false;
    void shareSettings();
    // Guests who arrive together would all reach for the same seat, so the table picks one.
    if (takeSeatWish() && mySeats(state).length === 0) void this.waitForSeat(true);
  }

  private landed(state: State, wasMoving: boolean): void {
    const before = this.offered;
    const choice = this.moves.choice(this.view);
    this.offered = choice;
    // The buttons are the same, but the hand is another, or has only now come into view.
    if (choice?.decision !== undefined && (wasMoving || !samePosition(before, choice))) this.rest();
    this.lessons.notice(state);
    this.betting.notice(state);
    this.receipt.notice(state);
    void this.playDueMove();
  }

  private refused(refusal: Refusal): void {
    this.identity.refused(refusal);
    // Each of a player's tabs declines for them, and only one can be the first.
    if (refusal.code === "no_insurance" && neverInsure.value) return;
    // Deal is offered only with a bet, so that bet's own refusal has just said what is wrong.
    if (refusal.key !== "bet.none") void worded(refusal).then(toast);
  }
}
