import { type ReadonlySignal, signal } from "@preact/signals-core";
import type { ChatLine, Command, Party, Reaction, Refusal, State, Table } from "../wire.gen";
import { Heartbeat, isPlaying } from "./heartbeat";
import { isRefusal, noteIfBarred } from "./http";

/** How long a look-up or a new socket may take. */
const ATTEMPT_MS = 9000;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 2000;
/** When no socket opens for this long though the server answers, something between is blocking them. */
const BLOCKED_MS = 5000;

/** It is "connecting" until the server fails to answer, and again from when it does. */
export type ChannelStatus = "connecting" | "open" | "lost" | "blocked" | "full" | "no_table" | "kicked";

/** The refusals that end a visit, and the status that each leaves. */
const FINAL: Record<string, ChannelStatus> = { unknown_table: "no_table", kicked: "kicked" };

/** Cheering too fast is no mistake to be told of: the command fails, and that is all. */
const UNREMARKABLE = "reaction.too_fast";

export interface Listener {
  /** `fresh` marks a socket's first state, before which anything may have been missed. */
  state(state: State, fresh: boolean): void;
  refused(refusal: Refusal): void;
  chat(message: ChatLine | Reaction): void;
}

/** Where a table's states come from and its commands go. */
export interface Channel {
  readonly status: ReadonlySignal<ChannelStatus>;
  readonly table: ReadonlySignal<Table | undefined>;
  /** Resolves to whether the command was taken. */
  send(command: Command): Promise<boolean>;
  close(): void;
}

/** What a connection needs of the page and the network. */
export interface Environment {
  window: EventTarget;
  document: EventTarget & { readonly hidden: boolean };
  findTable(code: string): Promise<Table>;
  findParty(): Promise<Party>;
  device(): Promise<string>;
  openSocket(code: string): WebSocket;
  reloadIfUpgraded(version: string): void;
}

/** A table's socket, which reopens by itself. */
export class Connection implements Channel {
  readonly status = signal<ChannelStatus>("connecting");
  readonly table = signal<Table | undefined>(undefined);

  private socket: WebSocket | undefined;
  /** Ends an attempt, or the wait for the next. */
  private timer: number | undefined;
  private failures = 0;
  /** Runs from an answer over HTTP until a socket says anything. */
  private blockedTimer: number | undefined;
  /** Rises whenever an attempt is given up, so that its late answers are ignored. */
  private attempt = 0;
  private playing = false;
  private readonly heartbeat = new Heartbeat(
    () => this.write({ type: "ping" }),
    () => this.retry(),
  );
  private lastId = 0;
  private readonly unanswered = new Map<number, (taken: boolean) => void>();
  private readonly closing = new AbortController();

  /** A big screen only watches, and shows its device only to pass a password. */
  constructor(
    private readonly env: Environment,
    private readonly code: string,
    private readonly listener: Listener,
    private readonly bigScreen = false,
  ) {
    const until = { signal: this.closing.signal };
    env.document.addEventListener("visibilitychange", () => this.wake(), until);
    for (const event of ["online", "pageshow"]) env.window.addEventListener(event, () => this.wake(), until);
    // Focus also comes to a page that never slept, whose socket may only be stalled.
    env.window.addEventListener("focus", () => this.status.value === "open" || this.wake(), until);
    void this.open();
  }

  close(): void {
    this.closing.abort();
    this.stopSuspecting();
    this.hangUp();
  }

  /** Nothing is sent again after a reconnection. */
  send(command: Command): Promise<boolean> {
    if (!this.socket || this.status.value !== "open") return Promise.resolve(false);
    const id = ++this.lastId;
    this.write({ ...command, id });
    this.heartbeat.hurry();
    return new Promise((resolve) => this.unanswered.set(id, resolve));
  }

  /** A socket is closing for a while before its close event, which then fails whatever is unanswered. */
  private write(command: Command & { id?: number }): void {
    if (this.socket && this.socket.readyState === this.socket.OPEN) this.socket.send(JSON.stringify(command));
  }

  private async open(): Promise<void> {
    this.hangUp();
    const attempt = this.attempt;
    this.after(ATTEMPT_MS, () => this.retry());
    // A request may go down a dead connection that the browser kept, but a socket always gets a new one.
    // So a returning player does not wait for the look-up. A big screen must, to learn who it is.
    const returning = this.table.value !== undefined && !this.bigScreen;
    const lookedUp = this.lookUp();
    try {
      if (!returning && !(await lookedUp)) throw new Error("the table did not answer");
      const id = await this.identity();
      if (attempt === this.attempt) this.dial(id);
    } catch {
      if (attempt === this.attempt) this.retry();
    }
  }

