// What the page tells a guest of their chips, seats and name, and what the host does about them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { TV } from "./browser.mjs";
import { Neighbour } from "./neighbour.mjs";
import { useBrowser } from "./party.mjs";
import { codeOf, PATIENT } from "./server.mjs";

const party = useBrowser();

test("going to the lobby returns an unconfirmed bet, and the pages say where a confirmed one is", async (t) => {
  const { server, arrive } = await party(t, "stacked", PATIENT);
  const den = await server.table({ name: "Den" });
  const [me, ada] = [await arrive(den), await arrive(den)];
  await ada.tap("Sit");
  await me.tap("Sit", "Bet 500", "Add seat", "Bet 500");
  await me.balance(0);
  await me.follow("Lobby");
  await me.follow(/^Classic/);
  assert.equal(await me.balance(), 1000);

  await me.page.goto(`${den}).`);
  await me.tap("Bet 500", "Deal");
  await me.button("Ready").waitFor();
  await me.follow("Lobby");
  await me.sees(".held", "500 of your chips are at stake at Den");
  await me.follow(/^Classic/);
  await me.sees(".notice", "500 of your chips are at stake at Den");
  await me.assertAccessible();
  await me.follow("Den");
  await me.sees("h1", "Den");
});

test("the tray, the help and the menu follow the table's rules, and a seat that gives way is told of", async (t) => {
  const { server, arrive } = await party(t, "stacked", PATIENT);
  const me = await arrive(await server.table({ house: { min_bet: 100, max_bet: 2000 } }));
  await me.tap("Sit", "Add seat", "Add seat");
  await me.sees(".tray .chip", "100 | 500 | 1000 | 2000");
  await me.tap("Help");
  await me.sees(".keys dt", /Bet 100, 500, 1,000, or 2,000/);
  await me.tap("Close");
  const [ada, ben, newcomer] = await Promise.all([me.page.url(), me.page.url(), server.url].map((url) => arrive(url)));
  for (const other of [ada, ben]) await other.tap("Sit", "Add seat", "Menu", "Sit out");
  await newcomer.tap("Play now", "Menu", "Sit out");
  await me.sees(".notice", /^Your extra seat \d went to a newcomer\./);

  await server.stack("5H 9C 4D 9D");
  await me.tap("Bet 100", "Deal");
  await me.balance(900);
  await me.tap("Menu");
  await me.sees("dialog button small", "your hands draw to 12, then stand");
});

test("a hand that the table finished while its player was offline says so", async (t) => {
  const { server, arrive } = await party(t, "stacked", ["--turn-time=1ms"]);
  const url = await server.table();
  const [me, ada] = [await arrive(url), await arrive(url)];
  await server.stack("TH 9C 6D 9D");
  await me.tap("Sit", "Bet 100", "Deal");
  await me.sees(".status.my-turn", "Your turn");
  await me.page.goto("about:blank");
  await server.stack("AS 9C KS 9D");
  await ada.tap("Sit", "Bet 10", "Deal");
  await ada.balance(1015);
  await me.page.goto(url);
  await me.sees(".coach", "Time ran out or you left, so the table finished your hand.");
});

test("the host's names hold: a guest's against their own browser, and a table's on every screen", async (t) => {
  const { server, arrive } = await party(t, "stacked", PATIENT);
  const url = await server.table({ name: "Den" });
  const me = await arrive(url);
  await me.rename("Rude");
  await me.follow("Lobby");
  await me.follow(/^Classic/);
  await me.sees(".name.own", "Rude");
  await me.tap("Sit");
  await me.button("Deal").waitFor();
  await me.follow("Lobby");
  const [{ player }] = (await server.act("POST /tournament", {})).guests;
  await server.act(`PATCH /players/${player}`, { name: "Kind" });
  await me.page.goto(`${server.url}/tournament`);
  await me.tap("Enter");
  await me.sees(".entrants", "Kind");
  await me.page.goto(url);
  await me.tap("Sit", "Bet 10");
  await me.balance(990);
  await me.sees(".name.own", "Kind");

  await server.act("PUT /password", { secret: "sesame" });
  const tv = await arrive(url.replace("/t/", "/tv/"), { viewport: TV });
  await tv.answer("Password", "sesame");
  await tv.page.getByRole("img", { name: /QR code/ }).waitFor();
  const { guests } = await server.act(`PATCH /tables/${codeOf(url)}`, { name: "Attic" });
  assert.equal(guests.length, 1);
  await Promise.all([me.sees("h1", "Attic"), tv.sees("h1", "Attic")]);
});

