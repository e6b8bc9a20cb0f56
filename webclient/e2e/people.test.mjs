// Looks, the invitation to give a name, reactions, and the chat's place.
import assert from "node:assert/strict";
import { test } from "node:test";
import { useBrowser } from "./party.mjs";

const party = useBrowser();

const boxOf = ({ page }, selector) => page.locator(selector).evaluate((e) => e.getBoundingClientRect().toJSON());
const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

test("a newcomer gives a name and picks a look, or waves that off for good and nothing moves", async (t) => {
  const { server, arrive } = await party(t);
  const url = await server.table({ rules: "classic", name: "Den", listed: true });
  const [ada, ben] = [await arrive(url), await arrive(url)];
  await ada.tap("Add your name");
  await ada.page.keyboard.type("Ada\n");
  await ada.sees(".welcome", "");
  for (const name of ["Pink", "Rocket"]) await ada.page.getByRole("radio", { name }).check();
  await ada.page.locator(".name.own.look-pink").waitFor();
  await ada.assertAccessible();
  await ada.page.reload();
  await ada.tap("Sit");
  await ben.sees(".others .name.look-pink", "Ada");

  const stage = await boxOf(ben, ".stage");
  await ben.page.getByRole("button", { name: /^Stay as/ }).click();
  await ben.sees(".welcome", "");
  assert.deepEqual(await boxOf(ben, ".stage"), stage);
  await ben.follow("Lobby");
  await ben.sees(".sitters .name.look-pink", "Ada");
  await ben.page.goto(url);
  await ben.button("Sit").waitFor();
  await ben.sees(".welcome", "");
});

test("a reaction rises over its sender's seat or from the edge, and the chat keeps off my hand", async (t) => {
  const { server, arrive } = await party(t);
  const url = await server.table();
  const [me, watcher] = [await arrive(url), await arrive(url)];
  await server.stack("5H 9C 4D 9D");
  await me.tap("Sit", "Bet 10", "Deal");
  await me.sees(".status.my-turn", /Your turn/);
  await Promise.all([me.stopClock(), watcher.stopClock()]); // Or the reactions would go.

  await me.page.keyboard.press("6");
  await watcher.page.locator(".riser").waitFor();
  assert.ok(overlap(await boxOf(watcher, ".riser"), await boxOf(watcher, ".others .row")));
  await watcher.tap("Good luck");
  assert.match(await me.page.locator(".from-edge").textContent(), /^🍀 \w+ \w+$/);

  await me.page.clock.resume();
  await me.tap("Chat");
  for (const screen of ["small", "landscape", "desktop"]) {
    await me.resize(screen);
    await me.answer("Say something", screen);
    await me.sees(".bubble", new RegExp(screen));
    const hand = await boxOf(me, screen === "small" ? ".featured .hand" : ".mine .hand");
    for (const chat of ["dialog", ".bubble p"])
      assert.ok(!overlap(await boxOf(me, chat), hand), `${chat} on ${screen}`);
  }
});
