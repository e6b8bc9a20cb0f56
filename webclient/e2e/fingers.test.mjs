// Taps that come too fast, other keyboards, and what covers or rewrites the page.
import assert from "node:assert/strict";
import { test } from "node:test";
import { useBrowser } from "./party.mjs";
import { PATIENT } from "./server.mjs";

const party = useBrowser();
/** What a finger's tap changes is drawn a frame later. */
const FRAME_MS = 20;

async function seated(t, table) {
  const { server, arrive } = await party(t, "stacked", PATIENT);
  const url = await server.table(table);
  const me = await arrive(url, { hasTouch: true, prepare: ({ page }) => page.clock.install() });
  await me.tap("Sit");
  return { server, arrive, url, me };
}

/** Taps one point so many times, 350 ms apart by the page's clock, which waits for the first to take effect. */
async function drum(me, control, times, effect) {
  await control.click({ trial: true });
  const { x, y, width, height } = await control.boundingBox();
  await me.stopClock();
  for (let tap = 0; tap < times; tap++) {
    await me.page.touchscreen.tap(x + width / 2, y + height / 2);
    await me.page.clock.runFor(FRAME_MS);
    if (tap === 0) await effect.waitFor();
    await me.page.clock.runFor(350 - FRAME_MS);
  }
  await me.page.clock.resume();
}

test("no control acts on a tap that was aimed at what stood there before", async (t) => {
  const { server, me } = await seated(t);
  const shown = (selector, hasText) => me.page.locator(selector, { hasText });
  await me.tap("Add seat", "Add seat");
  await drum(me, me.button("Leave seat 5"), 2, me.button("Add seat"));
  await server.stack("TH TS 9C TD 9S 9D");
  await me.tap("Bet 10", "Same on all", "Deal");
  await me.sees(".hand.active .total", /^20/);

  await drum(me, me.button("Stand"), 3, shown(".featured .total", "19"));
  await drum(me, me.button("Stand"), 4, shown(".settlement"));
  await me.sees(".settlement h2", "You win 20");
  await drum(me, me.button("New bet"), 2, me.button("Repeat"));
  await drum(me, me.button("Menu"), 2, shown("dialog"));
  await me.tap("Close");
  await drum(me, me.button("Bet 50"), 3, shown(".circle b", "50"));
  await me.balance(870);

  await me.tap("Menu");
  await me.follow("My record");
  await me.follow("Replay this deal");
  await me.tap("Stand", "Stand");
  await drum(me, me.button("Try again"), 2, me.button("Hit"));
  await me.button("Hit").click({ trial: true });
  await me.sees(".featured .total", "20");
});

test("each of a steady run of Hits is played", async (t) => {
  const { server, me } = await seated(t);
  await server.stack("2H 9C 2D 9D 2S 2C 2H");
  await me.tap("Bet 10", "Deal");
  await me.button("Hit").click({ trial: true });
  const { x, y } = await me.button("Hit").boundingBox();
  await me.stopClock();
  // The first card's second tap is a slip, and must cost none of the later ones.
  for (const [total, pause] of [
    ["6", 60],
    ["6", 290],
    ["8", 350],
    ["10", 350],
  ]) {
    await me.page.touchscreen.tap(x + 20, y + 20);
    await me.page.clock.runFor(FRAME_MS);
    await me.page.locator(".featured .total", { hasText: total }).waitFor();
    await me.page.clock.runFor(pause - FRAME_MS);
  }
});

test("a row that others' acts bring under the finger rests, and a slow form is sent once", async (t) => {
  const { server, arrive } = await party(t);
  await server.act("POST /tournament", {});
  for (const name of ["Sam 1", "Sam 2"]) await server.asNewcomer("PUT /tournament/entry", { name });
  const [first, second] = (await server.act("GET")).tournament.entrants;
  const host = await arrive(server.hostUrl, { prepare: ({ page }) => page.clock.install() });
  const { looks } = (await server.act("GET")).tournament;
  await host.sees(`.entrants li:first-child .look-${looks[first.player].colour} bdi`, first.name);
  const cross = host.button(`Remove ${first.name}`);
  await cross.click({ trial: true });
  const box = await cross.boundingBox();
  await host.stopClock();
  await server.act("PATCH /tournament", { remove: first.player });
  while (await cross.isVisible()) await host.page.clock.runFor(100);
  const next = host.button(`Remove ${second.name}`);
  assert.deepEqual([await next.boundingBox(), await next.isDisabled()], [box, true]);
  await host.page.clock.resume();

  await host.tap("New table");
  const slow = new Promise((resolve) => host.page.route(/host\/tables$/, resolve, { times: 1 }));
  await host.tap("Open the table", "Open the table");
  await (await slow).continue();
  await host.page.locator("dialog").waitFor({ state: "detached" });
  assert.equal((await server.act("GET")).tables.length, 4);
});

