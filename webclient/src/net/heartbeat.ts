import type { State } from "../wire.gen";

/** How long a socket may say nothing before it is pinged, and how long it then has to answer. */
const AT_EASE = { quietMs: 5000, answerMs: 4000 };
/** A round may be waiting, so a dead socket is found within four seconds. A stall of two is still outlasted. */
const URGENT = { quietMs: 1000, answerMs: 2900 };
/** A page that has just woken gives its old socket little time, since it is probably dead. */
const WAKE_ANSWER_MS = 1000;

/** Whether a round could wait for this player. A dead socket brings no word of when it starts to. */
export function isPlaying({ seats, you }: State): boolean {
  return seats.some((seat) => seat.player === you.player && !seat.sitting_out && !seat.aside);
}

/** Scripts cannot see WebSocket pings, so a socket that only looks open is found by asking. */
export class Heartbeat {
  private timer: number | undefined;
  /** Whether the timer is the long wait before a ping. */
  private atEase = false;

  constructor(
    private readonly ping: () => void,
    private readonly dead: () => void,
  ) {}

  /** Starts the wait afresh, after any message. */
  heard(urgent: boolean): void {
    const { quietMs, answerMs } = urgent ? URGENT : AT_EASE;
    this.stop();
    this.atEase = !urgent;
    this.timer = setTimeout(() => this.probe(answerMs), quietMs);
  }

  /** Shortens a long wait, since an answer is now due. It never puts off a deadline. */
  hurry(): void {
    if (this.atEase) this.heard(true);
  }

  wake(): void {
    this.probe(WAKE_ANSWER_MS);
  }

  stop(): void {
    clearTimeout(this.timer);
    this.atEase = false;
  }

  private probe(answerMs: number): void {
    this.stop();
    this.ping();
    this.timer = setTimeout(this.dead, answerMs);
  }
}
