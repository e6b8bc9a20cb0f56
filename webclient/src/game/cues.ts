import { signal } from "@preact/signals";
import { text } from "../text";
import { narrate } from "./narration";
import type { View } from "./pacer";
import { netOf, seatAt } from "./seats";
import type { Session } from "./session";
import { play, vibrate } from "./sound";
import { isMyTurn } from "./status";

const MOMENT_MS = { blackjack: 1600, jackpot: 4000 };
const SPOKEN_LINES = 4;

export interface Moment {
  kind: keyof typeof MOMENT_MS;
  detail?: string;
}

/** Everything that tells of a change beside the felt itself: title, sound, vibration, speech and fanfare. */
export class Cues {
  readonly moment = signal<Moment | undefined>(undefined);
  readonly spoken = signal<{ id: number; line: string }[]>([]);
  readonly stop: () => void;

  private landed: View | undefined;
  private celebrated = 0;
  private timer: number | undefined;

  constructor(private readonly session: Session) {
    this.stop = session.pacer.view.subscribe((view) => {
      if (view) this.show(view);
    });
  }

  private show(view: View): void {
    document.title = text.title(this.session.table.name, isMyTurn(view));
    if (view.scene.flying) play("card");
    if (view.movingMs > 0) return;
    const before = this.landed;
    this.landed = view;
    this.say(narrate(before, view, this.session.table.rule_values));
    if (isMyTurn(view) && !(before && isMyTurn(before) && before.state.turn?.seat === view.state.turn?.seat)) {
      play("turn");
      vibrate();
    }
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

  private say(line: string): void {
    const said = this.spoken.value;
    if (line) this.spoken.value = [...said.slice(1 - SPOKEN_LINES), { id: (said.at(-1)?.id ?? 0) + 1, line }];
  }
}