test("neither a second tab nor the old table brings back what was erased", async (t) => {
  const { server, arrive } = await party(t);
  const url = await server.table();
  const me = await arrive(url);
  await me.rename("Ada");
  await server.stack("AS 9C KS 9D");
  await me.tap("Sit", "Bet 100", "Deal");
  await me.balance(1150);
  const first = me.page;
  me.page = await me.context.newPage();
  await me.page.goto(`${server.url}/me`);
  await first.getByRole("link", { name: "Lobby" }).click();
  await me.tap("Erase my record");
  await me.page.locator("dialog .danger").click();
  await me.sees(".figures dd", /^1,000 /);

  me.page = first;
  await server.stack("AS 9C KS 9D");
  await me.tap("Play alone", "Bet 10", "Deal");
  await me.balance(1015);
  await me.page.goto(url);
  await me.button("Deal").waitFor();
  await me.sees(".settlement, .felt .card", "");
  assert.notEqual(await me.sees(".name.own", /./), "Ada");
});

test("the host stops new tables, and sees the new balance of someone who has left", async (t) => {
  const { server, arrive } = await party(t);
  const [host, me] = [await arrive(server.hostUrl), await arrive(server.url)];
  await me.tap("Play now");
  await me.rename("Ada");
  await server.act(`PATCH /players/${(await server.act("GET")).guests[0].player}`, { name: "Ada" });
  await me.tap("Menu", "Leave the table");
  await host.sees(".page h2", /Players \|/);
  await host.page.getByLabel("Guests can open tables").click();
  await me.sees(".hero p", /Only the host opens tables/);
  await me.sees(".ways-in .off", "Play alone | New table");

  await host.answer("Find someone’s old record by name", "ada");
  await host.page.getByRole("button", { name: /^Ada/ }).click();
  await host.answer("Chips to give", "1.000");
  await host.sees(".sheet-body > p", "2,000 chips · 0 rounds");
  await host.tap("Close");
  await host.page.waitForResponse(/api\/host$/);
  await host.sees(".list small", /2,000 chips/);
});

test("a refusal and a pause give the server's own reason", async (t) => {
  const { server, arrive } = await party(t);
  let toPage;
  let lastState;
  let lagging = false;
  const prepare = ({ page }) =>
    page.routeWebSocket(/ws/, (route) => {
      toPage = route;
      route.connectToServer().onMessage((text) => {
        const message = JSON.parse(text);
        if (message.type === "state") lastState = message;
        if (!lagging || message.type !== "state") route.send(text);
      });
    });
  const url = await server.table();
  const me = await arrive(url, { prepare });
  await me.tap("Sit", "Menu");
  await me.button("Add a bot").waitFor();
  lagging = true; // So the page still offers a bot when the table is full.
  const ada = await Neighbour.arrive(server, codeOf(url));
  ada.send({ type: "sit", seat: 0 }, ...Array(5).fill({ type: "add_bot" }));
  await ada.until(({ seats }) => seats.length === 7).finally(() => ada.leave());
  await me.tap("Add a bot");
  await me.sees("dialog .toast", "There is no free seat for a bot.");

  const fault = "The table has met a fault and is starting again. Your chips are safe.";
  toPage.send(JSON.stringify({ ...lastState, paused: fault }));
  await me.sees(".notice", fault);
});
