import { once } from "node:events";
import { connect, createServer } from "node:net";

/** A bad network between the browser and a server, both on loopback. */
export class TcpProxy {
  /** How long everything takes, each way. */
  delayMs = 0;
  /** Refuses WebSocket upgrades and passes all else, as some company networks do. */
  blocksUpgrades = false;
  /** Takes WebSocket upgrades and never answers them. */
  stallsUpgrades = false;
  /** Accepts new connections and passes nothing on them. */
  swallowsNew = false;
  /** How many WebSocket upgrades have been asked for. */
  upgrades = 0;

  #links = new Set();
  #flowing = Promise.resolve();

  static async before(server) {
    const proxy = new TcpProxy();
    proxy.listener = createServer({ allowHalfOpen: true }, (near) => proxy.#link(near, server.port));
    await once(proxy.listener.listen(0, "127.0.0.1"), "listening");
    proxy.url = `http://party.test:${proxy.listener.address().port}`;
    return proxy;
  }

  /** The same page by way of the proxy. */
  to(url) {
    return this.url + new URL(url).pathname;
  }

  /** Holds up everything and loses nothing, until the function that it returns is called. */
  stall() {
    let flow;
    this.#flowing = new Promise((resolve) => (flow = resolve));
    return flow;
  }

  /** Leaves the open connections looking open and passing nothing, as after a change of network. */
  blackHole() {
    for (const link of this.#links) link.dead = true;
  }

  cut() {
    for (const link of this.#links) for (const end of link.ends) end.destroy();
    this.#links.clear();
  }

  async close() {
    const closed = once(this.listener.close(), "close");
    this.cut();
    await closed;
  }

  #link(near, port) {
    const far = connect({ host: "127.0.0.1", port, allowHalfOpen: true });
    const link = { ends: [near, far], dead: this.swallowsNew };
    this.#links.add(link);
    near.on("data", (bytes) => {
      if (link.dead || !/^upgrade: websocket/im.test(bytes.toString("latin1"))) return;
      this.upgrades++;
      link.dead = this.stallsUpgrades;
      if (!this.blocksUpgrades) return;
      link.dead = true;
      near.end("HTTP/1.1 403 Forbidden\r\nContent-Length: 0\r\n\r\n");
    });
    this.#carry(link, near, far);
    this.#carry(link, far, near);
  }

  #carry(link, from, to) {
    let queue = Promise.resolve();
    // One queue keeps the order when the delay changes.
    const pass = (action) => {
      const due = this.delayMs && new Promise((resolve) => setTimeout(resolve, this.delayMs));
      queue = queue
        .then(() => due)
        .then(() => this.#flowing)
        .then(() => link.dead || action());
    };
    from.setNoDelay();
    from.on("data", (bytes) => pass(() => to.write(bytes)));
    from.on("end", () => pass(() => to.end()));
    from.on("error", () => pass(() => to.destroy()));
  }
}
