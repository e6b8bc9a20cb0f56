// Shows each stage of the TV in Chromium 87 and in Firefox, and writes pictures to e2e/out: npm run old-tv.
// TV_BROWSERS picks among "qt,firefox", and TV_LANG names a language.
import { after, before, describe, test } from "node:test";
import { TV } from "./browser.mjs";
import { QtBrowser } from "./qt-browser.mjs";
import { Server } from "./server.mjs";
import { TV_STORIES } from "./tv-stages.mjs";
import { BROWSERS, Browser, until } from "./webdriver.mjs";

const { TV_BROWSERS = "qt,firefox", TV_LANG } = process.env;
const SIZES = [TV, { width: 1280, height: 720 }];

async function tell(story, tv, prefix, t) {
  const server = await new Server("stacked", ["--bet-time=5m", "--turn-time=90s"]).start();
  const players = [];
  t.after(() => {
    for (const player of players) player.leave();
    return server.close();
  });
  await story({
    server,
    run: (script) => tv.run(script),
    open: (path) => tv.go(`http://127.0.0.1:${server.port}${path}${TV_LANG ? `?lang=${TV_LANG}` : ""}`),
    keep(player) {
      players.push(player);
      return player;
    },
    async look(stage, selector) {
      await until(selector, async () => {
        await tv.assertNoErrors();
        return tv.run((wanted) => document.querySelector(wanted) !== null, selector);
      });
      await tv.shoot(`${prefix}-${stage}`);
    },
  });
  await tv.assertNoErrors();
  t.diagnostic(`version ${tv.version}`);
}

for (const name of TV_BROWSERS.split(",")) {
  describe(name, () => {
    const tv = name === "qt" ? new QtBrowser() : new Browser();
    before(() => tv.start(BROWSERS[name]));
    after(() => tv.close());
    for (const size of SIZES) {
      for (const [title, story] of Object.entries(TV_STORIES)) {
        test(`${title}, ${size.height}p`, async (t) => {
          await tv.resize(size);
          await tell(story, tv, `old-tv-${name}-${TV_LANG ?? "en"}-${size.height}`, t);
        });
      }
    }
  });
}
