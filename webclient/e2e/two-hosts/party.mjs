// A host who opened the game as localhost hands out every link and code, and a guest on a second host opens each.
// The laptop's address then changes under the open pages, and they do it all again: make test-two-hosts.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, afterEach, before, describe, test } from "node:test";
import { Person, TV } from "../browser.mjs";
import { playOut } from "../play-out.mjs";
import { codeOf } from "../server.mjs";
import { scanTerminal } from "./camera.mjs";
import { copied, copy, scanned } from "./handing-out.mjs";
import { makeNetwork } from "./network.mjs";
import { Terminal } from "./terminal.mjs";

const LOCALHOST = "http://localhost:2121";
const NAME = "blackjack.local";
const GUEST_ADDRESS = "192.168.77.2";
const [FIRST_ADDRESS, SECOND_ADDRESS] = ["192.168.77.1", "192.168.77.9"];
const WIFI = { name: "Ada at home", password: "cards; cake" };
const WIFI_CODE = String.raw`WIFI:T:WPA;S:Ada at home;P:cards\; cake;;`;
const AT_LAPTOP = { screen: "desktop", permissions: ["clipboard-read", "clipboard-write"] };

let folder;
let network;
let terminal;
let laptopBrowser;
let guestBrowser;
/** What the terminal printed for the present address. */
let banner;
/** The pages that stay open on the laptop. */
let host;
let tv;
let ada;
let replay;
/** Ada's table, and her one round at it. */
let code;
let chips;
let replayPath;
/** The people of the present test. */
const visitors = [];

const printed = (label) => new RegExp(`${label}.*?(http\\S+)`).exec(banner)?.[1];

const askMdns = (type) =>
  network.guest.run(process.execPath, join(import.meta.dirname, "ask-mdns.mjs"), GUEST_ADDRESS, NAME, type);

async function visit(browser, url, options) {
  visitors.push(await Person.arrive(browser, url, options));
  return visitors.at(-1);
}

const openAsGuest = (link) => visit(guestBrowser, link);

const replayPathOn = ({ page }) => page.getByRole("link", { name: "Replay this deal" }).getAttribute("href");

/** Another tab of someone's on the laptop. */
async function newTab({ context, errors }, path) {
  const tab = Object.assign(new Person(), { context, errors, page: await context.newPage() });
  tab.page.on("pageerror", (error) => errors.push(error.message));
  await tab.page.goto(LOCALHOST + path);
  return tab;
}

/** Does an act of the host's from the laptop, such as "POST /night". */
async function act(route, body) {
  const [method, path] = route.split(" ");
  const headers = { Authorization: `Bearer ${printed("Host").split("#")[1]}` };
  const send = async ([url, init]) => {
    const response = await fetch(url, init);
    if (!response.ok) throw new Error(await response.text());
  };
  await host.page.evaluate(send, [`/api/host${path}`, { method, headers, body: JSON.stringify(body) }]);
}

/** Returns how a replay ends, beside how the round did. */
async function playToTheEnd(person) {
  await playOut(person);
  return person.sees(".sides tr", /^At the table/);
}

async function reachesLobby(link) {
  await (await openAsGuest(link)).sees(".table-card h3", /Classic/);
}

async function reachesAdasTable(link) {
  const guest = await openAsGuest(link);
  await guest.sees(".name", /Ada/);
  assert.equal(new URL(guest.page.url()).pathname, `/t/${code}`);
}

async function becomesAda(guest) {
  await guest.page.waitForURL(/\/me$/);
  await guest.sees(".figures dd", new RegExp(`^${chips.toLocaleString("en")} `));
  assert.equal(await replayPathOn(guest), replayPath);
}

async function linksToAda(person, base) {
  const linkCode = (await person.sees(".scan figcaption b", /-/)).replace("-", "");
  const guest = await openAsGuest(await scanned(person, `${base}/link#${linkCode}`));
  await guest.tap("Use code");
  await becomesAda(guest);
}

async function startParty() {
  await network.guest.moveTo(GUEST_ADDRESS);
  await network.laptop.moveTo(FIRST_ADDRESS);
  terminal = new Terminal(network.laptop, join(folder, "data"));
  banner = await terminal.readThrough(/Most devices can also use .*\n/);
  assert.equal(printed("Blackjack is open at"), LOCALHOST);

  laptopBrowser = await network.laptop.launchBrowser(folder);
  host = await Person.arrive(laptopBrowser, `${LOCALHOST}/host#${printed("Host").split("#")[1]}`, AT_LAPTOP);
  await act("PUT /wifi", WIFI);
  tv = await Person.arrive(laptopBrowser, `${LOCALHOST}/tv`, { viewport: TV });
  await scanned(tv, `http://${FIRST_ADDRESS}:2121`, WIFI_CODE);

  ada = await Person.arrive(laptopBrowser, LOCALHOST, AT_LAPTOP);
  await ada.follow(/^Classic/);
  await ada.tap("Sit");
  await ada.rename("Ada");
  await ada.tap("Bet 100", "Deal");
  chips = 1000 + (await playOut(ada));
  code = codeOf(ada.page.url());
  replayPath = await replayPathOn(ada);
  replay = await newTab(ada, replayPath);
  await playToTheEnd(replay);
  await ada.tap(`Code ${code}: invite friends`);
}

