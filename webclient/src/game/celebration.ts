import { signal } from "@preact/signals";
import { text } from "../text";
import type { View } from "./pacer";
import { netOf, seatAt } from "./seats";
import type { Session } from "./session";
import { play } from "./sound";

const MOMENT_MS = { blackjack: 1600, jackpot: 4000 };

export interface Moment {
  kind: keyof typeof MOMENT_MS;
  detail?: string;
}

/** Gives a win its moment. */
export class Celebration {
  readonly moment = signal<Moment | undefined>(undefined);

  private celebrated = 0;
  private timer: number | undefined;

  constructor(
    private readonly session: Session,
    private readonly say: (line: string) => void,
  ) {}

  /** Hears of each view that has landed, with the one before it. */
  notice(before: View | undefined, view: View): void {
    if (before) this.celebrate(before, view);
    else this.celebrated = view.scene.round;
  }

  private celebrate(before: View, { state, scene }: View): void {
    const result = scene.result?.round === before.scene.result?.round ? undefined : scene.result;
    const winners = result?.seats.filter((seat) => seat.jackpot) ?? [];
    const mine = ({ player }: { player: string }): boolean => this.session.bigScreen || player === state.you.player;
    const myBlackjack = scene.spots.some((spot) => mine(spot) && spot.hands[0]?.blackjack);
    if (winners.length > 0 && !this.session.sandbox) {
      const wins = winners.map((seat) =>
        text.jackpot.won(seatAt(before.state, seat.seat)?.name ?? "", seat.jackpot_chips ?? 0),
      );
      this.begin({ kind: "jackpot", detail: wins.join(" · ") });
    } else if (myBlackjack && this.celebrated !== scene.round) {
      this.begin({ kind: "blackjack" });
    } else if (result && netOf(result, result.seats.filter(mine)) > 0) {
      play("win");
    }
    if (myBlackjack) this.celebrated = scene.round;
  }

  private begin(moment: Moment): void {
    play(moment.kind);
    if (moment.detail) this.say(`${text.moment[moment.kind]} ${moment.detail}.`);
    this.moment.value = moment;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.moment.value = undefined;
    }, MOMENT_MS[moment.kind]);
  }
}
