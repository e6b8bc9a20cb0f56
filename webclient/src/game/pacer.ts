import { batch, type ReadonlySignal, signal } from "@preact/signals";
import type { Pace, State } from "../wire.gen";
import { roundShown, type Scene, sceneOf } from "./scene";
import { mySeats } from "./seats";
import { Stage } from "./stage";

/** With more states than these waiting, the animation hurries, or gives up and jumps. */
const HURRY_AT = 3;
const JUMP_AT = 40;

/** What the page shows. */
export interface View {
  /** While cards are moving, this is a state that gives none of them away. */
  state: State;
  /** The last state that the player had no more to wait for. What may be done is read from it alone. */
  landed: State;
  scene: Scene;
  /**
   * How long the frame that the player waits for lasts, or 0 if there is none.
   * Where all play at once, nobody waits for a neighbour's cards until the dealer does.
   */
  movingMs: number;
  /** What the time of a card's flight is multiplied by. */
  tempo: number;
  play: Pace;
}

export interface Surroundings {
  page: { readonly hidden: boolean };
  /** The player's setting, which multiplies each frame's length. */
  speed: ReadonlySignal<number>;
  play(): Pace;
  /** Hears of each state, once and in order, as it lands. */
  landed(state: State, wasMoving: boolean): void;
}

/** Such a clock has time in it for the dealer to draw. */
function startsOwnClock({ heat, night_table: night }: State): boolean {
  return heat !== undefined || night?.last_hands !== undefined;
}

/** Shows the server's states in order, at the pace of a dealer. The server never waits for it. */
export class Pacer {
  readonly view = signal<View | undefined>(undefined);

  private readonly stage = new Stage(
    () => this.tempo(),
    () => this.advance(),
  );
  private waiting: State[] = [];

  constructor(private readonly around: Surroundings) {}

  push(state: State, jump: boolean): void {
    const { page, speed } = this.around;
    this.waiting.push(state);
    if (jump || page.hidden || speed.value === 0 || this.waiting.length > JUMP_AT) this.skip();
    else this.advance();
  }

  /** Shows the newest state at once. */
  skip(): void {
    for (const state of this.waiting.splice(0)) {
      this.stage.cut(sceneOf(state));
      this.land(state);
    }
  }

  stop(): void {
    this.stage.cut(this.stage.scene);
  }

  private advance(): void {
    const due = this.due();
    // A neighbour's cards may still be on their way to a state that has landed.
    const goal = due.at(-1) ?? this.view.value?.landed;
    if (!goal) return;
    this.stage.approach(sceneOf(goal), this.around.play());
    const movingMs = this.awaitedMs(goal);
    if (movingMs > 0 || due.length === 0) {
      this.show(due, goal, movingMs);
      return;
    }
    if (this.stage.running.size === 0) this.stage.cut(sceneOf(goal));
    this.waiting.splice(0, due.length);
    // The scene is the last one's, so the page must see no other beside it.
    batch(() => {
      for (const state of due) this.land(state);
    });
    if (this.waiting.length > 0) this.advance();
  }

  /** The waiting states that are being shown together: the first, or at once all of its round up to the result. */
  private due(): State[] {
    const ends = (state: State, i: number): boolean => {
      const next = this.waiting[i + 1];
      return !next || state.phase === "betting" || roundShown(next) !== state.round;
    };
    return this.waiting.slice(0, this.around.play() === "at_once" ? this.waiting.findIndex(ends) + 1 : 1);
  }

  private awaitedMs(goal: State): number {
    const all = this.around.play() === "in_turn" || goal.phase === "betting";
    const awaited = [...this.stage.running].filter(
      ([track]) => all || track === "table" || mySeats(goal).some(({ seat }) => seat === track),
    );
    return Math.max(0, ...awaited.map(([, { ms }]) => ms));
  }

  private tempo(): number {
    const newest = this.waiting.at(-1);
    // Others may have started the betting clock while the dealer is still drawing here.
    const betsDue = newest?.phase === "betting" && newest.time_left_ms !== undefined && !startsOwnClock(newest);
    const hurried = betsDue || this.waiting.length - this.due().length >= HURRY_AT;
    return this.around.speed.value * (hurried ? 0.4 : 1);
  }

  private show(due: State[], goal: State, movingMs: number): void {
    const before = this.view.value;
    // A settled state holds the new balance and pot, so the one before stays up until the dealer is done.
    const state = due.filter(({ phase }) => phase !== "betting").at(-1) ?? before?.state ?? goal;
    const landed = before?.landed ?? { ...goal, you: { ack: 0, balance: 0 } };
    this.publish(state, landed, movingMs);
  }

  private land(state: State): void {
    const wasMoving = Boolean(this.view.value?.movingMs);
    this.publish(state, state, 0);
    this.around.landed(state, wasMoving);
  }

  private publish(state: State, landed: State, movingMs: number): void {
    const { scene } = this.stage;
    this.view.value = { state, landed, scene, movingMs, tempo: this.tempo(), play: this.around.play() };
  }
}
