import { signal } from "@preact/signals";
import { chatOn } from "../settings";
import type { ChatLine } from "../wire.gen";

const LINES_KEPT = 50;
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
  readonly silenced = signal<string[]>([]);

  private timer: number | undefined;

  hear(line: ChatLine): void {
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
    const others = this.silenced.value.filter((id) => id !== player);
    this.silenced.value = others.length < this.silenced.value.length ? others : [...others, player];
  }
}
