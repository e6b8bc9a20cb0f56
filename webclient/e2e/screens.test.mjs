// Every stage and page as some guests see it: zoomed in, round a notch, without scrollbars and in forced colours.
import assert from "node:assert/strict";
import { test } from "node:test";
import { SCREENS } from "./browser.mjs";
import { crowdedRound } from "./crowd.mjs";
import { useBrowser } from "./party.mjs";
import { PATIENT } from "./server.mjs";

const party = useBrowser();
const FORCED = { forcedColors: "active" };

const ZOOMED = { upright: { width: 195, height: 422 }, sideways: { width: 422, height: 195 } };
const NO_NOTCH = { top: 0, right: 0, bottom: 0, left: 0 };
const NOTCHED = [
  [SCREENS.phone, { ...NO_NOTCH, top: 59, bottom: 34 }],
  [SCREENS.landscape, { ...NO_NOTCH, right: 59, bottom: 21, left: 59 }],
];

/** Runs in the page, and lists what scrolling up and down cannot bring whole into the safe area. */
function outOfReach(insets) {
  const box = (e) => e.getBoundingClientRect();
  const reveal = (e) => {
    const offCentre = (top, height) => box(e).top + box(e).height / 2 - top - height / 2;
    for (let around = e.parentElement; around; around = around.parentElement) {
      if (getComputedStyle(around).overflowY === "auto")
        around.scrollTop += offCentre(box(around).top, around.clientHeight);
    }
    scrollBy(0, offCentre(0, innerHeight));
  };
  const faultOf = (e) => {
    reveal(e);
    const { top, right, bottom, left, width, height } = box(e);
    const spare = { top, right: innerWidth - right, bottom: innerHeight - bottom, left };
    const edge = Object.keys(spare).find((side) => spare[side] < insets[side] - 1);
    if (edge) return `past the ${edge}`;
    if (e.matches(".button") && e.scrollWidth > e.clientWidth) return "too narrow for its words";
    const tapped = e.matches("a, button, input, select, summary");
    return tapped && !e.contains(document.elementFromPoint(left + width / 2, top + height / 2)) && "covered";
  };
  const layer = document.querySelector("dialog[open]") ?? document.documentElement;
  const found = [...layer.querySelectorAll("a, button, input, select, summary, h1, h2, footer p, .toast p, .mine .fan")]
    .filter((e) => e.checkVisibility())
    .flatMap((e) => {
      const fault = faultOf(e);
      return fault ? `${fault}: ${e.localName}.${e.className} ${e.ariaLabel ?? e.textContent}` : [];
    });
  return layer.scrollWidth > layer.clientWidth ? [...found, "it scrolls sideways"] : found;
}

async function assertWithinReach(name, person) {
  const before = person.page.viewportSize();
  const devtools = await person.context.newCDPSession(person.page);
  for (const [size, insets] of [...NOTCHED, ...Object.values(ZOOMED).map((size) => [size, NO_NOTCH])]) {
    await devtools.send("Emulation.setSafeAreaInsetsOverride", { insets });
    await person.resize(size);
    assert.deepEqual(await person.page.evaluate(outOfReach, insets), [], `${name} at ${size.width}×${size.height}`);
  }
  await devtools.detach();
  await person.resize(before);
}

/** Whether a region paints its arrow, which is so if hiding the arrow changes the picture. */
async function showsArrow(page, selector) {
  const clip = await page.locator(selector).boundingBox();
  const picture = await page.screenshot({ clip });
  await page.evaluate(() => {
    document.adoptedStyleSheets = [new CSSStyleSheet()];
    document.adoptedStyleSheets[0].insertRule(":is(.sheet-body, .slip, .lines)::after { opacity: 0 }");
  });
  const without = await page.screenshot({ clip });
  await page.evaluate(() => document.adoptedStyleSheets.pop());
  return !picture.equals(without);
}

async function assertSaysItScrolls({ page }, selector) {
  const scroll = (to) =>
    page.locator(selector).evaluate((e, to) => {
      e.scrollTop = to === "end" ? e.scrollHeight : 0;
    }, to);
  await scroll("start");
  assert.ok(await showsArrow(page, selector), `${selector} shows no arrow`);
  await scroll("end");
  assert.ok(!(await showsArrow(page, selector)), `${selector} shows an arrow at its end`);
}

