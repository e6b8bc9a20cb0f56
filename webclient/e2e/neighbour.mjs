import { EventEmitter, once } from "node:events";

/** A player with a socket and no page, for filling a table cheaply. It emits each message under its type. */
export class Neighbour extends EventEmitter {
  refusals = [];
  #lastId = 0;

  static async arrive(server, code, name) {
    const neighbour = new Neighbour();
    const address = `127.0.0.1:${server.port}`;
    const device = await server.newDevice();
    neighbour.socket = new WebSocket(`ws://${address}/ws/${code}`);
    neighbour.socket.addEventListener("message", ({ data }) => neighbour.#hear(JSON.parse(data)));
    await once(neighbour.socket, "open");
    neighbour.socket.send(JSON.stringify({ type: "hello", device, name }));
    await once(neighbour, "state");
    return neighbour;
  }

  #hear(message) {
    if (message.type === "state") this.state = message;
    if (message.type === "error") this.refusals.push(message.message);
    else this.emit(message.type, message);
  }

  send(...commands) {
    for (const command of commands) this.socket.send(JSON.stringify({ ...command, id: ++this.#lastId }));
  }

  /** Waits for a state of which `read` makes something, and returns that. */
  async until(read) {
    while (!read(this.state)) await once(this, "state", { signal: AbortSignal.timeout(20_000) });
    return read(this.state);
  }

  async play(...moves) {
    for (const move of moves) {
      const decision = await this.until(({ you }) => you.decisions?.[0].decision);
      this.send({ type: "move", decision, move });
      await this.until(({ you }) => you.decisions?.[0].decision !== decision);
    }
  }

  leave() {
    this.socket.close();
  }
}
