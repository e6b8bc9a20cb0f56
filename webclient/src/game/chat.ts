import { signal } from "@preact/signals";
import { chatOn, silenced } from "../settings";
import type { ChatLine } from "../wire.gen";

const LINES_KEPT = 50;
const SILENCED_KEPT = 100;
const BUBBLE_MS = 5000;

export interface Said extends ChatLine {
  id: number;
}

/** What has been said at the table since this page joined it. */
export class Chat {
  readonly lines = signal<Said[]>([]);
  /** The latest line, for as long as it shows on the felt. */
  readonly bubble = signal<Said | undefined>(undefined);
  /** The IDs of those whom this player has muted. */
  readonly silenced = signal(silenced.read() ?? []);

  private timer: number | undefined;

  hear(line: ChatLine): void {
    this.silenced.value = silenced.read() ?? []; // Another tab may have changed it.
    if (!chatOn.value || this.silenced.value.includes(line.player)) return;
    const said = { ...line, id: (this.lines.value.at(-1)?.id ?? 0) + 1 };
    this.lines.value = [...this.lines.value.slice(1 - LINES_KEPT), said];
    this.bubble.value = said;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.bubble.value = undefined;
    }, BUBBLE_MS);
  }

  toggleSilence(player: string): void {
    const others = (silenced.read() ?? []).filter((id) => id !== player);
    this.silenced.value = this.silenced.value.includes(player) ? others : [...others.slice(1 - SILENCED_KEPT), player];
    silenced.write(this.silenced.value);
  }
}
