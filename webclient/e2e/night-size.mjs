// Measures a night as it grows: npm run night-size. docs/performance.md has the method.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as pass } from "node:timers/promises";
import { TV } from "./browser.mjs";
import { useBrowser } from "./party.mjs";
import { playByItself } from "./play-out.mjs";
import { countBytes } from "./traffic.mjs";

const party = useBrowser();
const SECONDS = Number(process.env.SECONDS_EACH ?? 120);
const BRIEF_MS = 2000;
const HUMAN = { think: () => 3000 + Math.random() * 3000, wager: () => ({ bet: 10 * Math.ceil(Math.random() * 10) }) };

/** Runs on the TV: notes when a row that was on show gets another score. */
function noteScores() {
  let shown = new Map();
  window.changes = [];
  new MutationObserver(() => {
    const rows = [...document.querySelectorAll(".leaderboard li")];
    const now = new Map(rows.map((row) => [row.querySelector("bdi").textContent, row.lastChild.textContent]));
    for (const [name, score] of now)
      if (shown.has(name) && shown.get(name) !== score) window.changes.push({ name, at: Date.now() });
    shown = now;
  }).observe(document.querySelector(".people"), { subtree: true, childList: true, characterData: true });
}

for (const size of [14, 100, 200]) {
  test(`${size} guests`, async (t) => {
    const { server, arrive, joinNight } = await party(t, "blackjack");
    await server.act("POST /night");
    const phone = await arrive(server.url, { animated: true });
    const traffic = await countBytes(phone);
    await phone.answer("Your name", "Ada");
    await phone.balance(1000);
    await phone.page.evaluate(playByItself, 1);
    const settled = new Map();
    for (let i = 1; i < size; i++) {
      const guest = await joinNight(`Guest ${i}`, HUMAN);
      settled.set(`Guest ${i}`, []);
      guest.on("result", () => settled.get(`Guest ${i}`).push(Date.now()));
      // As their phone would.
      const timer = setInterval(
        () =>
          guest.gone ? clearInterval(timer) : server.call("GET /night/brief", guest.device).catch(() => undefined),
        BRIEF_MS,
      );
    }
    const tv = await arrive(`${server.url}/tv`, { viewport: TV, animated: true });
    await tv.page.locator(".leaderboard").waitFor();
    await tv.page.evaluate(noteScores);
    const before = { ...traffic };
    await pass(SECONDS * 1000);

    // The TV can be told a moment before the script that plays the guest is.
    const lagOf = ({ name, at }) => at - settled.get(name).findLast((time) => time < at + 1000);
    const changes = (await tv.page.evaluate(() => window.changes)).filter(({ name }) => settled.has(name));
    const lags = changes.map(lagOf).sort((a, b) => a - b);
    assert.ok(lags.length > 0 && lags.every(Number.isFinite), "every change on the TV follows a settlement");
    const perSecond = (kind) => Math.round((traffic[kind] - before[kind]) / SECONDS);
    t.diagnostic(`TV: ${lags.length} changes, median ${lags[lags.length >> 1]} ms, slowest ${lags.at(-1)} ms`);
    t.diagnostic(`phone: ${perSecond("http")} bytes a second over HTTP, and ${perSecond("socket")} over its socket`);
  });
}
