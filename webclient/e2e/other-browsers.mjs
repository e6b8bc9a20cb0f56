// Plays a round in Firefox and in WebKit over plain WebDriver, and writes pictures to e2e/out: npm run other-browsers.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { SCREENS } from "./browser.mjs";
import { Server } from "./server.mjs";

const OFFLINE = {
  "app.normandy.enabled": false,
  "app.update.auto": false,
  "browser.region.network.url": "",
  "browser.safebrowsing.malware.enabled": false,
  "browser.safebrowsing.phishing.enabled": false,
  "datareporting.healthreport.uploadEnabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "dom.push.connection.enabled": false,
  "extensions.update.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.disabled": true,
  "network.proxy.type": 0,
  "network.trr.mode": 5,
  "toolkit.telemetry.enabled": false,
};

// WebKit's MiniBrowser has no background networking to turn off.
const BROWSERS = {
  firefox: {
    driver: process.env.GECKODRIVER || "geckodriver",
    flags: ["--websocket-port=0"],
    wants: { "moz:firefoxOptions": { prefs: OFFLINE } },
  },
  webkit: { driver: process.env.WEBKITDRIVER || "WebKitWebDriver", flags: [], wants: {} },
};

async function until(what, look) {
  const deadline = AbortSignal.timeout(30_000);
  while (!deadline.aborted) {
    const found = await look();
    if (found) return found;
    await sleep(100);
  }
  assert.fail(`waited in vain for ${what}`);
}

async function freePort() {
  const listener = createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = listener.address();
  await once(listener.close(), "close");
  return port;
}

/** Runs in the page. Plain WebDriver has no log, so errors are heard only from the load onwards. */
function listen() {
  window.errors = [];
  console.error = (...parts) => window.errors.push(parts.join(" "));
  for (const type of ["error", "unhandledrejection", "securitypolicyviolation"]) {
    addEventListener(type, (event) =>
      window.errors.push(`${event.message ?? event.reason ?? event.violatedDirective}`),
    );
  }
}

/** Runs in the page. */
function openButton(names) {
  const open = [...document.querySelectorAll(":is(button, summary):not([aria-disabled])")];
  const named = (name) => open.find((e) => (e.getAttribute("aria-label") ?? e.textContent).trim() === name);
  return names.map(named).find(Boolean);
}

class Browser {
  processes = [];

  async spawn(program, flags, options) {
    const child = spawn(program, flags, options);
    await once(child, "spawn");
    this.processes.unshift(child);
    return child;
  }

  async start({ driver, flags, wants }) {
    const screen = ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1920x1200x24"];
    const xvfb = await this.spawn("Xvfb", screen, { stdio: ["ignore", "pipe", "ignore"] });
    const env = { ...process.env, DISPLAY: `:${Number(await once(xvfb.stdout, "data"))}`, GDK_BACKEND: "x11" };
    const port = await freePort();
    await this.spawn(driver, ["--host=127.0.0.1", `--port=${port}`, ...flags], { env, stdio: "ignore" });
    this.url = `http://127.0.0.1:${port}`;
    await until(driver, () => this.call("GET", "/status").catch(() => false));
    const { sessionId, capabilities } = await this.call("POST", "/session", { capabilities: { alwaysMatch: wants } });
    this.url += `/session/${sessionId}`;
    this.version = capabilities.browserVersion;
  }

  async close() {
    if (this.version) await this.call("DELETE", "").catch(() => undefined);
    for (const child of this.processes) child.kill();
  }

