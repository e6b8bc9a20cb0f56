// The page on a slow network.
import assert from "node:assert/strict";
import { test } from "node:test";
import { useBrowser } from "./party.mjs";

const party = useBrowser();

test("through stalls of two seconds every tap shows at once, and none is played twice", async (t) => {
  const { server, arrive, startProxy } = await party(t);
  const proxy = await startProxy();
  const sent = [];
  const prepare = async ({ page }) => {
    await page.clock.install();
    page.on("websocket", (socket) => socket.on("framesent", ({ payload }) => sent.push(JSON.parse(payload).type)));
  };
  const url = await server.table({ rules: "classic", house: { play: "at_once" } });
  const me = await arrive(proxy.to(url), { hasTouch: true, prepare });
  const { page } = me;
  await me.button("Sit").waitFor();
  proxy.delayMs = 300;

  /** Taps while nothing gets through, sees what shows, and taps the same place again if `twice`. */
  async function tapInStall(name, shows, { twice = true } = {}) {
    await me.button(name).tap({ trial: true });
    const box = await me.button(name).boundingBox();
    const tap = () => page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
    await me.stopClock();
    await me.hearFromServer();
    const flow = proxy.stall();
    await tap();
    await page.clock.runFor(50);
    await page.locator(shows).waitFor();
    await page.clock.runFor(950);
    if (twice) await tap();
    await page.clock.runFor(1000);
    flow();
    await me.hearFromServer();
    await page.clock.resume();
  }

  await server.stack("5H AC 4D 8S 2C 9D");
  await tapInStall("Sit", ".sit-controls .taken");
  await tapInStall("Bet 50", '.main-circle b:text-is("50")', { twice: false });
  await tapInStall("Deal", '.primary.taken:text-is("Ready")');
  await tapInStall("No insurance", ".insurance-controls .taken");
  await tapInStall("Hit", ".hit.taken");
  await me.sees(".featured .total", "11");
  await tapInStall("Stand", ".stand.taken");
  await server.stack("TH 9C TD 8S");
  await tapInStall("Bet 50 again", '.main-circle b:text-is("50")');
  await me.sees(".featured .total", "20");
  await me.balance(900);
  await me.tap("Menu");
  await tapInStall("Add a bot", "dialog .taken");
  assert.deepEqual(
    sent.filter((type) => type !== "ping"),
    ["hello", "sit", "bet", "deal", "insure", "move", "move", "bet", "deal", "add_bot"],
  );
});

test("chips land without waiting for a seat that is being added or left", async (t) => {
  const { server, arrive, startProxy } = await party(t);
  const proxy = await startProxy();
  const me = await arrive(proxy.to(await server.table()), { prepare: ({ page }) => page.clock.install() });
  await me.tap("Sit");

  /** Presses a seat's key twice while nothing gets through, then bets, and gives the seats that this leads to. */
  async function betBehind(key, circles) {
    await me.page.locator(`[aria-keyshortcuts="${key}"]:not([aria-disabled])`).waitFor();
    await me.stopClock();
    await me.hearFromServer();
    const flow = proxy.stall();
    for (const pressed of [key, key, "1"]) {
      await me.page.keyboard.press(pressed);
      await me.page.clock.runFor(500);
    }
    assert.deepEqual(await me.page.locator(".main-circle .circle").allInnerTexts(), circles);
    flow();
    await me.hearFromServer();
    await me.page.clock.resume();
    return Object.fromEntries(me.heard.state.seats.map(({ seat, bet }) => [seat + 1, bet]));
  }

  assert.deepEqual(await betBehind("T", ["10"]), { 4: 10, 5: 0 });
  assert.deepEqual(await betBehind("T", ["10", "10"]), { 4: 10, 5: 10, 6: 0 });
  assert.deepEqual(await betBehind("X", ["20", "10"]), { 4: 20, 5: 10 });

  // A tapped circle keeps no focus, so Enter still deals.
  await server.stack("TH TS 9C TD TC 8S");
  await me.page.locator(".main-circle .circle").last().click();
  await me.press("Enter");
  await me.sees(".status.my-turn", /./);
});

test("the table's first state comes while the app is still on its way", async (t) => {
  const { server, arrive } = await party(t);
  const prepare = async ({ page }) => {
    const state = page.waitForEvent("websocket").then((socket) => socket.waitForEvent("framereceived"));
    await page.route(/\.js$/, async (route) => {
      const response = await route.fetch({ url: route.request().url().replace("party.test", "127.0.0.1") });
      if ((await response.text()).includes("sit-controls")) await state;
      await route.fulfill({ response });
    });
  };
  const me = await arrive(await server.table(), { prepare });
  await me.tap("Sit");
  await me.button("Leave seat 4").waitFor();
});

