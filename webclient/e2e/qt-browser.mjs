import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Browser, freePort, until } from "./webdriver.mjs";

// It is kept to loopback. Its sandbox cannot start as root, as in a container.
const FLAGS = `--disable-gpu --no-proxy-server --disable-background-networking${process.getuid?.() === 0 ? " --no-sandbox" : ""}`;

/** Qt's own smallest example, which is a window with a page in it. */
function qtWindow() {
  const files = execFileSync("dpkg", ["--listfiles", "qtwebengine5-examples"], { encoding: "utf8" }).split("\n");
  return files.find((file) => file.endsWith("webenginewidgets/minimal/minimal"));
}

/** Qt 5.15's web engine, which is Chromium 87. It has no WebDriver, so this speaks the DevTools protocol. */
export class QtBrowser extends Browser {
  #answers = new EventEmitter();
  #errors = [];
  #lastId = 0;
  #profile = mkdtempSync(join(tmpdir(), "blackjack-qt-"));
  #socket;

  async start() {
    const address = `127.0.0.1:${await freePort()}`;
    const env = {
      ...(await this.openDisplay()),
      XDG_DATA_HOME: this.#profile,
      XDG_CACHE_HOME: this.#profile,
      QTWEBENGINE_REMOTE_DEBUGGING: address,
      QTWEBENGINE_CHROMIUM_FLAGS: FLAGS,
    };
    await this.spawn(qtWindow(), ["about:blank"], { env, stdio: "ignore" });
    const firstPage = async () => (await (await fetch(`http://${address}/json`)).json())[0];
    const page = await until("QtWebEngine", () => firstPage().catch(() => false));
    this.#socket = new WebSocket(page.webSocketDebuggerUrl);
    this.#socket.onmessage = ({ data }) => this.#hear(JSON.parse(data));
    await once(this.#socket, "open");
    await Promise.all(["Page", "Runtime", "Log"].map((domain) => this.#ask(`${domain}.enable`)));
    this.version = await this.run(() => /Chrome\/(\S+)/.exec(navigator.userAgent)[1]);
  }

  async close() {
    this.#socket?.close();
    await Promise.all(this.processes.map((child) => child.kill() && once(child, "exit")));
    rmSync(this.#profile, { recursive: true, maxRetries: 5 });
  }

  #hear({ id, method, params, ...answer }) {
    const failed =
      method === "Runtime.exceptionThrown" ||
      (method === "Runtime.consoleAPICalled" && params.type === "error") ||
      (method === "Log.entryAdded" && params.entry.level === "error" && params.entry.source !== "network");
    if (failed) this.#errors.push(JSON.stringify(params));
    this.#answers.emit(`${id ?? method}`, answer);
  }

  #next(name) {
    return once(this.#answers, name, { signal: AbortSignal.timeout(60_000) });
  }

  async #ask(method, params) {
    const id = ++this.#lastId;
    this.#socket.send(JSON.stringify({ id, method, params }));
    const [{ result, error }] = await this.#next(`${id}`);
    if (error) throw new Error(`${method}: ${error.message}`);
    return result;
  }

  async run(script, ...args) {
    const expression = `(${script})(...${JSON.stringify(args)})`;
    const { result, exceptionDetails } = await this.#ask("Runtime.evaluate", {
      expression,
      awaitPromise: true,
      returnByValue: true,
    });
    assert.equal(exceptionDetails, undefined);
    return result.value;
  }

  assertNoErrors() {
    assert.deepEqual(this.#errors, []);
  }

  async go(url) {
    await Promise.all([this.#next("Page.loadEventFired"), this.#ask("Page.navigate", { url })]);
  }

  resize(size) {
    return this.#ask("Emulation.setDeviceMetricsOverride", { ...size, deviceScaleFactor: 1, mobile: false });
  }

  async picture() {
    return (await this.#ask("Page.captureScreenshot")).data;
  }
}
