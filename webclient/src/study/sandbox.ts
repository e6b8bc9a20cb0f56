import { batch, signal } from "@preact/signals";
import { explain, replay } from "../net/api";
import type { Channel, ChannelStatus, Listener } from "../net/connection";
import { ApiError } from "../net/http";
import { guestUrl } from "../net/party";
import { text } from "../text";
import { seatName } from "../text/names";
import type { Attempt, Command, Result, Table, Verdict } from "../wire.gen";
import type { Deal } from "./deal";
import type { Score } from "./score";

/** What a replay is for, and what the player can do once it is over. */
export interface Purpose {
  title(): string;
  /** In practice, the score before this hand. */
  practice?: Score;
  /** The hand teaches the cards, so its stand-in bet goes unmentioned. */
  cardsOnly?: boolean;
  /** Called on every move. */
  active(): void;
  again(verdict?: Verdict): void;
}

/** The refusals of a deal itself, which no second try can change. */
const BROKEN_LINK = ["bad_replay", "bad_rules", "bad_message", "too_large"];

/** Gives something a name that is read afresh, so that it follows a change of language. */
function withLiveName<T extends object>(get: () => string, thing: T): T & { name: string } {
  return Object.defineProperties(thing, { name: { get, enumerable: true }, unnamed: { value: false } }) as T & {
    name: string;
  };
}

/** Stands in for a table's socket: each move asks the server to play the whole deal again along the line so far. */
export class Sandbox implements Channel {
  readonly status = signal<ChannelStatus>("connecting");
  readonly table = signal<Table | undefined>(undefined);
  /** Why the deal did not open. */
  readonly failure = signal<{ trouble: string; broken: boolean } | undefined>(undefined);
  original: Result | undefined;
  /** The address for a shared link. It is ready before the first card, since a browser copies only during a tap. */
  address = "";

  private line: string[] = [];
  private closed = false;

  constructor(
    readonly deal: Deal,
    readonly purpose: Purpose,
    private readonly listener: Listener,
  ) {
    void this.open();
  }

  async open(): Promise<void> {
    this.failure.value = undefined;
    try {
      const [address, attempt] = await Promise.all([guestUrl(), replay(this.deal)]);
      this.address = address;
      this.show(attempt);
    } catch (error) {
      const broken = error instanceof ApiError && BROKEN_LINK.includes(error.code);
      this.failure.value = { trouble: explain(error), broken };
    }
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
      this.show(attempt);
      return true;
    } catch (error) {
      this.listener.refused({ code: "", message: text.replay.notPlayed({ why: explain(error) }) });
      return false;
    }
  }

  private show({ rule_values, state, original }: Attempt): void {
    if (this.closed) return;

    const { rules, house } = this.deal;
    this.original = original;
    for (const seat of state.seats) withLiveName(() => (seat.player ? text.you : seatName(seat.seat)), seat);
    batch(() => {
      this.table.value = withLiveName(this.purpose.title, {
        code: "",
        rules,
        house,
        rule_values,
        listed: false,
        free_seats: 0,
        people: 0,
      });
      this.status.value = "open";
      this.listener.state(state, false);
    });
  }
}