  async call(method, path, body) {
    const response = await fetch(this.url + path, {
      method,
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(60_000),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  run(script, ...args) {
    return this.call("POST", "/execute/sync", { script: `return (${script})(...arguments)`, args });
  }

  async assertNoErrors() {
    assert.deepEqual(await this.run(() => window.errors ?? []), []);
  }

  /** Opens an address, or reloads. */
  async go(url) {
    await this.assertNoErrors();
    await this.call("POST", url ? "/url" : "/refresh", { url });
    await this.run(listen);
  }

  /** Sizes the page rather than the window, as nearly as the browser allows. */
  async resize({ width, height }) {
    const [across, down] = await this.run(() => [outerWidth - innerWidth, outerHeight - innerHeight]);
    await this.call("POST", "/window/rect", { width: width + across, height: height + down });
  }

  text(selector) {
    return this.run((all) => [...document.querySelectorAll(all)].map((e) => e.textContent).join("|"), selector);
  }

  sees(selector, pattern = /./) {
    return until(`${pattern} in ${selector}`, async () => {
      const seen = await this.text(selector);
      return pattern.test(seen) && seen;
    });
  }

  click(element) {
    return this.call("POST", `/element/${Object.values(element)[0]}/click`, {});
  }

  async tap(...names) {
    for (const name of names) await this.click(await until(name, () => this.run(openButton, [name])));
  }
}

const chips = (text) => Number(text.replace("−", "-").replaceAll(",", ""));

async function visit(me, server, shoot) {
  const url = `http://127.0.0.1:${server.port}`;
  const balance = async () => chips(await me.sees(".balance b"));
  await me.go(url);
  await me.sees(".table-card h3", /Classic\|Jackpot/);
  await shoot("lobby");
  await me.tap("Play now");
  const before = await balance();
  await me.tap("Bet 100");
  await shoot("betting");
  await me.tap("Deal");
  await me.sees(".my-turn, .settlement");
  await shoot("playing");
  await until("the settlement", async () => {
    const move = (await me.text(".table.my-turn")) && (await me.run(openButton, ["No insurance", "Stand", "Hit"]));
    if (move) await me.click(move);
    return me.text(".settlement");
  });
  await me.sees(".fair", /Deal verified/);
  const after = (await me.text(".settlement td:last-child")).split("|").reduce((sum, net) => sum + chips(net), before);
  assert.equal(await balance(), after);
  await shoot("settlement");
  await me.go();
  assert.equal(await balance(), after);

  const code = await me.run(() => location.pathname.split("/").pop());
  for (const [name, taps, shown] of [
    ["menu", ["Menu"], ".choice"],
    ["invite", ["Menu", "Invite friends"], ".scan"],
    ["help", ["Help"], ".prose"],
  ]) {
    await me.tap(...taps);
    await me.sees(`dialog[open] ${shown}`);
    await shoot(name);
    await me.tap("Close");
  }
  await me.go(url);
  await me.tap("New table", "More house rules");
  const edge = await me.sees(".edge", /%/);
  await me.click(await me.call("POST", "/element", { using: "css selector", value: ".house option[value='1']" }));
  await me.sees(".house summary", /1/);
  assert.notEqual(await me.sees(".edge", /%/), edge);
  await shoot("new-table");
  for (const [name, path, selector, pattern] of [
    ["record", "/me", ".record .fair", /Deal verified/],
    ["tv", `/tv/${code}`, ".tv .scan", new RegExp(code)],
    ["host", `/host#${server.hostKey}`, ".page h2", /Players \(1\)/],
  ]) {
    await me.go(url + path);
    await me.sees(selector, pattern);
    await shoot(name);
  }
  await me.assertNoErrors();
}

for (const [name, browser] of Object.entries(BROWSERS)) {
  for (const screen of ["phone", "desktop"]) {
    test(`${name}, ${screen}`, async (t) => {
      const server = await new Server("blackjack").start();
      t.after(() => server.close());
      const me = new Browser();
      t.after(() => me.close());
      await me.start(browser);
      await me.resize(SCREENS[screen]);
      await visit(me, server, async (stage) => {
        // WebKit's picture is of the last frame painted, and chips take a moment to land.
        await me.run(() => new Promise(requestAnimationFrame).then(() => new Promise(requestAnimationFrame)));
        await sleep(400);
        const picture = await me.call("GET", "/screenshot");
        writeFileSync(join(import.meta.dirname, "out", `${name}-${screen}-${stage}.png`), picture, "base64");
      });
      t.diagnostic(`${name} ${me.version} at ${await me.run(() => `${innerWidth}×${innerHeight}`)}`);
    });
  }
}