async function changeAddress() {
  await network.laptop.moveTo(SECOND_ADDRESS);
  banner = await terminal.readThrough(
    new RegExp(`Guests join at .*${SECOND_ADDRESS}[^]*Most devices can also use .*\n`),
  );
  banner = banner.split("The network has changed.").at(-1);
}

function handOutEverything(address, freeTable) {
  const base = `http://${address}:2121`;

  test("mDNS gives the address, and says that there is no other kind", async () => {
    assert.equal(await askMdns("A"), `${NAME} A ${address}`);
    assert.equal(await askMdns("AAAA"), `${NAME} NSEC A`);
  });

  test("the terminal's code leads a guest to a round", async () => {
    assert.deepEqual(scanTerminal(banner), [base]);
    assert.equal(printed("Guests join at"), base);
    const guest = await openAsGuest(base);
    await guest.follow(freeTable);
    await guest.tap("Sit", "Bet 10", "Deal");
    await guest.balance(1000 + (await playOut(guest)));
  });

  test("the terminal's links to the big screen and the console", async () => {
    await scanned(await visit(guestBrowser, printed("Big screen"), { viewport: TV }), base, WIFI_CODE);
    await (await openAsGuest(printed("Host"))).sees(".page h2", /Players/);
  });

  test("the terminal's name, at which invitations still carry the number", async () => {
    // Chromium leaves .local to the system, which has no resolver here, so it is told what mDNS answered.
    const answer = (await askMdns("A")).split(" ").at(-1);
    const browser = await network.guest.launchBrowser(folder, `--host-resolver-rules=MAP ${NAME} ${answer}`);
    const guest = await Person.arrive(browser, `${printed("Most devices can also use")}/t/${code}`);
    await guest.sees(".name", /Ada/);
    await guest.tap(`Code ${code}: invite friends`);
    await scanned(guest, `${base}/t/${code}`);
    await guest.leave();
    await browser.close();
  });

  test("the console's code and link", async () => {
    await reachesLobby(await scanned(host, base));
    await reachesLobby(await copied(host, base));
  });

  test("the TV's codes and the address under them", async () => {
    await reachesLobby(await scanned(tv, base, WIFI_CODE));
    await reachesLobby(`http://${await tv.sees(".scan:not(.wifi) figcaption", `${address}:2121`)}`);
  });

  test("an invitation's code and link, and the code of its big screen", async () => {
    const link = `${base}/t/${code}`;
    await reachesAdasTable(await scanned(ada, link));
    await reachesAdasTable(await copied(ada, link));
    const [page] = await Promise.all([ada.context.waitForEvent("page"), ada.follow("Show on a big screen")]);
    await reachesAdasTable(await scanned({ page }, link));
    await page.close();
  });

  test("a replay's link", async () => {
    const link = await copied(replay, base + replayPath, "Copy link");
    assert.equal(
      await playToTheEnd(await visit(guestBrowser, link, { screen: "desktop" })),
      await playToTheEnd(replay),
    );
  });

  test("a player's link code and recovery code", async () => {
    const linking = await newTab(ada, "/link");
    await linking.tap("Show a code");
    await linksToAda(linking, base);
    await linking.tap("Make a recovery code");
    const guest = await openAsGuest(`${base}/link`);
    await guest.answer("Code", await copy(linking));
    await becomesAda(guest);
    await linking.page.close();
  });

  test("the console's code that reattaches a guest", async () => {
    const panel = await newTab(host, "/host");
    await panel.page.getByRole("button", { name: /^Ada/ }).click();
    await panel.page.getByRole("button", { name: /^Reattach/ }).click();
    await linksToAda(panel, base);
    await panel.page.close();
  });

  test("a tournament's code, on the party's TV and a table's", async () => {
    const link = `${base}/tournament`;
    await act("POST /tournament", {});
    await scanned(await visit(laptopBrowser, `${LOCALHOST}/tv/${code}`, { viewport: TV }), link);
    await (await openAsGuest(await scanned(tv, link))).tap("Enter");
    await tv.page.locator(".entrants li").waitFor();
    await act("DELETE /tournament");
  });

  test("a night's codes, before its first guest, in play and at the podium", async () => {
    await act("POST /night", {});
    await tv.page.locator(".studio.empty").waitFor();
    await (await openAsGuest(await scanned(tv, base, WIFI_CODE))).answer("Your name", "Cleo");
    await tv.sees(".leaderboard", /Cleo/);
    await scanned(tv, base, WIFI_CODE);
    await act("PATCH /night", { status: "finished" });
    await tv.page.locator(".ceremony").waitFor();
    await scanned(tv, base, WIFI_CODE);
    await act("DELETE /night");
  });
}

describe("a party across two hosts", () => {
  before(async () => {
    network = await makeNetwork();
    folder = mkdtempSync(join(tmpdir(), "blackjack-two-hosts-"));
    await startParty();
    guestBrowser = await network.guest.launchBrowser(folder);
  });
  after(async () => {
    await Promise.allSettled([laptopBrowser?.close(), guestBrowser?.close()]);
    await network?.close();
    if (folder) rmSync(folder, { recursive: true });
  });
  afterEach(() => Promise.all(visitors.splice(0).map((person) => person.leave())));

  describe("at the first address", () => handOutEverything(FIRST_ADDRESS, /^Jackpot/));

  describe("after a change of address", () => {
    before(changeAddress);
    handOutEverything(SECOND_ADDRESS, /^Speed/);
  });
});
