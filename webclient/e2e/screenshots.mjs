// Writes pictures of every stage on every screen to e2e/out, to be looked at: npm run screenshots.
import { join } from "node:path";
import { test } from "node:test";
import { SCREENS, TV } from "./browser.mjs";
import { crowdedRound, stagesOf, TIGHT_SCREENS } from "./crowd.mjs";
import { useBrowser } from "./party.mjs";
import { playOut } from "./play-out.mjs";
import { SPEED_SCREENS, speedRound } from "./speed-crowd.mjs";

const party = useBrowser();
const SHARP = { deviceScaleFactor: 2 };

async function shoot(name, person) {
  await person.sees(".toast p", "");
  await person.page.mouse.move(0, 0);
  await person.page.screenshot({ path: join(import.meta.dirname, "out", `${name}.png`) });
}

test("a full table", async (t) => {
  const here = await party(t, "stacked", ["--bet-time=5m", "--turn-time=90s"]);
  const alongside = async (url) => {
    const tv = await here.arrive(url.replace("/t/", "/tv/"), { viewport: TV });
    return (stage) => shoot(`tv-${stage}`, tv);
  };
  await crowdedRound(here, shoot, { screens: { ...SCREENS, ...TIGHT_SCREENS }, alongside, ...SHARP });
});

for (const seats of [1, 2, 3]) {
  test(`a full speed table, on ${seats} of its seats`, async (t) => {
    const here = await party(t, "stacked", ["--bet-time=90s", "--turn-time=90s"]);
    const alongside = async (url) => {
      const tv = await here.arrive(url.replace("/t/", "/tv/"), { viewport: TV });
      return (stage) => shoot(`speed${seats}-${stage}-tv`, tv);
    };
    await speedRound(here, (stage, me) => shoot(`speed${seats}-${stage}`, me), { seats, alongside, ...SHARP });
  });
}

test("a tournament's table", async (t) => {
  const { server, arrive } = await party(t, "stacked", ["--bet-time=90s"]);
  await server.act("POST /tournament", { house: { play: "at_once", side_bets: true } });
  const me = await arrive(`${server.url}/tournament`, SHARP);
  await me.tap("Enter");
  await me.button("Withdraw").waitFor();
  await server.act("PATCH /tournament", { bots: 6 });
  await server.act("PATCH /tournament", { status: "running" });
  await me.tap("Bet 50");
  await stagesOf(me, shoot, SPEED_SCREENS)("tournament");
});

test("hosting", async (t) => {
  const { server, arrive } = await party(t);
  const me = await arrive(server.url, SHARP);
  await me.tap("Play now", "Menu", "Add a bot", "Add a bot", "Invite friends");
  await me.sees("dialog .field span", "Link");
  await shoot("party-invite", me);
  await me.tap("Close", "Chat");
  await me.page.getByLabel("Say something").fill("Good luck, everyone");
  await me.tap("Send");
  await shoot("party-chat", me);
  await me.tap("Close", "Good luck");
  await me.sees(".riser", /🍀/);
  await shoot("party-bubble", me);
  const tv = await arrive(`${server.url}/tv`, { viewport: TV });
  await tv.sees(".scan", /party/);
  await shoot("tv-lobby", tv);
  const host = await arrive(server.hostUrl, { screen: "phone", ...SHARP });
  await host.sees(".page h2", /Players \(1\)/);
  await shoot("party-console", host);
  await host.page.getByRole("button", { name: /^Speed/ }).click();
  await shoot("party-console-table", host);
  await host.tap("Close");
  await host.page.getByRole("button", { name: /1,000 chips/ }).click();
  await shoot("party-console-guest", host);
  await host.tap("Close");
  await host.resize("desktop");
  await shoot("party-console-desktop", host);
  await me.tap("Bet 10", "Deal");
  await playOut(me);
  await me.page.goto(`${server.url}/link`);
  await me.tap("Show a code");
  await me.sees(".scan b", /-/);
  await shoot("party-link", me);
});

for (const screen of Object.keys(SCREENS)) {
  test(`alone, ${screen}`, async (t) => {
    const { server, arrive } = await party(t);
    const me = await arrive(server.url, { screen, ...SHARP });
    await me.sees(".table-card h3", "Speed | Classic | Jackpot");
    await shoot(`lobby-${screen}`, me);
    await me.tap("Play now", "Bet 100", "Bet 50");
    await shoot(`alone-betting-${screen}`, me);
    await server.stack("AH KS 6D 8C 3S");
    await me.tap("Deal");
    await me.sees(".status", "Your turn");
    await shoot(`alone-playing-${screen}`, me);
    await me.tap("Hit", "Stand");
    await me.balance(1150);
    await shoot(`alone-settlement-${screen}`, me);
    await server.stack("AS 9H JS 7C");
    await me.tap("Bet 150 again");
    await me.sees(".moment b", "Jackpot!");
    await shoot(`alone-jackpot-${screen}`, me);
    await me.tap("Menu");
    await shoot(`menu-${screen}`, me);
  });
}

test("studying", async (t) => {
  const { server, arrive } = await party(t);
  const me = await arrive(await server.table({ rules: "jackpot" }), SHARP);
  const everywhere = async (name) => {
    for (const screen of Object.keys(SCREENS)) {
      await me.resize(screen);
      await shoot(`${name}-${screen}`, me);
    }
  };
  await server.stack("TH 6C 4D TD 9S KS");
  await server.stack("AH 9C 7D TD 3S");
  await me.tap("Sit", "Bet 100", "Deal", "Hit", "Bet 100 again");
  await me.tap("Stand");
  await me.sees(".coach", /basic strategy/);
  await everywhere("coach");
  await me.page.getByRole("link", { name: "Replay this deal" }).click();
  await me.tap("Hit");
  await me.sees(".sides", /This time/);
  await everywhere("replay");
  await me.page.goto(`${server.url}/me`);
  await me.sees(".chart caption", /Pairs/);
  await everywhere("record");
  await me.page.locator(".fair").first().click();
  await everywhere("verify");
  await me.page.goto(`${server.url}/practice`);
  await me.tap("Hit");
  await playOut(me);
  await everywhere("practice");
});
