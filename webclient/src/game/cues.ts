import { signal } from "@preact/signals";
import { text } from "../text";
import { Celebration } from "./celebration";
import { narrate } from "./narration";
import type { View } from "./pacer";
import type { Session } from "./session";
import { play, vibrate } from "./sound";
import { isMyTurn } from "./status";

const SPOKEN_LINES = 4;

/** Everything that tells of a change beside the felt itself: title, sound, vibration, speech and fanfare. */
export class Cues {
  readonly celebration: Celebration;
  readonly spoken = signal<{ id: number; line: string }[]>([]);
  readonly stop: () => void;

  private landed: View | undefined;

  constructor(private readonly session: Session) {
    this.celebration = new Celebration(session, (line) => this.say(line));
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
    this.celebration.notice(before, view);
  }

  private say(line: string): void {
    const said = this.spoken.value;
    if (line) this.spoken.value = [...said.slice(1 - SPOKEN_LINES), { id: (said.at(-1)?.id ?? 0) + 1, line }];
  }
}