test("a page that lost a script, its styles or its words loads again by itself", async (t) => {
  const { server, arrive } = await party(t);
  const url = await server.table();
  const lose = async ([file, times]) => {
    const prepare = ({ page }) => page.route(file, (route) => route.abort(), { times });
    const me = await arrive(url, { prepare });
    await me.page.waitForEvent("load");
    await me.button("Sit").waitFor();
  };
  // English is asked for a second time, as what stands in for any language.
  await Promise.all(
    [
      [/chunk-/, 1],
      [/\/style-/, 1],
      [/en-first/, 2],
    ].map(lose),
  );
});

test("a page whose script or styles neither come nor fail loads again after twenty seconds", async (t) => {
  const { server, arrive } = await party(t);
  const url = await server.table();
  for (const file of [/chunk-/, /\/style-/]) {
    const me = await arrive("about:blank", { prepare: ({ page }) => page.clock.install() });
    await me.page.route(file, () => undefined, { times: 1 });
    const asked = me.page.waitForRequest(file);
    await me.page.goto(url, { waitUntil: "commit" });
    await Promise.all([
      asked,
      me.page.waitForFunction(() => document.querySelector("script[type=module]"), null, { polling: 50 }),
    ]);
    const reloaded = me.page.waitForEvent("load");
    await me.page.clock.fastForward(20_000);
    await reloaded;
    await me.button("Sit").waitFor();
  }
});

test("a page that lost its very first script offers a link to load it again", async (t) => {
  const { server, arrive } = await party(t);
  const prepare = ({ page }) => page.route(/boot-|\/style-/, (route) => route.abort(), { times: 2 });
  const me = await arrive(await server.table(), { prepare });
  await me.sees("body", "↻ Blackjack");
  await me.follow("Blackjack");
  await me.button("Sit").waitFor();
});

test("a page that neither comes nor fails says so after eight seconds, and is shown if it then comes", async (t) => {
  const { server, arrive } = await party(t);
  const me = await arrive(await server.table(), { prepare: ({ page }) => page.clock.install() });
  const asked = new Promise((resolve) => me.page.route(/assets\/lobby-/, resolve));
  const words = me.page.waitForResponse(/en-whole/);
  await me.follow("Lobby");
  const [request] = await Promise.all([asked, (await words).finished()]);
  await me.page.clock.runFor(8000);
  await me.button("Retry").waitFor();
  await request.continue();
  await me.button("Join by code").waitFor();
});

test("a newcomer's two tabs that were each given a device end up as one player", async (t) => {
  const { server, arrive } = await party(t);
  const url = await server.table();
  const me = await arrive(url, {
    prepare: async (person) => {
      await person.page.clock.install();
      await person.stopClock();
    },
  });
  await me.button("Sit").waitFor();
  // As when the other tab's answer, asked for with no cookie, comes second.
  const other = await server.newDevice();
  await me.context.addCookies([{ name: "blackjack_device", value: other, url: server.url }]);
  await Promise.all([me.page.waitForEvent("load"), me.page.clock.resume()]);
  await me.button("Sit").waitFor();
  assert.equal(me.heard.state.you.player, (await server.call("GET /me", other)).player);
});

test("the console, the TV and the pages for study each load only when opened", async (t) => {
  const { server, arrive } = await party(t);
  const areas = new Set();
  const prepare = ({ page }) =>
    page.on("request", (request) => areas.add(/assets\/(console|tv|study)[-_]/.exec(request.url())?.[1]));
  const loaded = () => [...areas].filter(Boolean);
  await server.stack("TH 9C TD 8S");
  const me = await arrive(await server.table(), { prepare });
  await me.tap("Sit", "Bet 10", "Deal", "Stand", "Menu", "Close");
  await me.follow("Lobby");
  await me.button("Join by code").waitFor();
  assert.deepEqual(loaded(), []);
  for (const [path, area, landmark] of [
    ["/me", "study", ".record"],
    ["/tv", "tv", ".tv"],
    ["/host", "console", ".page"],
  ]) {
    areas.clear();
    await me.page.goto(server.url + path);
    await me.page.locator(landmark).waitFor();
    assert.deepEqual(loaded(), [area]);
  }
});