  /** A browser hides why a socket failed, so this tells a missing table or server from a blocked socket. */
  private async lookUp(): Promise<boolean> {
    try {
      this.table.value = await this.env.findTable(this.code);
      this.suspectBlocking();
      return true;
    } catch (error) {
      this.stopSuspecting();
      if (isRefusal(error, "unknown_table")) this.end("no_table");
      else if (this.seeking) this.status.value = "lost";
      return false;
    }
  }

  private get seeking(): boolean {
    return ["connecting", "lost", "blocked", "full"].includes(this.status.value) && !this.closing.signal.aborted;
  }

  private suspectBlocking(): void {
    if (!this.seeking || this.blockedTimer !== undefined) return;
    this.status.value = "connecting";
    this.blockedTimer = setTimeout(() => {
      this.status.value = "blocked";
      void this.askIfFull();
    }, BLOCKED_MS);
  }

  private async askIfFull(): Promise<void> {
    const party = await this.env.findParty().catch(() => undefined);
    if (party?.full && this.status.value === "blocked") this.status.value = "full";
  }

  private stopSuspecting(): void {
    clearTimeout(this.blockedTimer);
    this.blockedTimer = undefined;
  }

  private dial(id: string | undefined): void {
    const socket = this.env.openSocket(this.table.value?.code ?? this.code);
    const greet = (): void => this.write({ type: this.bigScreen ? "watch" : "hello", device: id });
    socket.onopen = greet;
    socket.onmessage = (event: MessageEvent<string>) => this.receive(JSON.parse(event.data));
    socket.onclose = () => this.retry();
    this.socket = socket;
    greet(); // It may have been opened ahead.
    this.after(ATTEMPT_MS, () => this.retry());
  }

  private async identity(): Promise<string | undefined> {
    return !this.bigScreen || (await this.env.findParty()).has_password ? this.env.device() : undefined;
  }

  private receive(message: { type: string }): void {
    this.stopSuspecting();
    if (message.type === "state") {
      const state = message as State;
      const fresh = this.status.value !== "open";
      this.status.value = "open";
      this.failures = 0;
      this.playing = isPlaying(state);
      this.followName(state);
      if (fresh) this.env.reloadIfUpgraded(state.version);
      this.listener.state(state, fresh);
      for (const id of this.unanswered.keys()) if (id <= state.you.ack) this.answer(id, true);
    } else if (message.type === "error") {
      this.refused(message as Refusal);
    } else if (message.type === "chat" || message.type === "reaction") {
      this.listener.chat(message as ChatLine | Reaction);
    }
    // Whoever heard the message may have closed the connection there and then.
    if (this.status.value !== "open" || !this.socket) return;
    clearTimeout(this.timer);
    this.heartbeat.heard(!this.env.document.hidden && (this.playing || this.unanswered.size > 0));
  }

  private followName({ table_name: name, table_name_phrase: phrase }: State): void {
    const table = this.table.value;
    if (table && name && (name !== table.name || phrase?.key !== table.name_phrase?.key))
      this.table.value = { ...table, name, name_phrase: phrase };
  }

  private refused(refusal: Refusal): void {
    noteIfBarred(refusal);
    const final = FINAL[refusal.code];
    if (final) {
      this.end(final);
      return;
    }
    this.answer(refusal.id ?? 0, false);
    if (refusal.key !== UNREMARKABLE) this.listener.refused(refusal);
    if (this.status.value !== "open") {
      this.suspectBlocking();
      this.retry();
    }
  }

  private answer(id: number, taken: boolean): void {
    this.unanswered.get(id)?.(taken);
    this.unanswered.delete(id);
  }

  private wake(): void {
    if (this.env.document.hidden) return;
    if (this.status.value === "open") this.heartbeat.wake();
    else if (this.seeking && this.status.value !== "connecting") {
      this.failures = 0;
      void this.open();
    }
  }

  private end(status: ChannelStatus): void {
    this.stopSuspecting();
    this.hangUp();
    this.status.value = status;
  }

  private retry(): void {
    this.hangUp();
    const wasOpen = this.status.value === "open";
    if (this.blockedTimer === undefined) this.status.value = "lost";
    const wait = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** (wasOpen ? 0 : this.failures++));
    this.after(wait * (0.5 + Math.random() / 2), () => void this.open());
  }

  private hangUp(): void {
    this.attempt++;
    clearTimeout(this.timer);
    this.heartbeat.stop();
    if (this.socket) {
      this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
      this.socket.close();
      this.socket = undefined;
    }
    for (const id of this.unanswered.keys()) this.answer(id, false);
  }

  /** Whoever hears a message may close the connection there and then, and no timer may open it again. */
  private after(ms: number, action: () => void): void {
    clearTimeout(this.timer);
    if (!this.closing.signal.aborted) this.timer = setTimeout(action, ms);
  }
}
