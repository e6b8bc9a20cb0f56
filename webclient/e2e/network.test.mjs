import assert from "node:assert/strict";
import { test } from "node:test";
import { useBrowser } from "./party.mjs";

const party = useBrowser();

async function behindProxy(t, flags = []) {
  const { server, arrive, startProxy } = await party(t, "stacked", ["--turn-time=5m", ...flags]);
  const proxy = await startProxy();
  // Only a wide screen offers a choice of seats.
  const arriveWide = (url, options) => arrive(url, { screen: "desktop", ...options });
  return { server, arrive: arriveWide, proxy, url: proxy.to(await server.table()) };
}

/** Leaves the player to act on two seats, with 5 and 8 against a 9 and twos to come. */
async function dealTwoSeats(server, me) {
  await me.sit(2, 3);
  await server.stack("2H 4S 9C 3D 4C 8D 2C 2D 2S 2H");
  await me.tap("Bet 50", "Same on all", "Deal");
  await me.sees(".status.my-turn", /./);
  await me.balance(900);
}

const cardsOf = (page) => page.locator(".card").evaluateAll((all) => all.map((card) => card.ariaLabel).sort());

/** Hits, which shows that the seat is still the player's, and that one card joins those that were there. */
async function playsOn(me, before) {
  await me.sees(".status.my-turn", /./);
  await me.sees(".notice", "");
  await me.balance(900);
  assert.deepEqual(await cardsOf(me.page), before);
  await me.tap("Hit");
  await me.page.locator(".card").nth(before.length).waitFor({ state: "attached" });
  const after = await cardsOf(me.page);
  assert.equal(after.length, before.length + 1);
  return after;
}

/** Has the browser keep as many idle connections as it will, all of which a black hole then kills. */
function fillConnectionPool({ page }) {
  return page.evaluate(() => Promise.all([1, 2, 3, 4, 5, 6].map(async (n) => (await fetch(`/healthz?${n}`)).text())));
}

test("the player is back on the same seats and cards after a reload, a cut and a change of network", async (t) => {
  const { server, arrive, proxy, url } = await behindProxy(t);
  const me = await arrive(url);
  await dealTwoSeats(server, me);
  let cards = await cardsOf(me.page);

  proxy.delayMs = 60;
  await me.page.reload();
  cards = await playsOn(me, cards);

  proxy.cut();
  await me.sees(".notice", /Reconnecting/);
  cards = await playsOn(me, cards);

  await fillConnectionPool(me);
  proxy.blackHole();
  const order = [];
  me.page.on("requestfailed", () => order.push("a request was given up"));
  me.page.on("websocket", () => order.push("a socket opened"));
  await me.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await me.sees(".notice", /Reconnecting/);
  await me.sees(".notice", "");
  assert.equal(order[0], "a socket opened", "the return must not wait on the browser's dead connections");
  await playsOn(me, cards);
});

test("neither a heartbeat nor a move is written to a socket that is closing", async (t) => {
  const { server, arrive, url } = await behindProxy(t);
  const prepare = ({ page }) =>
    page.addInitScript(() => {
      window.WebSocket = class extends WebSocket {
        send(message) {
          window.lastSocket = this;
          super.send(message);
        }
      };
    });
  const me = await arrive(url, { prepare });
  await dealTwoSeats(server, me);
  const cards = await cardsOf(me.page);
  await me.button("Hit").click({ trial: true });
  const reopened = me.page.waitForEvent("websocket");
  // All in one task, so that the close event cannot come between.
  await me.button("Hit").evaluate((hit) => {
    window.lastSocket.close();
    dispatchEvent(new Event("pageshow"));
    hit.click();
  });
  await reopened;
  await playsOn(me, cards);
  assert.deepEqual(me.errors, []);
});