/** Runs in the page, and names the colours that each element is painted with. */
function paints(elements, pseudo) {
  const probe = document.body.appendChild(document.createElement("i"));
  const system = {};
  for (const name of ["Canvas", "Highlight", "GrayText"]) {
    probe.style.color = name;
    system[name] = getComputedStyle(probe).color;
  }
  probe.remove();
  return elements.map((e) => {
    const style = getComputedStyle(e, pseudo);
    const lines = ["outline", "borderTop"].filter((line) => style[`${line}Style`] !== "none");
    const { backgroundImage, backgroundColor, color } = style;
    const all = [backgroundImage, backgroundColor, color, ...lines.map((line) => style[`${line}Color`])].join();
    const blank = backgroundColor === system.Canvas || /^rgba.*, 0\)$/.test(backgroundColor);
    return {
      filled: backgroundImage.includes("gradient") || !blank,
      colours: Object.keys(system).filter((name) => all.includes(system[name])),
    };
  });
}

/** Of all that match `kind`, those in `state` have a system colour, and the rest do not. */
async function assertMarked({ page }, kind, state, colour = "Highlight") {
  // The browser itself highlights a button under the pointer.
  await page.mouse.move(0, 0);
  const all = page.locator(kind);
  const inState = await all.evaluateAll((all, state) => all.map((e) => e.matches(state)), state);
  assert.ok(inState.includes(true), `no ${kind} is ${state}`);
  const marked = (await all.evaluateAll(paints)).map(({ colours }) => colours.includes(colour));
  assert.deepEqual(marked, inState, `${kind} that is ${state}`);
}

async function assertFilled({ page }, selector, pseudo) {
  const filled = (await page.locator(selector).evaluateAll(paints, pseudo)).map(({ filled }) => filled);
  assert.deepEqual(new Set(filled), new Set([true]), `${selector} has lost its fill`);
}

test("a crowded round can be played zoomed in, round a notch and in forced colours", async (t) => {
  const checks = {
    "betting-small": async (me) => {
      await assertMarked(me, "button.circle", "[aria-pressed=true]");
      await assertFilled(me, ".chip");
      await assertFilled(me, ".clock", "::before");
    },
    "splits-small": async (me) => {
      await assertMarked(me, ".total", ".active *");
      await assertMarked(me, ".row", ".turn");
      await assertMarked(me, ".status p", ".my-turn *");
      await assertMarked(me, ".move", ".off", "GrayText");
    },
    "splits-desktop": (me) => assertMarked(me, ".arc :is(.name, .circle)", ".turn *"),
    "settlement-small": (me) => assertSaysItScrolls(me, ".slip"),
    "settlement-desktop": (me) => assertSaysItScrolls(me, ".lines"),
  };
  const look = async (stage, me) => {
    await checks[stage]?.(me);
    if (stage.endsWith("small")) await assertWithinReach(stage, me);
  };
  const { small, desktop } = SCREENS;
  await crowdedRound(await party(t, "stacked", PATIENT), look, { screens: { small, desktop }, ...FORCED });
});

test("a zoomed page scrolls to the moves when the turn comes", async (t) => {
  const { server, arrive } = await party(t, "stacked", PATIENT);
  const url = await server.table();
  const [ada, me] = [await arrive(url), await arrive(url, { viewport: ZOOMED.upright })];
  await ada.tap("Sit", "Bet 10");
  await server.stack("TH TS 9C TD 9S 9D");
  await me.tap("Sit", "Bet 10", "Deal");
  await ada.tap("Deal");
  await me.sees(".status p", /is playing/);
  await me.page.evaluate(() => scrollTo(0, 0));
  const foot = async () => ((box) => box.y + box.height)(await me.button("Stand").boundingBox());
  assert.ok((await foot()) > ZOOMED.upright.height);
  await ada.tap("Stand");
  await me.sees(".status p", "Your turn");
  // The page scrolls only after the turn has been painted.
  await me.page.waitForFunction(() => scrollY > 0);
  assert.ok((await foot()) <= ZOOMED.upright.height);
});

