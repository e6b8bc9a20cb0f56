import { Connection } from "../src/net/connection";
import { ApiError, barred } from "../src/net/http";
import { upgradeCheck } from "../src/net/upgrade";
import { aState, aTable } from "./builders";
import { fakeTime, settle } from "./time.mjs";

/** A WebSocket whose far end is the test. */
class Socket {
  OPEN = 1;
  readyState = 0;
  sent = [];

  constructor(code) {
    this.code = code;
  }

  get closed() {
    return this.readyState > this.OPEN;
  }

  send(text) {
    if (this.readyState !== this.OPEN) throw new Error(`sent on a socket that is not open: ${text}`);
    this.sent.push(JSON.parse(text));
  }

  close() {
    this.readyState = 2;
  }

  accept() {
    this.readyState = this.OPEN;
    this.onopen?.();
  }

  say(message) {
    this.onmessage?.({ data: JSON.stringify(message) });
  }

  refuse(code, id) {
    this.say({ type: "error", code, id, message: "No." });
  }

  drop() {
    this.readyState = 3;
    this.onclose?.();
  }
}

/** The ways in which a table's look-up can go. */
export const lookUps = {
  found: async () => aTable(),
  missing: () => Promise.reject(new ApiError({ code: "unknown_table", message: "No such table." })),
  failing: () => Promise.reject(new TypeError("Failed to fetch")),
};

/** A connection's environment, and its listener too. Each back-off is its longest unless a test sets `random`. */
export class Network {
  window = new EventTarget();
  document = Object.assign(new EventTarget(), { hidden: false });
  findTable = lookUps.found;
  findParty = async () => ({});
  device = async () => "my device";
  reloadIfUpgraded = upgradeCheck(() => this.reloads++);
  random = 1;
  reloads = 0;
  sockets = [];
  states = [];
  refusals = [];
  lines = [];
  listener = {
    state: (state, fresh) => this.states.push({ round: state.round, fresh }),
    refused: ({ code }) => this.refusals.push(code),
    chat: ({ text, reaction }) => this.lines.push(text ?? reaction),
  };

  constructor(t) {
    this.pass = fakeTime(t);
    t.mock.method(Math, "random", () => this.random);
    barred.value = undefined;
  }

  /** The newest. */
  get socket() {
    return this.sockets.at(-1);
  }

  openSocket(code) {
    this.sockets.push(new Socket(code));
    return this.socket;
  }

  /** Starts a connection, and lets it get as far as it can with no time passing. */
  async dial({ bigScreen } = {}) {
    const connection = new Connection(this, "cf4k", this.listener, bigScreen);
    await settle();
    return connection;
  }

  /** Lets the newest socket in, and answers its hello. */
  welcome(state) {
    this.socket.accept();
    this.socket.say(aState(state));
  }

  async join(options) {
    const connection = await this.dial(options);
    this.welcome();
    return connection;
  }

  async wake(event = "visibilitychange") {
    (event === "visibilitychange" ? this.document : this.window).dispatchEvent(new Event(event));
    await settle();
  }
}

/** What a command has resolved to so far. */
export function answerTo(sent) {
  return Promise.race([sent, settle().then(() => "unanswered")]);
}