test("a page that stays visible finds a dead socket within four seconds, and tells of the tap that it lost", async (t) => {
  const { server, arrive, proxy, url } = await behindProxy(t);
  const me = await arrive(url, { prepare: ({ page }) => page.clock.install() });
  await dealTwoSeats(server, me);
  const cards = await cardsOf(me.page);
  proxy.blackHole();
  proxy.swallowsNew = true;
  await me.tap("Stand");
  await me.page.clock.runFor(4000);
  assert.match(await me.page.locator(".notice").innerText(), /Reconnecting/);
  proxy.swallowsNew = false;
  proxy.cut();
  await me.sees(".toast", "Your last tap may not have arrived.");
  await playsOn(me, cards);
});

test("two tabs play one hand, and a wrong clock changes no countdown", async (t) => {
  const { server, arrive, proxy, url } = await behindProxy(t);
  const me = await arrive(url, { prepare: ({ page }) => page.clock.setSystemTime("2001-01-01") });
  // A clock runs only when someone else is waiting.
  const ben = await arrive(url.replace(proxy.url, server.url));
  await ben.sit(7);
  await ben.tap("Bet 10");
  await me.sit(2);
  await server.stack("2H TS 9C 3D TC 8D 2C 2D");
  await me.tap("Bet 100", "Deal");
  await ben.tap("Deal");
  await me.sees(".status.my-turn", /./);
  await me.sees(".status .clock", /^(2\d\d|300)\D*$/);
  await me.page.clock.setSystemTime("2099-01-01");
  const cards = await playsOn(me, await cardsOf(me.page));
  await me.sees(".status .clock", /^2\d\d\D*$/);

  const tab = await me.context.newPage();
  await tab.goto(url);
  await tab.getByRole("button", { name: "Hit", exact: true }).click();
  await me.page.locator(".card").nth(cards.length).waitFor({ state: "attached" });
  await me.tap("Hit");
  await tab
    .locator(".card")
    .nth(cards.length + 1)
    .waitFor({ state: "attached" });
  assert.deepEqual(await cardsOf(tab), await cardsOf(me.page));
  assert.equal(proxy.upgrades, 2, "each tab keeps its first socket");
});

test("the page says what to try while sockets are blocked, and carries on once they are not", async (t) => {
  const { arrive, proxy, url } = await behindProxy(t);
  proxy.blocksUpgrades = true;
  const me = await arrive(url);
  await me.sees(".doorway p", /no live connection opens\. Try turning off a VPN/);
  proxy.blocksUpgrades = false;
  await me.sit(1);
});

test("a stalled upgrade gets that advice within ten seconds, and the server no blame", async (t) => {
  const { arrive, proxy, url } = await behindProxy(t);
  proxy.stallsUpgrades = true;
  const prepare = async (person) => {
    await person.page.clock.install();
    await person.stopClock();
    person.dialled = person.page.waitForEvent("websocket");
  };
  const me = await arrive(url, { prepare });
  await me.dialled;
  await me.sees(".doorway p", "");
  await me.page.clock.runFor(9900);
  await me.sees(".doorway p", /no live connection opens/);
  proxy.stallsUpgrades = false;
  await me.page.clock.resume();
  proxy.cut();
  await me.sit(1);
});

test("the page reloads once for a new version, and not for a restart", async (t) => {
  const { server, arrive, url } = await behindProxy(t, ["--version=1"]);
  const me = await arrive(url);
  await me.sit(1);
  let loads = 0;
  me.page.on("request", (request) => {
    if (request.isNavigationRequest()) loads++;
  });
  server.flags.push("--version=2");
  for (const upgraded of [true, false]) {
    assert.equal(await server.stop(), 0);
    await me.sees(".notice", /Reconnecting/);
    const reloaded = upgraded && me.page.waitForEvent("load");
    await server.start();
    await reloaded;
    await me.button("Leave seat 1").waitFor();
    await me.sees(".notice", "");
    await me.sit(upgraded ? 2 : 3);
    assert.equal(loads, 1);
  }
});
