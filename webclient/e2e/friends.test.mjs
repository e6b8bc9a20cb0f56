import assert from "node:assert/strict";
import { test } from "node:test";
import { useBrowser } from "./party.mjs";
import { dealUntilMyTurn, playOut } from "./play-out.mjs";
import { PATIENT } from "./server.mjs";

const party = useBrowser();

test("two friends share a table, one on three seats, and find their chips after a restart", async (t) => {
  const { server, arrive } = await party(t, "blackjack", PATIENT);
  const ada = await arrive(server.url, { screen: "desktop" });
  assert.equal(await ada.page.evaluate(() => isSecureContext), false);
  await ada.page.getByRole("link", { name: /^Jackpot/ }).click();
  await ada.sit(1, 2, 3);
  await ada.rename("Ada <b>");
  const ben = await arrive(ada.page.url().toLowerCase());
  await ben.tap("Sit");
  await ben.sees(".others .name", "Ada <b> | Ada <b> | Ada <b>");

  const chips = [1000, 1000];
  for (let round = 0; round < 3; round++) {
    await ada.tap("Bet 50", "Same on all", "Deal");
    await ben.tap("Bet 100", "Deal");
    const nets = await Promise.all([playOut(ada), playOut(ben)]);
    assert.equal(await ada.sees(".seed code", /^[0-9a-f]{32}$/), await ben.sees(".seed code", /./));
    for (const [i, person] of [ada, ben].entries()) {
      chips[i] += nets[i];
      await person.balance(chips[i]);
      if (round < 2 && chips[i] >= 150) await person.tap("New bet");
      else round = 3;
    }
  }

  assert.equal(await server.stop(), 0);
  await ada.sees(".notice", /Reconnecting/);
  await server.start();
  await ada.sees(".notice", "");
  await ada.balance(chips[0]);
  await ben.page.reload();
  await ben.balance(chips[1]);
  await ben.sees(".others .name", "Ada <b> | Ada <b> | Ada <b>");
});

test("a hand outlives a reload and a killed server", async (t) => {
  const { server, arrive } = await party(t, "blackjack");
  const me = await arrive(await server.table());
  await me.tap("Sit");
  await dealUntilMyTurn(me);
  const cards = () => me.page.locator(".card").evaluateAll((all) => all.map((card) => card.ariaLabel));
  const [dealt, balance] = [await cards(), await me.balance()];

  await server.stop("SIGKILL");
  await me.sees(".notice", /Reconnecting/);
  await server.start();
  await me.sees(".notice", "");
  await me.page.reload();
  await me.balance(balance);
  assert.deepEqual(await cards(), dealt);
  await me.balance(balance + 10 + (await playOut(me)));
});

test("a result that the player slept through is still shown", async (t) => {
  const { server, arrive } = await party(t, "stacked", ["--turn-time=5m"]);
  const url = await server.table();
  let asleep = false;
  let socket;
  const prepare = ({ page }) =>
    page.routeWebSocket(/ws/, (route) => {
      socket = asleep ? void route.close() : { page: route, server: route.connectToServer() };
    });
  const [sleeper, ben] = [await arrive(url, { prepare }), await arrive(url)];
  await sleeper.tap("Sit", "Bet 100");
  await ben.sees(".others .stake", "100");
  await ben.tap("Sit", "Bet 10", "Deal");
  await server.stack("TH TS 9C TD TC 9D");
  await sleeper.tap("Deal", "Stand");
  await ben.sees(".status p", "Your turn");
  asleep = true;
  await Promise.all([socket.server.close(), socket.page.close()]);
  await server.stack("AS 9C KS 9D");
  await ben.tap("Stand", "Bet 10 again");
  await ben.balance(1025);
  asleep = false;
  await sleeper.sees(".settlement tbody tr", "20 · Win 100 200 +100");
});