test("a queued move and a chosen option show in forced colours", async (t) => {
  const { server, arrive } = await party(t, "stacked", PATIENT);
  const url = await server.table();
  const [ada, me] = await Promise.all([
    arrive(url, { screen: "desktop" }),
    arrive(url, { screen: "desktop", ...FORCED }),
  ]);
  await ada.sit(1);
  await me.sit(2);
  await server.stack("TH 9H TC TD 2D 9D");
  await ada.tap("Bet 10");
  await me.tap("Bet 50");
  await ada.tap("Deal");
  await me.tap("Deal", "Hit");
  await me.sees(".status p", "Hit is queued");
  await assertMarked(me, ".move", "[aria-pressed]");
  await assertFilled(me, ".move[aria-pressed]");
  await me.tap("Menu");
  await assertMarked(me, ".choice label", ":has(:checked)");
});

test("a player's pages and sheets are within reach, and say when they scroll", async (t) => {
  const { server, arrive } = await party(t, "stacked", PATIENT);
  const me = await arrive(server.url);
  await me.sees(".table-card h3", "Speed | Classic | Jackpot");
  await assertWithinReach("the lobby", me);
  await me.tap("New table");
  await me.page.getByText("House rules").click();
  await me.page.getByLabel("Late surrender").check();
  await assertWithinReach("a new table", me);

  await server.stack("TH 6C 4D TD 9S KS");
  await me.tap("Open the table", "Bet 100", "Deal");
  await me.sees(".status.my-turn", "Your turn");
  await assertWithinReach("five moves and a hint", me);
  await me.tap("Hit");
  await me.sees(".coach", /basic strategy/);
  await me.tap("Menu");
  await assertSaysItScrolls(me, ".sheet");
  await me.tap("Save");
  await me.sees("dialog .toast", "Name saved.");
  await assertWithinReach("the menu", me);
  await me.tap("Close", "Help");
  await me.sees(".chart caption", /Pairs/);
  await assertWithinReach("help", me);
  await me.tap("Close", "Chat");
  for (const word of ["One", "Two", "Three"]) {
    await me.page.getByLabel("Say something").fill(`${word} ${"WOW ".repeat(30)}`);
    await me.tap("Send");
    await me.sees(".chat-lines", new RegExp(word));
  }
  await assertSaysItScrolls(me, ".sheet");
  await assertWithinReach("the chat", me);
  await me.tap("Close");

  await me.page.getByRole("link", { name: "Replay this deal" }).click();
  await me.tap("Stand");
  await me.sees(".sides", /This time/);
  await assertWithinReach("a comparison", me);
  await me.page.goto(`${server.url}/link`);
  await me.tap("Show a code");
  await me.sees(".scan b", /-/);
  await assertWithinReach("linking", me);
  await me.page.goto(`${server.url}/me`);
  await me.sees(".chart caption", /Pairs/);
  await assertWithinReach("the record", me);

  await me.page.emulateMedia(FORCED);
  await assertFilled(me, ".chart td");
  await assertFilled(me, ".bars div", "::before");
  const { stroke, color } = await me.page.locator(".graph polyline").evaluate((line) => {
    const { stroke, color } = getComputedStyle(line);
    return { stroke, color };
  });
  assert.equal(stroke, color, "the graph's line has the colour of its text");
});

test("the host's console, a tournament, the big screen and the doorways are within reach", async (t) => {
  const { server, arrive } = await party(t, "stacked", PATIENT);
  const [host, me] = await Promise.all([arrive(server.hostUrl), arrive(`${server.url}/t/ZZZZ`)]);
  await me.page.locator(".doorway a").waitFor();
  await assertWithinReach("a doorway", me);
  await host.tap("New tournament", "Open for entries", "Add a bot");
  await host.page.locator(".entrants li").waitFor();
  await assertWithinReach("the console", host);
  await me.page.goto(`${server.url}/tournament`);
  await me.tap("Enter");
  await me.button("Withdraw").waitFor();
  await assertWithinReach("the entries", me);
  await host.tap("Start");
  await me.sees(".standings > p", /^Hand 1/);
  await assertWithinReach("a tournament's table", me);
  await host.page.getByLabel("Password (empty for none)").fill("Open Sesame");
  await host.page.keyboard.press("Enter");
  await host.sees(".toast", /Password set/);
  const stranger = await arrive(server.url);
  await stranger.page.getByLabel("Password").waitFor();
  await assertWithinReach("the gate", stranger);
  await host.page.goto(`${server.url}/tv`);
  await host.page.locator(".tv .standings").waitFor();
  await assertWithinReach("the big screen", host);
});
