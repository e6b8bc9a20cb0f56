import assert from "node:assert/strict";
import axe from "axe-core";
import { chromium } from "playwright-core";

export const SCREENS = {
  small: { width: 360, height: 640 },
  phone: { width: 390, height: 844 },
  landscape: { width: 844, height: 390 },
  desktop: { width: 1440, height: 900 },
};

export const TV = { width: 1920, height: 1080 };

/** These buttons' sheets load on demand, so they are not there yet when the tap ends. */
const OPENS_LATER = /^(Menu|Help|Chat|Side odds|Add your name|.*[Ii]nvite friends)$/;

export function launch() {
  return chromium.launch({
    executablePath: process.env.CHROMIUM,
    args: [
      "--host-resolver-rules=MAP party.test 127.0.0.1, MAP * ~NOTFOUND",
      "--no-proxy-server",
      "--disable-quic",
      // Where there is no graphics card, emulating one costs more than all else.
      "--disable-gpu",
      "--disable-software-rasterizer",
    ],
  });
}

/** Someone with a browser of their own. Cards land at once unless `animated`. */
export class Person {
  errors = [];
  /** The last message of each type that the page has had from its table. */
  heard = {};
  #socket;
  #pingsOut = 0;

  static async arrive(browser, url, { screen = "small", animated = false, prepare, ...options } = {}) {
    const person = new Person();
    person.context = await browser.newContext({
      viewport: SCREENS[screen],
      reducedMotion: animated ? "no-preference" : "reduce",
      ...options,
    });
    person.context.setDefaultTimeout(20_000);
    person.page = await person.context.newPage();
    person.page.on("websocket", (socket) => person.#follow(socket));
    person.page.on("pageerror", (error) => person.errors.push(error.message));
    person.page.on("console", (message) => {
      // Tests stop servers and mistype codes on purpose, and the browser logs those failed requests.
      const expected = /Failed to load resource|WebSocket connection/.test(message.text());
      if (message.type() === "error" && !expected) person.errors.push(message.text());
    });
    await prepare?.(person);
    await person.page.goto(url);
    return person;
  }

  /** Styles follow a new size at once, but scripts hear of it only in the next frame, just before it is painted. */
  async resize(screen) {
    const size = SCREENS[screen] ?? screen;
    await this.page.setViewportSize(size);
    await this.page.waitForFunction(({ width, height }) => innerWidth === width && innerHeight === height, size);
    await this.nextFrame();
  }

  nextFrame() {
    return this.page.evaluate(() => new Promise(requestAnimationFrame));
  }

  /** The date is held first, since a running clock could pass the moment at which it is to pause. */
  async stopClock() {
    const now = Date.now();
    await this.page.clock.setFixedTime(now);
    await this.page.clock.pauseAt(now + 1000);
    await this.page.clock.setSystemTime(now + 1000);
  }

  #follow(socket) {
    this.#socket = socket;
    this.#pingsOut = 0;
    socket.on("framesent", ({ payload }) => {
      if (JSON.parse(payload).type === "ping") this.#pingsOut++;
    });
    socket.on("framereceived", ({ payload }) => {
      const message = JSON.parse(payload);
      this.heard[message.type] = message;
      if (message.type === "pong") this.#pingsOut--;
    });
  }

  /** Has the page ping its table, and waits for the answer. A stopped clock may then run for three seconds unheard. */
  async hearFromServer() {
    await Promise.all([
      this.#socket.waitForEvent("framesent"),
      this.page.evaluate(() => dispatchEvent(new Event("pageshow"))),
    ]);
    while (this.#pingsOut > 0) await this.#socket.waitForEvent("framereceived");
  }

  /** Runs a stopped clock on for whole seconds, in none of which the page takes its socket for dead. */
  async passSeconds(seconds) {
    for (let passed = 0; passed < seconds; passed++) {
      await this.hearFromServer();
      await this.page.clock.runFor(1000);
    }
    await this.hearFromServer();
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async tap(...names) {
    for (const name of names) {
      await this.button(name).click();
      if (OPENS_LATER.test(name)) await this.page.locator("dialog[open]").waitFor();
    }
  }

  follow(name) {
    return this.page.getByRole("link", { name }).first().click();
  }

  /** Types into a field and sends its form. */
  async answer(label, typed) {
    await this.page.getByLabel(label, { exact: true }).fill(typed);
    await this.page.keyboard.press("Enter");
  }

  /** Presses a key once its button takes taps. */
  async press(...keys) {
    for (const key of keys) {
      await this.page.locator(`[aria-keyshortcuts~="${key}"]:not([aria-disabled])`).first().waitFor();
      await this.page.keyboard.press(key.length === 1 ? key.toLowerCase() : key);
    }
  }

  /** Waits until the text of what matches, with spaces evened out, is as expected. */
  async sees(selector, expected) {
    const read = (selector) =>
      // biome-ignore lint/performance/useDomNodeTextContent: only rendered text is seen
      [...document.querySelectorAll(selector)].map((e) => e.innerText.replace(/\s+/g, " ").trim()).join(" | ");
    const pattern = expected instanceof RegExp ? expected : new RegExp(`^${expected.replace(/[^\w ]/g, "\\$&")}$`);
    const deadline = AbortSignal.timeout(20_000);
    let seen;
    do {
      seen = await this.page.evaluate(read, selector);
      if (pattern.test(seen)) return seen;
      await this.nextFrame();
    } while (!deadline.aborted);
    assert.fail(`${selector} shows "${seen}", not ${expected}`);
  }

  /** Waits for a balance, or reads it. */
  async balance(expected) {
    return Number((await this.sees(".balance b", expected?.toLocaleString("en") ?? /\d/)).replaceAll(",", ""));
  }

  async sit(...seats) {
    for (const seat of seats) {
      await this.tap(`Sit at seat ${seat}`);
      await this.button(`Leave seat ${seat}`).waitFor();
    }
  }

  async rename(name) {
    await this.tap("Menu");
    await this.page.getByLabel("Your name", { exact: true }).fill(name);
    await this.tap("Save");
    await this.sees("dialog .toast", "Name saved.");
    await this.tap("Close");
  }

  async assertAccessible() {
    await this.page.evaluate(axe.source);
    const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
    const { violations } = await this.page.evaluate((runOnly) => window.axe.run({ runOnly }), tags);
    const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
    assert.deepEqual(
      serious.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`)),
      [],
    );
  }

  async leave() {
    await this.context.close();
    assert.deepEqual(this.errors, []);
  }
}
