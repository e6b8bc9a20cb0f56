import { batch, signal } from "@preact/signals";
import { explain, replay } from "../net/api";
import type { Channel, Link, Listener } from "../net/connection";
import { text } from "../text";
import type { Attempt, Command, Result, Table, Verdict } from "../wire.gen";
import type { Deal } from "./deal";
import type { Score } from "./score";

/** What a replay is for, and what the player can do once it is over. */
export interface Purpose {
  /** In practice, the score before this hand. */
  practice?: Score;
  /** Called on every move. */
  active(): void;
  again(verdict?: Verdict): void;
}

/** Stands in for a table's socket: each move asks the server to play the whole deal again along the line so far. */
export class Sandbox implements Channel {
  readonly link = signal<Link>("connecting");
  readonly table = signal<Table | undefined>(undefined);
  original: Result | undefined;
  trouble = "";

  private line: string[] = [];
  private closed = false;

  constructor(
    readonly deal: Deal,
    readonly purpose: Purpose,
    private readonly listener: Listener,
  ) {
    void this.follow([]);
  }

  close(): void {
    this.closed = true;
  }

  send(command: Command): Promise<boolean> {
    this.purpose.active();
    if (command.type === "move") return this.follow([...this.line, command.move]);
    if (command.type !== "insure") return Promise.resolve(false);
    return this.follow([...this.line, command.amount > 0 ? `insure:${command.amount}` : "decline"]);
  }

  private async follow(line: string[]): Promise<boolean> {
    try {
      const attempt = await replay({ ...this.deal, line });
      this.line = line;
      if (!this.closed) batch(() => this.show(attempt));
      return true;
    } catch (error) {
      this.trouble = explain(error);
      if (this.link.value === "open") this.listener.refused({ code: "", message: this.trouble });
      else this.link.value = "no_table";
      return false;
    }
  }

  private show({ rule_values, state, original }: Attempt): void {
    const name = this.purpose.practice ? text.practice.title : text.replay.title;
    const { rules, house } = this.deal;
    this.original = original;
    this.table.value = { code: "", name, rules, house, rule_values, listed: false, free_seats: 0, people: 0 };
    this.link.value = "open";
    for (const seat of state.seats) seat.name = seat.player ? text.you : text.seat(seat.seat);
    this.listener.state(state, false);
  }
}
