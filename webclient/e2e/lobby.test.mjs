import assert from "node:assert/strict";
import { test } from "node:test";
import { useBrowser } from "./party.mjs";
import { playOut } from "./play-out.mjs";
import { codeOf } from "./server.mjs";

const party = useBrowser();

test("the lobby shows each table, and Play now seats people together", async (t) => {
  const { server, arrive } = await party(t);
  const [ada, ben] = [await arrive(server.url), await arrive(server.url)];
  await ada.sees(
    ".table-card",
    /^Speed .*Everyone plays at once Side bets .* \| Classic Nobody seated · 7 free seats Classic rules.* \| Jackpot .*1,000 Jackpot rules/,
  );
  await ada.assertAccessible();
  await ada.page.getByRole("link", { name: /^Classic/ }).click();
  await ada.tap("Sit");
  await ben.sees(".table-card", /\| Classic 1 person playing · 6 free seats/);
  await ben.tap("Play now");
  await ben.button("Deal").waitFor();
  assert.equal(ben.page.url(), ada.page.url());
});

test("a table by link only is found by its code and by nothing else", async (t) => {
  const { server, arrive } = await party(t);
  const ada = await arrive(server.url);
  await ada.tap("New table");
  await ada.page.getByLabel("Name (optional)").fill("Back room");
  await ada.page.getByText("House rules").click();
  await ada.page.getByLabel("Play for the jackpot").uncheck();
  await ada.page.getByLabel("List it in the lobby").uncheck();
  await ada.assertAccessible();
  await ada.tap("Open the table");
  await ada.sees(".plaque", "BETS 10–500");
  const code = codeOf(ada.page.url());

  const ben = await arrive(server.url);
  await ben.sees(".table-card h3", "Speed | Classic | Jackpot");
  await ben.tap("Join by code");
  await ben.page.getByLabel("Table code").fill("nope");
  await ben.tap("Join");
  await ben.sees("dialog .toast", "There is no table with that code.");
  await ben.page.getByLabel("Table code").fill(` ${code.toLowerCase()} `);
  await ben.tap("Join");
  await ben.sees("h1", "Back room");
  await ben.page.goto(`${server.url}/t/NOPE`);
  await ben.sees("h1", "There is no table with that code");
});

test("Play alone opens one private table and comes back to it", async (t) => {
  const { server, arrive } = await party(t);
  const me = await arrive(server.url);
  await me.tap("Play alone", "Bet 50");
  await me.balance(950);
  const url = me.page.url();
  await me.tap("Menu", "Leave the table");
  await me.sees(".table-card h3", "Speed | Classic | Jackpot");
  await me.tap("Play alone");
  await me.balance(1000);
  assert.equal(me.page.url(), url);
});

test("with cookies and storage blocked the game plays, says so, and reconnects as the same player", async (t) => {
  const { server, arrive } = await party(t);
  const prepare = async ({ page }) => {
    await page.addInitScript(() => {
      const get = () => {
        throw new DOMException("blocked", "SecurityError");
      };
      for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get });
      const send = window.fetch;
      window.fetch = (url, init) => send(url, { ...init, credentials: "omit" });
    });
  };
  const me = await arrive(await server.table(), { prepare });
  const notice = "Cookies are blocked, so your chips start from 1,000 after a reload.";
  await me.sees(".notice", notice);
  await server.stack("TH 9C TD 9D");
  await me.tap("Mute", "Sit", "Bet 100", "Deal", "Stand", "New bet", "Bet 10");
  await me.balance(1090);
  await server.stop("SIGKILL");
  await me.sees(".notice", /Reconnecting/);
  await server.start();
  await me.balance(1100);
  await me.sees(".notice", notice);
  await me.page.reload();
  await me.balance(1000);
});

test("under a public URL's sub-path, every request and link stays within it", async (t) => {
  const { server, arrive } = await party(t, "blackjack");
  const base = `${server.url}/games/21`;
  await server.stop();
  server.flags = ["--public-url", base];
  await server.start();
  const strays = [];
  const note = (url) => url.replace(/^ws/, "http").startsWith(base) || strays.push(url);
  const prepare = ({ page }) => {
    page.on("request", (request) => note(request.url()));
    page.on("websocket", (socket) => note(socket.url()));
  };
  const me = await arrive(base, { prepare });
  const links = async () => (await me.page.locator("a").evaluateAll((all) => all.map((a) => a.href))).forEach(note);
  await me.sees(".table-card h3", "Speed | Classic | Jackpot");
  await links();
  await me.tap("Play now", "Bet 10", "Deal");
  const chips = 1000 + (await playOut(me));
  await me.page.reload();
  await me.balance(chips);
  await me.tap("Menu");
  await links();
  await me.tap("Invite friends");
  assert.equal(await me.page.getByLabel("Link", { exact: true }).inputValue(), me.page.url());
  await links();
  await me.tap("Close");
  await me.page.getByRole("link", { name: "Replay this deal" }).click();
  await me.page.locator(".sandbox .dealer .card").first().waitFor();
  await links();
  assert.deepEqual(strays, []);
});
