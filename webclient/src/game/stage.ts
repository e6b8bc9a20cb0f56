import type { Pace } from "../wire.gen";
import { dealerFrames, dealFrames, type Frame, playFrames, timingOf } from "./frames";
import { emptyScene, type Scene, spotAt } from "./scene";

/** A seat's number, or the whole table for the deal and the dealer's play. */
export type Track = number | "table";

/** Moves the felt towards a scene. Each seat's cards run on a track of their own, by its own timer. */
export class Stage {
  scene: Scene = emptyScene(0);
  /** The tracks that are running, each with the length of its present frame. */
  readonly running = new Map<Track, { ms: number; timer: number }>();

  /** `tempo` multiplies each frame's length, and `changed` hears whenever one has ended. */
  constructor(
    private readonly tempo: () => number,
    private readonly changed: () => void,
  ) {}

  /** Starts whatever may start: first the deal, then the seats, and the dealer once they are all at rest. */
  approach(to: Scene, pace: Pace): void {
    const timing = timingOf(pace, to.spots.length);
    if (this.scene.round !== to.round) {
      this.cut({ ...emptyScene(to.round), spots: to.spots });
      if (to.spots.length > 0) this.run("table", dealFrames(to, timing));
    }
    if (this.running.has("table") || this.scene.result) return;
    for (const spot of to.spots) {
      const shown = spotAt(this.scene, spot.seat);
      const free = pace === "at_once" ? !this.running.has(spot.seat) : this.running.size === 0;
      if (shown && free) this.run(spot.seat, playFrames(shown, spot, timing));
    }
    if (to.result && this.scene.dealer.hole && this.running.size === 0)
      this.run("table", dealerFrames(to.result.dealer.cards, to.result.dealer_totals, timing));
  }

  /** Ends every track, and shows a scene as it is. */
  cut(scene: Scene): void {
    for (const { timer } of this.running.values()) clearTimeout(timer);
    this.running.clear();
    this.scene = scene;
  }

  private run(track: Track, [frame, ...later]: Frame[]): void {
    this.running.delete(track);
    if (!frame) return;
    const { spots, dealer } = this.scene;
    this.scene = {
      ...this.scene,
      spots: spots.map((spot) => frame.spots?.find(({ seat }) => seat === spot.seat) ?? spot),
      dealer: frame.dealer ?? dealer,
    };
    if (frame.ms === 0) {
      this.run(track, later);
      return;
    }
    const ms = Math.max(1, frame.ms * this.tempo());
    const timer = setTimeout(() => {
      this.run(track, later);
      this.changed();
    }, ms);
    this.running.set(track, { ms, timer });
  }
}