test("a key goes by its letter, and by its position only where that is not Latin", async (t) => {
  const { server, me } = await seated(t);
  const type = async (button, key, code) => {
    await me.button(button).click({ trial: true });
    await me.page.dispatchEvent("body", "keydown", { key, code });
  };
  await server.stack("5H AC 5D 9D 2S");
  await type("Bet 10", "&", "Digit1");
  await type("Deal", "п", "KeyG");
  await type("No insurance", "y", "KeyZ");
  await me.balance(985);
  await type("Hit", "р", "KeyH");
  await me.sees(".featured .total", "12");
});

test("a sheet gives way to a turn on the clock, or else shows it", async (t) => {
  const { server, arrive, url, me } = await seated(t);
  const ada = await arrive(url);
  await server.stack("TH TS 9C TD 9S 9D");
  await ada.tap("Sit", "Bet 10");
  await me.tap("Bet 10", "Deal", "Help");
  await me.stopClock();
  await me.passSeconds(5);
  await ada.tap("Chat");
  await ada.sees("dialog .call", /^Press Deal when you are ready \d+ s$/);
  await ada.page.locator(".call").click();
  await ada.tap("Deal", "Chat");
  await ada.page.getByLabel("Say something").fill("half a sen");
  await me.page.locator("dialog").waitFor({ state: "detached" });
  await me.page.clock.runFor(350);
  assert.ok(await me.button("Double").isDisabled());
  await me.page.clock.resume();
  await me.tap("Stand");
  await ada.sees("dialog .call", /^Your turn \d+ s$/);
  assert.equal(await ada.page.getByLabel("Say something").inputValue(), "half a sen");
});

/** Runs in the page, and does to it what Chrome's translation does, into a language that is English in brackets. */
function translate() {
  const pass = () => {
    document.body.normalize();
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const node of texts.filter((node) => node.data.trim() && !node.parentElement.closest("font, svg"))) {
      const font = document.createElement("font");
      font.append(document.createElement("font"));
      font.firstChild.append(`[${node.data}]`);
      node.before(font);
      node.remove();
    }
  };
  pass();
  setInterval(pass, 50);
}

test("a translated page goes on changing", async (t) => {
  const { server, me } = await seated(t);
  await me.page.evaluate(translate);
  await me.sees(".status p", "[Tap chips to bet]");
  await server.stack("AH 9C 5D 9D 2S KS");
  await me.press("3");
  await me.sees(".status p, .balance b, .circle b", "[900] | [100] | [Press Deal when you are ready]");
  await me.press("G");
  await me.sees(".featured .total", "[6 / 16]");
  await me.press("H");
  await me.sees(".featured .total", "[8 / 18]");
  await me.sees(".move.double", "[Double] [(first two cards only)]");
  await me.press("H", "S");
  await me.sees(".seed", /^\[Seed \]\[[0-9a-f]{32}\]$/);
  await me.sees(".settlement h2, .balance b", "[1,000] | [You break even]");
});

test("a translator that puts the same nodes back keeps its words", async (t) => {
  const { me } = await seated(t);
  await me.sees(".status p", "Tap chips to bet");
  await me.page.locator(".status p > span").evaluate(({ firstChild: node }) => {
    const parent = node.parentNode;
    node.remove();
    node.data = "Toca las fichas";
    parent.append(node);
  });
  await me.tap("Mute");
  await me.sees(".status p", "Toca las fichas");
  await me.tap("Bet 10");
  await me.sees(".status p", "Press Deal when you are ready");
});
