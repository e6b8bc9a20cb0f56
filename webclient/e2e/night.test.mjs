import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { useBrowser } from "./party.mjs";
import { playByItself } from "./play-out.mjs";

const party = useBrowser();
const SMALL_TV = { viewport: { width: 1280, height: 720 } };

async function downloaded(person, button) {
  const [file] = await Promise.all([person.page.waitForEvent("download"), person.tap(button)]);
  return readFile(await file.path());
}

/** Runs in a page: notes each step of the podium as it gets its names. */
function noteReveal() {
  window.revealed = new Set();
  new MutationObserver(() => {
    const steps = [...document.querySelectorAll(".podium li:has(p) > b")].map((step) => step.textContent);
    if (document.querySelector(".podium")) window.revealed.add(steps.join(" "));
  }).observe(document.body, { subtree: true, childList: true });
}

test("a night of twelve goes from the first scan to the podium, with a latecomer, a rebuy, a merge and a kill", async (t) => {
  const { server, arrive, joinNight } = await party(t, "stacked", ["--bet-time=5m"]);
  const [host, tv] = [await arrive(server.hostUrl), await arrive(`${server.url}/tv`, SMALL_TV)];
  const ben = await arrive(server.url);
  await ben.tap("Play now");
  await ben.rename("Ben");
  await tv.sees(".companies", "Speed Ben");
  await tv.page.locator(".felt .seat:not(.free)").waitFor();

  await host.sees("button", /^Start the night \|/);
  await host.tap("Start the night");
  const ada = await arrive(`http://${await tv.sees(".empty .scan figcaption", /party/)}`);
  await ada.answer("Your name", "=Ada");
  await ada.sees(".night-summary", /^1st of 1 (60:00|59:\d\d) left/);
  await server.stack("TH TC 8D 9D");
  await server.stack("TH TC 8D 9D");
  await ada.tap("Bet 500", "Deal", "Stand", "Bet 500 again", "Stand", "Rebuy 1,000");
  await ada.balance(1000);
  await tv.sees(".leaderboard", "1 =Ada −1,000");

  const scripted = [];
  const join = async (n) => {
    for (let i = 0; i < n; i++) {
      const bet = 10 * (2 + scripted.length);
      scripted.push(await joinNight(`Guest ${bet}`, { playing: false, think: () => 100, wager: () => ({ bet }) }));
    }
  };
  await join(9);
  await ben.sees(".notice", "A casino night is on. Join");
  await ben.tap("Join");
  await ben.sees("h1", "Table 2");
  await ada.sees(".night-summary", /^11th of 11 1,000 behind 1st/);
  await ada.page.locator(".night-summary").click();
  await ada.sees("dialog .you", "11 =Ada −1,000");
  await ada.assertAccessible();
  await ada.tap("Close");

  for (const guest of scripted) guest.play();
  await server.stack("TH TS TD TC TH TS TD 9C 9H 9S 9D 9C 9H 9S 9D 8C");
  await ada.tap("Bet 10", "Deal");
  await ada.sees(".status.my-turn", /^Your turn/);
  await server.stop("SIGKILL");
  await ada.sees(".notice", /Reconnecting/);
  await server.start();
  await ada.sees(".notice", "");
  await ada.tap("Stand");
  await ada.balance(1010);

  const cleo = await arrive(server.url);
  await cleo.answer("Your name", "Cleo");
  await cleo.sees("h1", "Table 2");
  await cleo.balance(1000);
  for (const guest of scripted.slice(0, 5)) guest.leave();
  await ada.sees("h1", "Table 2");
  await ada.balance(1010);
  await tv.sees(".on-air h2", "Table 2");
  await tv.page.locator(".leaderboard li").nth(11).waitFor({ state: "attached" });
  assert.equal(await tv.page.locator(".leaderboard li").count(), 12);
  await tv.assertAccessible();

  await host.answer("A line for every screen", "Pizza <b>now</b>");
  await Promise.all([
    tv.sees(".flash", "From the host Pizza <b>now</b>"),
    cleo.sees(".night-notice", /Pizza <b>now<\/b>$/),
  ]);
  await host.answer("Minutes left", "5 min");
  await Promise.all([tv.sees(".flash", /^5 minutes left/), ada.sees(".night-notice", /^5 minutes left/)]);
  await host.tap("Call the last hands", "Call the last hands");
  await tv.sees(".people", /Last hands! The standings are hidden/);
  assert.doesNotMatch(await tv.page.locator(".tv-ways").innerText(), /Scan to join/);
  await ada.sees(".night-summary", /^Last hands: 1 of 3 Standings hidden/);

  const phones = [ada, ben, cleo];
  await Promise.all([tv, ada].map(({ page }) => page.evaluate(noteReveal)));
  await Promise.all(phones.map(({ page }) => page.evaluate(playByItself, 1)));
  await tv.page.locator(".other-places").waitFor({ timeout: 120_000 });
  const { standings } = (await server.act("GET")).night;
  const steps = [...new Set(standings.map(({ place }) => ["1st", "2nd", "3rd"][place - 1]).filter(Boolean))];
  const fromThirdToFirst = [...steps, ""].map((_, i) => steps.slice(steps.length - i).join(" "));
  for (const { page } of [tv, ada]) {
    await page.waitForFunction((whole) => window.revealed.has(whole), fromThirdToFirst.at(-1));
    // A screen joins the reveal where it has got to.
    const seen = await page.evaluate(() => [...window.revealed]);
    assert.deepEqual(seen, fromThirdToFirst.slice(-Math.max(2, seen.length)));
  }
  for (const [i, name] of ["=Ada", "Ben", "Cleo"].entries()) {
    const { place, rounds, bought } = standings.find((standing) => standing.name === name);
    assert.deepEqual([rounds, bought], i === 0 ? [6, 2000] : [3, 1000]);
    await phones[i].sees(".my-place", new RegExp(`^You finished ${place}.. of 12$`));
  }
  await ada.assertAccessible();

  await host.tap("Draw a raffle winner Each chip is a ticket.");
  await ada.sees(".raffle", await tv.sees(".raffle", /\w/));
  assert.ok(await tv.page.locator(".scan img").isVisible());
  assert.match(String(await downloaded(host, "Download the CSV")), /^\uFEFFplace,name,.*\n(.*\n)*\d+,'=Ada,\d+,2000,/);
  assert.equal((await downloaded(host, "Save a picture")).subarray(1, 4).toString(), "PNG");

  await ada.page.goto(`${server.url}/me`);
  await ada.sees(".figures dd", /^1,000 /);
  await ada.sees(".rounds li:last-child header", /Night chips/);
  await ada.page.getByRole("link", { name: "Replay this deal" }).first().click();
  await ada.page.locator(".sandbox .dealer .card").first().waitFor();
});

test("the host sets a night up, shows the Wi-Fi and hands a record back", async (t) => {
  const { server, arrive } = await party(t);
  const before = await arrive(await server.table());
  await before.rename("Zoë");
  await server.stack("TH 9C TD 9D");
  await before.tap("Sit", "Bet 100", "Deal", "Stand");
  await before.balance(1100);

  const host = await arrive(server.hostUrl);
  await host.tap("Set it up differently");
  for (const [label, typed] of Object.entries({ "Name (optional)": "Club night", "Chips each": "2k", Minutes: "13 h" }))
    await host.page.getByLabel(label, { exact: true }).fill(typed);
  await host.assertAccessible();
  await host.answer("Rebuys each (empty for no limit)", "0");
  await host.sees("dialog .toast", /^A night lasts from 1 minute to 12 hours/);
  await host.answer("Minutes", "1.5 hours");
  await host.sees(".night-panel [role=status]", "90 minutes left · 0 guests");
  await host.page.getByLabel("Wi-Fi name").fill("Clubhouse");
  await host.answer("Wi-Fi password", "aces and eights");
  const tv = await arrive(`${server.url}/tv`, SMALL_TV);
  await tv.sees(".scan:has(img)", /Wi-Fi Clubhouse \| .*party\.test/);

  const back = await arrive(server.url);
  await back.sees("h1", "Club night");
  await back.tap("I have played here before");
  await back.answer("The name you played under", "zoe");
  await host.sees(
    ".claims article",
    new RegExp(`^zoe ${await back.sees(".scan b", /\w/)} Zoë 1 round · 1,100 chips · last here`),
  );
  await host.assertAccessible();
  await back.page.reload();
  await back.sees("dialog .scan", /Show the host/);
  await Promise.all([
    back.page.waitForEvent("load"),
    host.page.getByRole("button", { name: /^Hand back Zoë/ }).click(),
  ]);
  await back.tap("Join the night");
  await back.balance(2000);
  await tv.sees(".leaderboard", "1 Zoë 0");
  await host.answer("A line for every screen", "Welcome back");
  await back.sees(".night-notice", /Welcome back/);
  const [line, bar] = await Promise.all(
    [".night-notice aside", ".night-bar"].map((part) => back.page.locator(part).boundingBox()),
  );
  assert.ok(line.y >= bar.y + bar.height, "the line hides the balance or the place from a guest who is betting");

  // A phone that sleeps through the end wakes at a table that is gone.
  const table = back.page.url();
  await back.page.goto("about:blank");
  await host.tap("End the night now", "End the night now");
  await tv.page.locator(".ceremony").waitFor();
  await server.act("POST /night/raffle");
  await tv.page.locator(".ceremony:not(.done) .flash, .ceremony.done").first().waitFor();
  assert.equal(await tv.page.locator(".ceremony.done").count(), 1, "news has cut into the reveal");
  await tv.sees(".raffle", "1 Zoë");
  await host.tap("Take it off the screens");
  await back.page.goto(table);
  await back.sees("[role=status]", /^There is no casino night/);
  await host.page.getByRole("button", { name: /^Club night/ }).click();
  await host.sees("dialog .podium", "Zoë 0 1st");
});
