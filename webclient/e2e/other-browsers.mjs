// Plays a round in Firefox and in WebKit over plain WebDriver, and writes pictures to e2e/out: npm run other-browsers.
import assert from "node:assert/strict";
import { test } from "node:test";
import { SCREENS } from "./browser.mjs";
import { Server } from "./server.mjs";
import { BROWSERS, Browser, openButton, until } from "./webdriver.mjs";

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
  const oneDeck = () => [...document.querySelectorAll(".house option")].find(({ value }) => value === "1");
  await me.click(await until("the choice of one deck", () => me.run(oneDeck)));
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
      await visit(me, server, (stage) => me.shoot(`${name}-${screen}-${stage}`));
      t.diagnostic(`${name} ${me.version} at ${await me.run(() => `${innerWidth}×${innerHeight}`)}`);
    });
  }
}
