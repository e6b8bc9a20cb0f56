import assert from "node:assert/strict";
import { test } from "node:test";
import { SCREENS } from "./browser.mjs";
import { crowdedRound, TIGHT_SCREENS } from "./crowd.mjs";
import { Neighbour } from "./neighbour.mjs";
import { useBrowser } from "./party.mjs";
import { codeOf, PATIENT } from "./server.mjs";
import { SPEED_SCREENS, speedRound } from "./speed-crowd.mjs";

const party = useBrowser();

/** Runs in the page, and lists what does not fit. */
function faults() {
  const all = (selector) => [...document.querySelectorAll(selector)].filter((e) => e.checkVisibility());
  const box = (e) => e.getBoundingClientRect();
  const found = [];
  const fault = (what, e) => found.push(`${what}: ${e.getAttribute("class")} ${e.textContent}`);
  const within = (a, b) =>
    a.left >= b.left - 1 && a.right <= b.right + 1 && a.top >= b.top - 1 && a.bottom <= b.bottom + 1;
  const overlap = (a, b) =>
    a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  const page = document.documentElement;
  if (page.scrollHeight > innerHeight || page.scrollWidth > innerWidth) fault("the page scrolls", page);
  for (const e of all(".felt :is(.card img, .total, .name, .circle, .side-ring)")) {
    if (!within(box(e), box(document.querySelector(".felt")))) fault("off the felt", e);
  }
  for (const e of all(".dock button, .settlement td")) {
    if (!e.closest("td") && !within(box(e), screen)) fault("off the screen", e);
    if (box(e).right > box(e.closest(".settlement, .dock")).right) fault("cut off", e);
  }
  for (const e of all(".controls button, .actions button")) {
    if (Math.min(box(e).width, box(e).height) < 48) fault("under 48 px", e);
  }
  for (const group of [all(".felt .name, .felt .total"), all(".felt .fan")]) {
    for (const [i, a] of group.entries())
      for (const b of group.slice(i + 1)) if (overlap(box(a), box(b))) fault("overlaps", a);
  }
  // The dock's Sit only repeats the felt's.
  const keys = all("[aria-keyshortcuts]:not(.sit-controls *)").flatMap((e) =>
    e.getAttribute("aria-keyshortcuts").split(" "),
  );
  for (const [i, key] of keys.entries()) if (keys.indexOf(key) < i) found.push(`two controls have the key ${key}`);
  return found;
}

/** Runs in the page, and says where each thing on the felt lies. */
function places() {
  return [
    ...document.querySelectorAll(".felt :is(.dealer, .others .row, .stage, .circle, :not(.dealer) > * > .fan)"),
  ].map((e) => {
    const { x, y, height } = e.getBoundingClientRect();
    // The dealer's hand widens as it draws.
    return `${e.classList[0]} at ${[e.matches(".dealer") ? 0 : x, y, height].map(Math.round)}`;
  });
}

test("a crowded table fits every screen, its buttons never move, and axe finds nothing serious", async (t) => {
  const positions = new Map();
  const screens = { ...SCREENS, ...TIGHT_SCREENS };
  const look = async (stage, me) => {
    assert.deepEqual(await me.page.evaluate(faults), [], stage);
    const screen = stage.split("-").pop();
    const moves = await me.page
      .locator(".move")
      .evaluateAll((all) => all.map((e) => e.getBoundingClientRect().toJSON()));
    if (moves.length > 0) {
      assert.equal(moves.length, 4);
      assert.deepEqual(moves, positions.get(screen) ?? moves, stage);
      positions.set(screen, moves);
    }
    if (screen === "landscape" || screen === "desktop") assert.equal(await me.page.locator(".arc .seat").count(), 7);
    if (screen === "small" || screen === "desktop") await me.assertAccessible();
  };
  await crowdedRound(await party(t, "stacked", PATIENT), look, { screens });
  assert.equal(positions.size, Object.keys(screens).length);
});

for (const seats of [1, 2, 3]) {
  test(`a full speed table fits ${seats} of my seats, and neither a clock nor the card moves the felt`, async (t) => {
    const seen = {};
    const look = async (stage, me) => {
      assert.deepEqual(await me.page.evaluate(faults), [], stage);
      seen[stage] = await me.page.evaluate(places);
      if (stage !== "settlement-small") return;
      await me.tap("Show the whole card");
      await me.page.waitForFunction((slip) => slip.scrollHeight === slip.clientHeight, await me.page.$(".slip"));
      await me.tap("Show the whole card");
    };
    await speedRound(await party(t, "stacked", PATIENT), look, { seats });
    for (const screen of Object.keys(SPEED_SCREENS)) {
      const rowsAt = (stage) => seen[`${stage}-${screen}`].filter((place) => place.startsWith("row"));
      assert.deepEqual(rowsAt("dealt"), rowsAt("betting"), `the deal on ${screen}`);
      for (const [before, after] of [
        ["betting", "clock"],
        ["waiting", "settlement"],
        ["settlement", "next"],
      ])
        assert.deepEqual(seen[`${after}-${screen}`], seen[`${before}-${screen}`], `${after} on ${screen}`);
    }
  });
}

test("my circles stay put on a phone while the table fills", async (t) => {
  const { server, arrive } = await party(t);
  const url = await server.table({ rules: "classic", house: { side_bets: true } });
  const me = await arrive(url);
  await me.tap("Sit");
  const circles = async () => {
    const boxes = [];
    for (const screen of ["short", "small", "phone"]) {
      await me.resize(SPEED_SCREENS[screen]);
      for (const name of ["Seat 4, Pair", "Leave seat 4"]) boxes.push(await me.button(name).boundingBox());
    }
    return boxes;
  };
  const alone = await circles();
  for (const [i, seat] of [0, 1, 2, 4, 5, 6].entries()) {
    (await Neighbour.arrive(server, codeOf(url))).send({ type: "sit", seat });
    await me.page.locator(".others .row").nth(i).waitFor();
    assert.deepEqual(await circles(), alone, `beside ${i + 1}`);
  }
});
