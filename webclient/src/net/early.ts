// A table's connection that is made before the app has loaded, and waits for it.
import type { State, Table } from "../wire.gen";
import { Connection, type Environment, type Listener } from "./connection";

/** A state as it would have come so much later. */
function aged(state: State, ms: number): State {
  return state.time_left_ms ? { ...state, time_left_ms: Math.max(1, state.time_left_ms - ms) } : state;
}

export class EarlyConnection {
  private readonly connection: Connection;
  private readonly kept: ((listener: Listener) => void)[] = [];
  private listener: Listener | undefined;
  /** If the connection never takes it, the server closes it for saying no hello. */
  private undialled: WebSocket | undefined;
  private glimpse: Promise<Table | undefined> | undefined;

  /**
   * A connection asks for the device, the table and a socket one after another. Here all three set out together:
   * `glimpse` is the table if anyone may see it without a device.
   */
  constructor(
    env: Environment,
    readonly code: string,
    glimpse: Promise<Table | undefined>,
  ) {
    env.device().catch(() => undefined); // The connection asks again.
    this.glimpse = glimpse;
    this.undialled = env.openSocket(code);
    const headStart: Environment = {
      ...env,
      findTable: async (code) => (await this.takeGlimpse()) ?? env.findTable(code),
      openSocket: (code) => this.takeSocket() ?? env.openSocket(code),
    };
    this.connection = new Connection(headStart, code, {
      state: (state, fresh) => {
        const came = performance.now();
        this.tell((to) => to.state(aged(state, Math.floor(performance.now() - came)), fresh));
      },
      refused: (refusal) => this.tell((to) => to.refused(refusal)),
      chat: (line) => this.tell((to) => to.chat(line)),
    });
  }

  /** The listener hears of all that has come so far, once its maker has the connection. */
  handOver(listener: Listener): Connection {
    queueMicrotask(() => {
      this.listener = listener;
      for (const news of this.kept.splice(0)) news(listener);
    });
    return this.connection;
  }

  close(): void {
    this.connection.close();
    this.takeSocket()?.close();
  }

  /** Only the first look-up may use it, since the table can have changed or closed by the next. */
  private takeGlimpse(): Promise<Table | undefined> | undefined {
    const { glimpse } = this;
    this.glimpse = undefined;
    return glimpse;
  }

  private takeSocket(): WebSocket | undefined {
    const socket = this.undialled;
    this.undialled = undefined;
    return socket && socket.readyState <= socket.OPEN ? socket : undefined;
  }

  private tell(news: (listener: Listener) => void): void {
    if (this.listener) news(this.listener);
    else this.kept.push(news);
  }
}
