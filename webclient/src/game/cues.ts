import { effect, signal } from "@preact/signals";
import { text } from "../text";
import { nameOf } from "../text/names";
import { Celebration } from "./celebration";
import { narrate, type Sight } from "./narration";
import type { View } from "./pacer";
import type { Scene } from "./scene";
import type { Session } from "./session";
import { play, vibrate } from "./sound";
import { isMyTurn } from "./status";

const SPOKEN_LINES = 4;

/** Names each card that is in the air. */
function flightsIn({ spots, dealer }: Scene): string[] {
  const piles = [
    ...spots.flatMap(({ seat, hands }) => hands.map((hand) => ({ ...hand, seat }))),
    { ...dealer, seat: -1 },
  ];
  return piles.filter(({ flightMs }) => flightMs).map(({ seat, cards }) => `${seat} ${cards}`);
}

/** Everything that tells of a change beside the felt itself: title, sound, vibration, speech and fanfare. */
export class Cues {
  readonly celebration: Celebration;
  readonly spoken = signal<{ id: number; line: string }[]>([]);
  private readonly stopWatching: () => void;
  private last: Sight | undefined;
  private flights: string[] = [];
  private stopped = false;

  constructor(private readonly session: Session) {
    this.celebration = new Celebration(session, (line) => this.say(line));
    this.stopWatching = effect(() => {
      const view = session.pacer.view.value;
      const choice = view && session.moves.choice(view);
      if (!view) return;
      document.title = (isMyTurn(view) ? text.titleMyTurn : text.title)({ page: nameOf(session.table) });
      // The felt is drawn first.
      setTimeout(() => this.show({ view, choice, replay: session.sandbox?.purpose }));
    });
  }

  stop(): void {
    this.stopped = true;
    this.stopWatching();
    this.celebration.stop();
  }

  private show(sight: Sight): void {
    if (this.stopped) return;
    const { view } = sight;
    this.soundCards(view);
    if (view.movingMs > 0) return;
    const before = this.last;
    this.last = sight;
    this.say(narrate(before, sight, this.session.table.rule_values));
    if (isMyTurn(view) && !(before && isMyTurn(before.view) && before.view.state.phase === view.state.phase)) {
      play("turn");
      vibrate();
    }
    this.celebration.notice(before?.view, view);
  }

  private soundCards({ scene }: View): void {
    const before = this.flights;
    this.flights = flightsIn(scene);
    if (this.flights.some((flight) => !before.includes(flight))) play("card");
  }

  private say(line: string): void {
    const said = this.spoken.value;
    if (line) this.spoken.value = [...said.slice(1 - SPOKEN_LINES), { id: (said.at(-1)?.id ?? 0) + 1, line }];
  }
}
