import assert from "node:assert/strict";
import { test } from "node:test";
import { TV } from "./browser.mjs";
import { useBrowser } from "./party.mjs";

const party = useBrowser();

const videoPlays = (person, playing) =>
  person.page.waitForFunction((wanted) => {
    const video = document.querySelector("video");
    return video?.played.length > 0 && video.paused !== wanted;
  }, playing);

/** What Chromium asks of a video that keeps the screen on and leaves the music alone. */
const videoOf = (person) =>
  person.page.locator("video").evaluate((video) => {
    const { width, height } = video.getBoundingClientRect();
    return { muted: video.muted, coversAFifth: width * height > (innerWidth * innerHeight) / 5 };
  });

test("on plain HTTP a muted video plays while I have a seat, also behind my record, and on a TV", async (t) => {
  const { server, arrive } = await party(t);
  const me = await arrive(await server.table());
  await me.button("Sit").waitFor();
  assert.equal(await me.page.locator("video").count(), 0);
  await me.tap("Sit");
  await videoPlays(me, true);
  assert.deepEqual(await videoOf(me), { muted: true, coversAFifth: true });
  await me.tap("Menu");
  await me.follow("My record");
  await me.sees("h1", "My record");
  await videoPlays(me, true);
  await me.follow("Back to the table");
  await me.tap("Menu", "Leave the table");
  await videoPlays(me, false);

  const tv = await arrive(`${server.url}/tv`, { viewport: TV });
  await videoPlays(tv, true);
});

test("a wake lock takes the video's place, and is taken again when the page comes back", async (t) => {
  const { server, arrive } = await party(t);
  // A headless browser has no screen to lock.
  const prepare = ({ page }) =>
    page.addInitScript(() => {
      window.locks = [];
      const request = async () => {
        const lock = { released: false, release: async () => Object.assign(lock, { released: true }) };
        window.locks.push(lock);
        return lock;
      };
      navigator.wakeLock = { request };
    });
  const me = await arrive(await server.table(), { prepare });
  const held = (expected) =>
    me.page.waitForFunction((wanted) => window.locks.map(({ released }) => !released).join() === wanted, expected);
  await me.tap("Sit");
  await held("true");
  await me.page.evaluate(() => {
    window.locks[0].released = true;
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await held("false,true");
  await me.tap("Menu", "Leave the table");
  await held("false,false");
  assert.equal(await me.page.locator("video").count(), 0);
});
