import { EventEmitter } from "node:events";

const RETRY_MS = 300;

/**
 * A guest of the night with no page, who plays on by themselves: through moves, rebuys and restarts.
 * They emit "result" with each new one at their table.
 */
export class NightGuest extends EventEmitter {
  #lastId = 0;
  #done;

  /** `think` gives the milliseconds before each act, and `wager` the next bet with its side bets. */
  static async arrive(server, name, { think = () => 0, wager = () => ({ bet: 10 }), playing = true } = {}) {
    const guest = Object.assign(new NightGuest(), { server, think, wager, playing, device: await server.newDevice() });
    await guest.#enter({ name });
    return guest;
  }

  async #enter(entry = {}) {
    const { table, you } = await this.server.call("PUT /night/entry", this.device, entry);
    if (this.gone) return;
    Object.assign(this, { table, player: you.player });
    const socket = new WebSocket(`ws://127.0.0.1:${this.server.port}/ws/${table}`);
    socket.onopen = () => socket.send(JSON.stringify({ type: "hello", device: this.device }));
    socket.onmessage = ({ data }) => this.#hear(JSON.parse(data));
    socket.onclose = socket.onerror = () => this.#comeBack();
    [this.socket, this.#done] = [socket, undefined];
  }

  #hangUp() {
    if (!this.socket) return;
    this.socket.onclose = this.socket.onerror = this.socket.onmessage = null;
    this.socket.close();
    this.socket = undefined;
  }

  /** Gives up only when the night itself refuses. */
  #comeBack() {
    this.#hangUp();
    const again = (error) => error instanceof TypeError && this.#comeBack();
    if (!this.gone) setTimeout(() => this.#enter().catch(again), RETRY_MS);
  }

  #hear(message) {
    if (message.type !== "state") return;
    if (message.result && this.state && message.result.seed !== this.state.result?.seed)
      this.emit("result", message.result);
    this.state = message;
    if (this.#seat() || message.you.waiting) this.#act();
    else if (!message.locked) this.#comeBack();
  }

  #seat() {
    return this.state.seats.find(({ player }) => player === this.player);
  }

  play() {
    this.playing = true;
    if (this.state) this.#act();
  }

  #act() {
    const { phase, round, you, paused, night_table: night } = this.state;
    const question = `${round} ${phase} ${you.decisions?.[0].decision} ${you.balance < 10}`;
    if (!this.playing || paused || night.over || !this.#seat() || this.#done === question) return;
    this.#done = question;
    setTimeout(() => this.#done === question && this.#answer(), this.think());
  }

  #answer() {
    const { phase, round, you } = this.state;
    const { seat, hands, bet: placed } = this.#seat() ?? {};
    const [asked] = you.decisions ?? [];
    if (you.insurance) this.#send({ type: "insure", round, seat, amount: 0 });
    else if (asked)
      this.#send({ type: "move", decision: asked.decision, move: hands[asked.hand].total < 15 ? "hit" : "stand" });
    else if (phase !== "betting" || placed > 0) return;
    else if (you.balance < 10) this.server.call("POST /night/rebuy", this.device).catch(() => undefined);
    else {
      const { bet, ...sides } = this.wager();
      this.#send({ type: "bet", round, seat, amount: Math.min(bet, you.balance - (you.balance % 10)) });
      for (const [kind, amount] of Object.entries(sides)) this.#send({ type: "side_bet", round, seat, kind, amount });
      this.#send({ type: "deal", round });
    }
  }

  #send(command) {
    if (this.socket?.readyState === WebSocket.OPEN)
      this.socket.send(JSON.stringify({ ...command, id: ++this.#lastId }));
  }

  /** Gives up their seat, and comes back no more. */
  leave() {
    this.gone = true;
    if (this.state) this.#send({ type: "leave", seat: this.#seat()?.seat });
    this.#hangUp();
  }
}
