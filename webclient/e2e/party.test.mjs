import assert from "node:assert/strict";
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { TV } from "./browser.mjs";
import { useBrowser } from "./party.mjs";
import { playOut } from "./play-out.mjs";
import { PATIENT } from "./server.mjs";

const party = useBrowser();

const openRow = (host, name) => host.page.getByRole("button", { name }).click();

async function flip(host, row, setting) {
  await openRow(host, row);
  await host.page.getByRole("checkbox", { name: setting }).click();
  await host.tap("Close");
}

test("twelve phones, two tables, a TV and the host", async (t) => {
  const { server, arrive } = await party(t, "blackjack", PATIENT);
  const guests = [];
  for (let i = 0; i < 12; i++) {
    const guest = await arrive(server.url);
    await guest.tap("Play now", "Bet 100");
    guests.push(guest);
  }
  const [first, second] = [guests[0].page.url(), guests[11].page.url()];
  assert.deepEqual(
    guests.map((guest) => guest.page.url()),
    [...Array(7).fill(first), ...Array(5).fill(second)],
  );
  await guests[0].rename("Ada <b>");
  await guests[1].rename("Rowdy");
  const tv = await arrive(first.replace("/t/", "/tv/"), { viewport: TV });
  const host = await arrive(server.hostUrl);
  await host.sees(".page h2", /Players \(12\)/);
  assert.equal(new URL(host.page.url()).hash, "");

  for (const guest of guests) await guest.tap("Deal");
  const nets = await Promise.all(guests.map((guest) => playOut(guest, 120_000)));
  const signed = (net) => (net > 0 ? `+${net.toLocaleString("en")}` : `${net}`.replace("-", "−"));
  await tv.sees(
    ".board li > b",
    nets
      .slice(0, 7)
      .sort((a, b) => b - a)
      .map(signed)
      .join(" | "),
  );
  await tv.sees(".arc .name", /Ada <b>/);
  const smallest = (selector) =>
    tv.page
      .locator(selector)
      .evaluateAll((all) => Math.min(...all.map((e) => Number.parseFloat(getComputedStyle(e).fontSize))));
  assert.deepEqual([await smallest(".name, .board bdi"), await smallest(".total")], [32, 56]);
  await Promise.all([tv.assertAccessible(), host.assertAccessible()]);

  await openRow(host, /^Rowdy/);
  await openRow(host, /^Kick from/);
  await guests[1].sees("h1", /sent you from this table/);
  await server.stop();
  await server.start();
  await guests[1].page.reload();
  await guests[1].sees("h1", /sent you from this table/);
  await guests[1].page.goto(server.url);
  await guests[1].sees(".table-card h3", "Classic | Jackpot");
  await tv.sees(".board bdi", /^(?!.*Rowdy).*Ada/);

  await guests[0].page.goto(`${server.url}/link`);
  await guests[0].tap("Show a code");
  const code = await guests[0].sees(".scan b", /-/);
  const laptop = await arrive(`${server.url}/link#${code}`);
  await laptop.tap("Use code");
  await laptop.page.waitForURL(/\/me$/);
  await laptop.page.goto(first);
  await laptop.balance(1000 + nets[0]);
  await laptop.sees(".settlement h2", /You/);
});

test("the host runs the party from a phone", async (t) => {
  const { server, arrive } = await party(t, "stacked", PATIENT);
  const stranger = await arrive(`${server.url}/host#WRONG`);
  await stranger.sees("section p", /needs the host’s key/);
  const [host, me] = [await arrive(server.hostUrl), await arrive(server.url)];
  await host.sees(".page h2", /Players/);
  await host.page.goto(`${server.url}/host#WRONG`);
  await host.sees(".toast", /needs the host.s key/);
  await me.tap("Play now");
  await me.rename("Sam");

  await flip(host, /^Speed/, "Paused");
  await me.sees(".notice", "The host has paused the table.");
  await flip(host, /^Speed/, "Paused");
  await me.sees(".notice", "");

  await openRow(host, /^Sam/);
  await host.answer("Name", "Samuel");
  await me.sees(".name.own", "Samuel");
  await me.page.reload();
  await me.sees(".name.own", "Samuel");
  await host.answer("Chips to give", "lots");
  await host.sees("dialog .toast", /“lots” is not a whole number of chips/);
  await host.answer("Chips to give", "２．０００");
  await me.balance(3000);
  await host.answer("Chips to take back", "500");
  await me.balance(2500);
  await host.page.getByRole("button", { name: /^Reattach/ }).click();
  const code = await host.sees("dialog .scan b", /-/);
  await host.tap("Close");

  await host.answer("Password (empty for none)", "Open Sesame");
  await host.sees(".toast", /Password set/);
  await stranger.page.goto(me.page.url());
  await stranger.answer("Password", "wrong");
  await stranger.sees(".toast", "That is not the password.");
  await stranger.answer("Password", "open sesame");
  await stranger.balance(1000);
  await flip(host, /^Speed/, "Locked");
  await stranger.sees(".status p", "The host has locked this table");

  const lost = await arrive(`${server.url}/link`);
  await lost.answer("Code", code.toLowerCase());
  await lost.page.waitForURL(/\/me$/);
  await lost.page.goto(me.page.url());
  await lost.balance(2500);
  await flip(host, /^Samuel/, "Banned");
  await me.sees("h1", /banned/);

  await host.sees("section > small", /Chrome and Edge hold the file back.*press Keep/);
  const [file] = await Promise.all([host.page.waitForEvent("download"), host.tap("Download a backup")]);
  assert.ok(readFileSync(await file.path()).includes("Samuel"));
  await host.sees("section > p", /Latest snapshot of the chips: .* ago/);
  rmSync(join(server.data, "blackjack.db"));
  await host.sees("section > p", /deleted or moved.*wrote it back/);
  await openRow(host, /^Speed/);
  await host.tap("Close the table", "Close the table");
  await stranger.sees("h1", "This table has closed");
});

test("bots give way to someone who waits, and chat can be muted", async (t) => {
  const { server, arrive } = await party(t, "stacked", PATIENT);
  const url = await server.table();
  const [ada, ben] = [await arrive(url), await arrive(url)];
  await ada.rename("Ada");
  await ada.tap("Sit", "Menu", ...Array(6).fill("Add a bot"), "Close");
  await ben.sees(".bot", Array(6).fill("BOT").join(" | "));
  await ben.tap("Wait for a seat", "Bet 10");
  await ben.sees(".bot", Array(5).fill("BOT").join(" | "));

  await ada.tap("Chat");
  await ada.answer("Say something", "<i>hello</i>");
  await ben.sees(".bubble", "Ada <i>hello</i>");
  await ben.tap("Chat");
  await ben.assertAccessible();
  await ben.tap("Mute Ada");
  await ada.answer("Say something", "again");
  await ada.sees(".bubble", "Ada again");
  await ben.answer("Say something", "quiet");
  await ben.sees(".chat-lines p", /^[\w ]+ quiet \| Ada …$/);

  await ben.page.reload();
  await ben.tap("Chat");
  await ada.tap("Close", "Applause");
  await ada.sees(".riser", "👏");
  await ben.answer("Say something", "still");
  await ben.sees(".chat-lines p", /^[\w ]+ still \| Ada …$/);
  await ben.tap("Unmute Ada");
  await ada.tap("Good luck");
  await ben.sees(".chat-lines p", /^[\w ]+ still \| Ada 🍀$/);
});
