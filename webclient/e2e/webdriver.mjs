// Drives the browsers that Playwright cannot, over plain WebDriver.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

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
export const BROWSERS = {
  firefox: {
    driver: process.env.GECKODRIVER || "geckodriver",
    flags: ["--websocket-port=0"],
    wants: { "moz:firefoxOptions": { prefs: OFFLINE } },
  },
  webkit: { driver: process.env.WEBKITDRIVER || "WebKitWebDriver", flags: [], wants: {} },
};

export async function until(what, look) {
  const deadline = AbortSignal.timeout(30_000);
  while (!deadline.aborted) {
    const found = await look();
    if (found) return found;
    await sleep(100);
  }
  assert.fail(`waited in vain for ${what}`);
}

export async function freePort() {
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
export function openButton(names) {
  const open = [...document.querySelectorAll(":is(button, summary):not([aria-disabled])")];
  const named = (name) => open.find((e) => (e.getAttribute("aria-label") ?? e.textContent).trim() === name);
  return names.map(named).find(Boolean);
}

export class Browser {
  processes = [];

  async spawn(program, flags, options) {
    const child = spawn(program, flags, options);
    await once(child, "spawn");
    this.processes.unshift(child);
    return child;
  }

  /** Starts an X server, and gives the environment in which a program draws on it. */
  async openDisplay() {
    const screen = ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "2000x1300x24"];
    const xvfb = await this.spawn("Xvfb", screen, { stdio: ["ignore", "pipe", "ignore"] });
    return { ...process.env, DISPLAY: `:${Number(await once(xvfb.stdout, "data"))}`, GDK_BACKEND: "x11" };
  }

  async start({ driver, flags, wants }) {
    const env = await this.openDisplay();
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

  async shoot(name) {
    // WebKit's picture is of the last frame painted, and chips take a moment to land.
    await this.run(() => new Promise(requestAnimationFrame).then(() => new Promise(requestAnimationFrame)));
    await sleep(400);
    writeFileSync(join(import.meta.dirname, "out", `${name}.png`), await this.picture(), "base64");
  }

  picture() {
    return this.call("GET", "/screenshot");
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
