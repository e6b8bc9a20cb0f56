import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { TV } from "./browser.mjs";
import { useBrowser } from "./party.mjs";
import { playByItself } from "./play-out.mjs";
import { codeOf, PATIENT } from "./server.mjs";

const party = useBrowser();

test("twelve players go from the lobby to the podium, through a killed server", async (t) => {
  const { server, arrive } = await party(t, "blackjack", PATIENT);
  const [host, tv] = [await arrive(server.hostUrl), await arrive(`${server.url}/tv`, { viewport: TV })];
  const shoot = (name, person) => person.page.screenshot({ path: join(import.meta.dirname, "out", `cup-${name}.png`) });
  await host.tap("New tournament");
  assert.equal(await host.page.getByLabel("Hands a stage").inputValue(), "12");
  await host.page.getByLabel("Hands a stage").fill("2");
  await host.tap("Open for entries");
  const guests = [];
  for (let i = 0; i < 12; i++) {
    const guest = await arrive(server.url, { screen: i === 1 ? "desktop" : "small" });
    guest.context.setDefaultTimeout(120_000);
    await guest.page.getByRole("link", { name: /Enter$/ }).click();
    await guest.tap("Enter");
    guests.push(guest);
  }
  await tv.sees("[role=status]", /12 players/);
  await guests[0].assertAccessible();
  await Promise.all([shoot("tv-entering", tv), shoot("entering", guests[0])]);
  await host.tap("Start");

  for (const guest of guests) await guest.sees(".standings > p", "Hand 1 of 2 Top 3 go on");
  const firstTables = guests.map((guest) => guest.page.url());
  assert.equal(new Set(firstTables).size, 2);
  await guests[0].assertAccessible();
  await Promise.all([shoot("betting", guests[0]), shoot("desktop", guests[1])]);
  const [last, ...others] = guests;
  await Promise.all(others.map((guest, i) => guest.page.evaluate(playByItself, i + 2)));
  await last.tap("Bet 10", "Deal");
  await last.page.locator(".dealer .card").first().waitFor();
  await Promise.all([shoot("tv-running", tv), shoot("playing", last), shoot("host", host)]);

  await server.stop("SIGKILL");
  await last.sees(".notice", /Reconnecting/);
  await server.start();
  await last.page.evaluate(playByItself, 1);
  tv.context.setDefaultTimeout(240_000);
  await tv.page.locator(".tv.wide .standings").waitFor();
  await shoot("tv-final", tv);
  const wrapped = (rows) =>
    rows.filter((row) => row.offsetHeight > 2.4 * Number.parseFloat(getComputedStyle(row).fontSize));
  assert.deepEqual(await tv.page.locator("aside li, aside .standings > p").evaluateAll(wrapped), []);
  await tv.page.locator(".podium").waitFor();
  const places = [];
  for (const guest of guests) {
    // Those who missed the final know their place before they are taken to the podium.
    await guest.page.locator(".podium").waitFor();
    places.push(Number(/\d+/.exec(await guest.sees(".my-place", /of 12$/))[0]));
  }
  assert.equal(Math.min(...places), 1);
  assert.equal(places.filter((place) => place <= 6).length, 6);
  await tv.sees(".other-places small", /In the final.*at a qualifying table/);
  assert.equal(await tv.page.locator(".podium p, .ranking li").count(), 12);
  await Promise.all([shoot("tv-podium", tv), shoot("podium", last)]);

  const winner = places.indexOf(1);
  await guests[winner].page.goto(firstTables[winner]);
  await guests[winner].sees("h1", "This table has played its last hand");

  await last.page.goto(`${server.url}/me`);
  await last.sees(".figures dd", /^1,000 /);
  await last.sees(".rounds li:first-child .fair", "✓ Deal verified");
  await last.page.getByRole("link", { name: "Replay this deal" }).first().click();
  await last.page.locator(".sandbox .dealer .card").first().waitFor();
});

/** An entrant with 100 bet at an ordinary table, against one bot in a tournament that has yet to start. */
async function entrantAtATable(t, options) {
  const { server, arrive } = await party(t, "stacked", PATIENT);
  const host = await arrive(server.hostUrl);
  await host.tap("New tournament", "Open for entries", "Add a bot");
  const me = await arrive(`${server.url}/tournament`, options);
  await me.tap("Enter");
  await me.button("Withdraw").waitFor();
  const url = await server.table();
  await me.page.goto(url);
  await server.stack("TH 9C TD 9D");
  await me.tap("Sit", "Bet 100");
  await me.balance(900);
  return { server, arrive, host, me, url };
}

const AFTER_THIS_HAND = "The tournament is on. You go there after this hand.";

test("an entrant in a hand is told of the start, and moves with its result as soon as it ends", async (t) => {
  const { host, me } = await entrantAtATable(t, { animated: true });
  await me.tap("Deal");
  await me.sees(".status.my-turn", "Your turn");
  await host.tap("Start");
  await me.sees(".notice", AFTER_THIS_HAND);
  // The move must not wait for the next look at the tournament, or a quick player would be dealt in again.
  await me.page.route(/api\/tournament$/, (request) => request.abort());
  await me.tap("Stand");
  await me.sees(".toast", "You win 100 at the table you left.");
  await me.sees(".standings > p", /^Hand 1 of 12/);
  await me.sees(".notice", "");
});

