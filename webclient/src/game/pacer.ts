import { type ReadonlySignal, signal } from "@preact/signals";
import type { State } from "../wire.gen";
import { type Frame, framesBetween } from "./frames";
import { emptyScene, type Scene, sceneOf } from "./scene";

/** With more states than these waiting, the animation hurries, or gives up and jumps. */
const HURRY_AT = 3;
const JUMP_AT = 40;

/** What the page shows. */
export interface View {
  /** While cards are moving, this is a state that gives none of them away. */
  state: State;
  /** The last state that was in full view. What may be done is read from it alone. */
  landed: State;
  scene: Scene;
  /** How long the present frame lasts, or 0 once the scene has caught up with the state. */
  movingMs: number;
}

/** Shows the server's states in turn, at the pace of a dealer. The server never waits for it. */
export class Pacer {
  readonly view = signal<View | undefined>(undefined);

  private waiting: State[] = [];
  private frames: Frame[] = [];
  private timer: number | undefined;

  /** `pace` multiplies each frame's length, and `landed` hears of each state as it comes into full view. */
  constructor(
    private readonly page: { readonly hidden: boolean },
    private readonly pace: ReadonlySignal<number>,
    private readonly landed: (state: State, wasMoving: boolean) => void,
  ) {}

  push(state: State, jump: boolean): void {
    this.waiting.push(state);
    if (jump || this.page.hidden || this.pace.value === 0 || this.waiting.length > JUMP_AT) this.skip();
    else if (this.timer === undefined) this.begin();
  }

  /** Shows the newest state at once. */
  skip(): void {
    this.stop();
    for (const state of this.waiting.splice(0)) this.land(state);
  }

  stop(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  private begin(): void {
    const [state] = this.waiting;
    if (!state) return;
    this.frames = framesBetween(this.view.value?.scene ?? emptyScene(0), sceneOf(state));
    this.step(state);
  }

  private step(state: State): void {
    const frame = this.frames.shift();
    if (!frame) {
      this.stop();
      this.waiting.shift();
      this.land(state);
      this.begin();
      return;
    }
    const movingMs = Math.max(1, frame.ms * this.pace.value * (this.hurried() ? 0.4 : 1));
    // A settled state holds the new balance and pot, so the one before stays up until the dealer is done.
    const safe = state.phase === "betting" ? (this.view.value?.state ?? state) : state;
    const landed = this.view.value?.landed ?? { ...state, you: { ack: 0, balance: 0 } };
    this.view.value = { state: safe, landed, scene: frame.scene, movingMs };
    this.timer = setTimeout(() => this.step(state), movingMs);
  }

  /** Others may have started the betting clock while the dealer is still drawing here. */
  private hurried(): boolean {
    const newest = this.waiting.at(-1);
    return (
      this.waiting.length > HURRY_AT ||
      (newest?.phase === "betting" && newest.time_left_ms !== undefined && !newest.heat)
    );
  }

  private land(state: State): void {
    const wasMoving = Boolean(this.view.value?.movingMs);
    this.view.value = { state, landed: state, scene: sceneOf(state), movingMs: 0 };
    this.landed(state, wasMoving);
  }
}
