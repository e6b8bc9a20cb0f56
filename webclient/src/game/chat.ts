import { signal } from "@preact/signals";
import { chatOn, silenced } from "../settings";
import { type ChatLine, REACTIONS, type Reaction } from "../wire.gen";
import { Reactions } from "./reactions";

const LINES_KEPT = 50;
const REACTORS_KEPT = 30;
const SILENCED_KEPT = 100;
const BUBBLE_MS = 5000;

export interface Said extends ChatLine {
  id: number;
}

/** What has been said at the table since this page joined it, in words and in reactions. */
export class Chat {
  readonly lines = signal<Said[]>([]);
  /** The latest line, for as long as it shows on the felt. */
  readonly bubble = signal<Said | undefined>(undefined);
  readonly reactions = new Reactions();
  /** The last reaction of each who has sent one, muted or not. A watcher can be muted and unmuted by nothing else. */
  readonly reactors = signal<Reaction[]>([]);
  /** The IDs of those whom this player has muted. */
  readonly silenced = signal(silenced.read() ?? []);

  private timer: number | undefined;

  hear(message: ChatLine | Reaction): void {
    this.silenced.value = silenced.read() ?? []; // Another tab may have changed it.
    if ("reaction" in message) this.noteReaction(message);
    else if (this.shows(message)) this.noteLine(message);
  }

  /** Whether this player wants what the sender says. */
  shows({ player }: { player: string }): boolean {
    return chatOn.value && !this.silenced.value.includes(player);
  }

  toggleSilence(player: string): void {
    const others = (silenced.read() ?? []).filter((id) => id !== player);
    this.silenced.value = this.silenced.value.includes(player) ? others : [...others.slice(1 - SILENCED_KEPT), player];
    silenced.write(this.silenced.value);
  }

  private noteLine(line: ChatLine): void {
    const said = { ...line, id: (this.lines.value.at(-1)?.id ?? 0) + 1 };
    this.lines.value = [...this.lines.value.slice(1 - LINES_KEPT), said];
    this.bubble.value = said;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.bubble.value = undefined;
    }, BUBBLE_MS);
  }

  private noteReaction(reaction: Reaction): void {
    if (!chatOn.value || !REACTIONS.some((known) => known === reaction.reaction)) return;
    const latest = new Map([...this.reactors.value, reaction].map((one) => [one.player, one]));
    this.reactors.value = [...latest.values()].slice(-REACTORS_KEPT);
    if (this.shows(reaction)) this.reactions.add(reaction);
  }
}