test("an entrant leaves no bet behind, and their finished table leads to the podium", async (t) => {
  const { server, arrive, host, me, url } = await entrantAtATable(t);
  const friend = await arrive(url);
  await friend.tap("Sit");
  await friend.button("Deal").waitFor();
  await me.tap("Deal");
  await friend.sees(".others .stake", /100/);
  await host.tap("Start");
  await me.sees(".standings > p", /^Hand 1 of 12/);
  await friend.sees(".others .name", "");

  const final = me.page.url();
  await host.tap("End it now", "End it now");
  await me.page.locator(".podium").waitFor();
  await me.page.goto(final);
  await me.sees("h1", "This table has played its last hand");
  await me.page.getByRole("link", { name: "The whole tournament" }).click();
  await me.page.locator(".podium").waitFor();
  await me.page.goto(`${server.url}/me`);
  await me.sees(".figures dd", /^1,000 /);
});

test("neither a reload nor a tournament's end takes an entrant out of a hand of their own", async (t) => {
  let socketsWait;
  const prepare = ({ page }) =>
    page.routeWebSocket(/ws/, (toPage) => {
      const toServer = toPage.connectToServer();
      toServer.onMessage(async (message) => {
        await socketsWait;
        toPage.send(message);
      });
    });
  const { host, me, url } = await entrantAtATable(t, { prepare });
  await me.tap("Deal");
  await me.sees(".status.my-turn", "Your turn");
  await host.tap("Start");
  await me.sees(".notice", AFTER_THIS_HAND);

  // The page hears of the tournament before its table answers. It asks again only when it has acted on that.
  const asked = () => me.page.waitForRequest(/api\/tournament$/);
  socketsWait = me.page.reload().then(asked).then(asked);
  await socketsWait;
  await me.sees(".notice", AFTER_THIS_HAND);
  assert.equal(me.page.url(), url);

  await host.tap("End it now", "End it now");
  await me.sees(".notice", /^The tournament is over\. Won by \w/);
  await me.tap("Stand");
  await me.balance(1100);
  await me.follow("Podium");
  await me.page.locator(".podium").waitFor();
  await host.tap("Take down the podium");
  await host.sees(".warning", /The places go from every screen/);
  await host.tap("Take down the podium");
  await me.sees("[role=status]", /There is no tournament/);
});

test("a seated guest hears of the entries, and is brought from a paused hand or in a new browser", async (t) => {
  const { server, arrive } = await party(t);
  const url = await server.table();
  const me = await arrive(url);
  await server.stack("TH 9C TD 9D");
  await me.tap("Sit", "Bet 100", "Deal");
  await server.act("POST /tournament", {});
  await me.sees(".notice", "A tournament is open for entries. Enter");
  await me.assertAccessible();
  await me.follow("Enter");
  await me.tap("Enter");
  await me.button("Withdraw").waitFor();
  await me.follow("Back to the table");
  await me.sees(".notice", "");

  await server.act(`PATCH /tables/${codeOf(url)}`, { paused: true });
  const { guests } = await server.act("PATCH /tournament", { bots: 1, status: "running" });
  await me.sees(".standings > p", /^Hand 1 of 12/);
  const { code } = await server.act(`POST /players/${guests[0].player}/link-code`);
  const reattached = await arrive(`${server.url}/link#${code}。`);
  await reattached.tap("Use code");
  await reattached.page.waitForURL(me.page.url());
  await reattached.sees(".standings > p", /^Hand 1 of 12/);
  await reattached.follow("Lobby");
  await reattached.tap("Play now");
  await reattached.sees(".notice p:first-child", "Your tournament is on. Go to my table");
});

test("the form shows the edge of house rules, and the table follows them", async (t) => {
  const { server, arrive } = await party(t);
  const me = await arrive(server.url);
  await me.tap("New table");
  await me.sees(".presets .percent", "Edge 0.41% | Edge 0.66% | Edge 0.41% | Edge 0.46% | Edge 0.66% | Edge 0.34%");
  await me.sees(".edge", "House edge 0.41% before the jackpot");
  await me.page.getByRole("radio", { name: /^Classic/ }).check();
  await me.sees(".edge", "House edge 0.41%");
  await me.page.getByText("House rules").click();
  await me.page.getByLabel("Blackjack pays").selectOption("6:5");
  await me.sees(".edge", "House edge 1.77%");
  await me.page.getByLabel("Lowest bet").selectOption("1000");
  await me.page.getByLabel("Late surrender").check();
  await me.page.getByLabel("Dealer hits soft 17").check();
  await me.assertAccessible();
  await me.page.screenshot({ path: join(import.meta.dirname, "out", "cup-house.png") });
  await server.stack("TH TC 6D 9D");
  await me.tap("Open the table", "Bet 1000", "Deal", "Surrender");
  await me.balance(500);
  assert.match(await me.page.locator(".print svg").getAttribute("aria-label"), /6 to 5.*soft 17/i);
  await me.sees(".coach", /Well played/);
  assert.match(await me.page.getByRole("link", { name: "Replay this deal" }).getAttribute("href"), /surrender/);
});
