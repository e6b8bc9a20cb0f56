import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { useBrowser } from "./party.mjs";
import { dealUntilMyTurn, playOut } from "./play-out.mjs";

const party = useBrowser();
const sha256 = (hex) => createHash("sha256").update(hex, "hex").digest("hex");
const flipped = (hex) => (hex[0] === "0" ? "1" : "0") + hex.slice(1);

const LIES = {
  nothing: [() => undefined, "passed passed passed passed"],
  "one card": [
    ({ dealer }) => {
      dealer.cards[1] = dealer.cards[1] === "2S" ? "2H" : "2S";
    },
    "passed passed passed failed",
  ],
  "the secret": [
    (result) => {
      result.secret = flipped(result.secret);
      result.commit = sha256(result.secret);
    },
    "failed passed failed passed",
  ],
};

async function seatedBehind(t, meddle) {
  const { server, arrive } = await party(t, "blackjack");
  const prepare = ({ page }) =>
    page.routeWebSocket(/ws/, (toPage) => {
      const toServer = toPage.connectToServer();
      const pass = (to) => (text) => {
        const message = JSON.parse(text);
        meddle(message);
        to.send(JSON.stringify(message));
      };
      toPage.onMessage(pass(toServer));
      toServer.onMessage(pass(toPage));
    });
  const me = await arrive(await server.table(), { prepare });
  await me.tap("Sit");
  return me;
}

async function playedThrough(t, meddle) {
  const me = await seatedBehind(t, meddle);
  await me.tap("Bet 10", "Bet 50", "Deal");
  await playOut(me);
  return me;
}

async function findings(me, expected) {
  await me.page.locator(".fair").click();
  await me.sees(".finding", new RegExp(`^. ${expected.replace(/(passed|failed|check) /g, "$1 \\| . ")}$`));
}

for (const [what, [alter, expected]] of Object.entries(LIES)) {
  test(`Verify with ${what} altered`, async (t) => {
    const me = await playedThrough(t, ({ result }) => result && alter(result));
    await me.sees(".fair", what === "nothing" ? "✓ Deal verified" : "✗ Check failed");
    await findings(me, expected);
  });
}

test("Verify fails when my nonce is swapped on its way, though all else adds up", async (t) => {
  const me = await playedThrough(t, (message) => {
    if (message.nonce) message.nonce = flipped(message.nonce);
  });
  await me.sees(".fair", "✗ Check failed");
  await findings(me, "passed failed passed passed");
});

test("a reload in mid-round loses no evidence, of a fair deal or of a swapped nonce", async (t) => {
  let swapping = false;
  const me = await seatedBehind(t, (message) => {
    if (swapping && message.nonce) message.nonce = flipped(message.nonce);
  });
  for (const expected of ["passed passed passed passed", "passed failed passed passed"]) {
    await dealUntilMyTurn(me);
    await me.page.reload();
    await playOut(me);
    await findings(me, expected);
    await me.tap("Close", "New bet");
    swapping = true;
  }
});

test("a deal still verifies from the history, after a reload, its replay and leaving the table", async (t) => {
  const me = await playedThrough(t, () => undefined);
  await me.sees(".fair", "✓ Deal verified");
  await me.page.reload();
  await me.sees(".fair", "✓ Deal verified");
  await me.page.getByRole("link", { name: "Replay this deal" }).click();
  await me.sees(".no-chips", "No chips");
  await playOut(me);
  await me.page.goto(new URL("/me", me.page.url()).href);
  await findings(me, "passed passed passed passed");
  await me.sees(".prose > :first-child b", "✓ Deal verified");
  assert.equal(await me.page.locator(".workings dd").first().isVisible(), false);
});

test("a tab that saw no commit, or whose bet another tab changed, could not check", async (t) => {
  const me = await playedThrough(t, () => undefined);
  const firstTab = me.page;
  me.page = await me.context.newPage();
  await me.page.goto(firstTab.url());
  await firstTab.close();
  await me.sees(".fair", "? Could not check");
  await findings(me, "could not check could not check passed passed");
  await me.sees(".prose", /What a pass proves:.*What it does not: someone who alters the server/);
  await me.assertAccessible();

  await me.tap("Close", "New bet", "Bet 10");
  const otherTab = await me.context.newPage();
  await otherTab.goto(me.page.url());
  await otherTab.getByRole("button", { name: "Bet 50", exact: true }).click();
  await me.sees(".circle-spot .circle", "60");
  await otherTab.close();
  await me.tap("Deal");
  await playOut(me);
  await findings(me, "passed could not check passed passed");
});

test("a deal into piles verifies on the card and in the record, and its seed says how it was dealt", async (t) => {
  const { server, arrive } = await party(t, "blackjack");
  const me = await arrive(server.url);
  await me.tap("Play now");
  // Only a card drawn after the deal tells the paces apart.
  do {
    if (await me.button("New bet").isVisible()) await me.tap("New bet");
    await me.tap("Bet 10", "Deal");
    await playOut(me);
    await me.sees(".fair", "✓ Deal verified");
  } while ((await me.page.locator(".dealer .card").count()) < 3);
  await me.sees(".seed", /at once$/);
  await me.page.goto(`${server.url}/me`);
  await me.sees(".rounds li:first-child .fair", "✓ Deal verified");
});

test("Verify and the menu say when their code did not load, and a retry brings them", async (t) => {
  const me = await seatedBehind(t, () => undefined);
  await me.page.route(/extras-/, (request) => request.abort());
  await me.tap("Bet 10", "Deal");
  await playOut(me);
  await me.tap("Menu");
  await me.sees("dialog [role=status]", /^This did not load/);
  await me.tap("Close");
  await me.page.unroute(/extras-/);
  await me.tap("Could not check · Retry");
  await me.button("Deal verified").waitFor();
});
