import assert from "node:assert/strict";
import { once } from "node:events";
import { join } from "node:path";
import { quoted } from "./network.mjs";

/** The real program with its default address, on a pseudo-terminal so that it draws its QR code. */
export class Terminal {
  #unread = "";

  constructor(host, data) {
    const program = join(import.meta.dirname, "../out/blackjack");
    const command = quoted([program, "--data", data, "--no-browser", "--bet-time=5m", "--turn-time=5m"]);
    this.output = host.spawn(["script", "--quiet", "--command", command, "/dev/null"], { TERM: "xterm" }).stdout;
    this.output.setEncoding("utf8").on("data", (text) => {
      this.#unread += text.replaceAll("\r", "");
    });
  }

  /** Waits for the pattern, and returns all that was printed from the last read to its end. */
  async readThrough(pattern) {
    const signal = AbortSignal.timeout(20_000);
    while (!pattern.test(this.#unread)) {
      await once(this.output, "data", { signal }).catch(() => assert.fail(`no ${pattern} in:\n${this.#unread}`));
    }
    const { index, 0: found } = pattern.exec(this.#unread);
    const read = this.#unread.slice(0, index + found.length);
    this.#unread = this.#unread.slice(read.length);
    return read;
  }
}
