import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

/** Flags for clocks that never run out during a test. */
export const PATIENT = ["--bet-time=5m", "--turn-time=5m"];

export const codeOf = (tableUrl) => tableUrl.split("/").at(-1);

/** A server process on loopback with a store of its own: the real "blackjack", or "stacked" with a shoe to stack. */
export class Server {
  port = 0;
  data = mkdtempSync(join(tmpdir(), "blackjack-e2e-"));

  constructor(program, flags = []) {
    this.program = program;
    this.flags = flags;
  }

  async start() {
    const flags = ["--addr", `127.0.0.1:${this.port}`, "--data", this.data, ...this.flags];
    this.process = spawn(join(import.meta.dirname, "out", this.program), flags);
    this.exited = once(this.process, "exit");
    this.log = "";
    this.process.stderr.on("data", (text) => {
      this.log += text;
    });
    this.lines = createInterface({ input: this.process.stdout })[Symbol.asyncIterator]();
    let line = (await this.lines.next()).value;
    const port = /http:\/\/127\.0\.0\.1:(\d+)/.exec(line)?.[1];
    if (!port) throw new Error(`the server printed no address: ${this.log}`);
    this.port = Number(port);
    while (!line.includes("/host#")) line = (await this.lines.next()).value;
    this.hostKey = line.split("#")[1];
    return this;
  }

  /** Not localhost, which browsers trust more than the address of a LAN party. */
  get url() {
    return `http://party.test:${this.port}`;
  }

  get hostUrl() {
    return `${this.url}/host#${this.hostKey}`;
  }

  /** Resolves to the exit code. */
  async stop(signal = "SIGTERM") {
    this.process.kill(signal);
    return (await this.exited)[0];
  }

  async close() {
    await this.stop("SIGKILL");
    rmSync(this.data, { recursive: true });
  }

  /** Sets the top cards of the next round, in dealing order. */
  async stack(cards) {
    this.process.stdin.write(`${cards}\n`);
    await this.lines.next();
  }

  async call(route, token, body) {
    const [method, path] = route.split(" ");
    const init = { method, headers: { Authorization: `Bearer ${token}` }, body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${this.port}/api${path}`, init);
    if (!response.ok) throw new Error(`${route}: ${await response.text()}`);
    return response.json();
  }

  /** Does an act of the host's, such as "PATCH /tournament", and returns the console. */
  act(route, body) {
    const [method, path = ""] = route.split(" ");
    return this.call(`${method} /host${path}`, this.hostKey, body);
  }

  async asNewcomer(route, body) {
    return this.call(route, await this.newDevice(), body);
  }

  async newDevice() {
    return (await this.call("POST /device", "")).device;
  }

  /** Makes a table and returns its link. */
  async table(request = { rules: "classic" }) {
    return `${this.url}/t/${(await this.asNewcomer("POST /tables", request)).code}`;
  }
}
