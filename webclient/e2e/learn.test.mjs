import assert from "node:assert/strict";
import { test } from "node:test";
import { Neighbour } from "./neighbour.mjs";
import { useBrowser } from "./party.mjs";
import { codeOf } from "./server.mjs";

const party = useBrowser();

test("a newcomer takes the first minute and keeps their seat, while a neighbour plays on", async (t) => {
  const { server, arrive } = await party(t, "stacked", ["--bet-time", "10m"]);
  const url = await server.table({ rules: "classic" });
  const ben = await Neighbour.arrive(server, codeOf(url), "Ben");
  t.after(() => ben.leave());
  const bensRound = async () => {
    const { round } = ben.state;
    await server.stack("TH 9C KD 9D");
    ben.send({ type: "bet", round, seat: 0, amount: 10 }, { type: "deal", round });
    await ben.play("stand");
    await ben.until(({ result }) => result?.round === round);
  };
  ben.send({ type: "sit", seat: 0 });
  const me = await arrive(url);
  await me.tap("Sit", "Bet 50");
  await me.follow("Never played? Learn in a minute");
  await me.sees(".lesson h2", "Get near 21");
  await bensRound();
  await me.assertAccessible();
  await me.tap("Next");
  await me.sees(".lesson h2", "Hit or stand");
  await me.tap("Next");
  await me.sees(".lesson h2", "The dealer plays");
  await me.tap("Try a hand");
  await me.sees(".guide p", /^You have 9.*Tap Hit/);
  await bensRound();
  await me.tap("Hit");
  await me.sees(".guide p", /^19 is near 21.*Tap Stand/);
  await me.tap("Stand");
  await me.sees(".guide p", /^Your 19 beats the dealer’s 18/);
  await me.sees(".unseen[role=log]", /Seat 4: Win\.$/);
  await bensRound();
  await me.page.locator(".guide").getByRole("link", { name: "Back to the table" }).click();
  await me.button("Deal").waitFor();
  await me.balance(1000);
  await me.sees(".offer", "");
  const mine = await ben.until(({ seats }) => seats.find((seat) => seat.seat !== 0 && !seat.aside));
  assert.deepEqual([mine.sitting_out, ben.refusals], [undefined, []]);
});

test("flashcards are judged and mapped under the chosen rules, and the drill checks a count", async (t) => {
  const { server, arrive } = await party(t);
  // Every flashcard is then 16 against a ten, which these rules surrender.
  const prepare = ({ page }) =>
    page.route("**/api/flashcard?*", (route) =>
      route.continue({
        url: route
          .request()
          .url()
          .replace(/cell=.*/, "cell=hard+16|T"),
      }),
    );
  const me = await arrive(server.url, { prepare });
  await me.follow("Train");
  await me.page.getByLabel("Rules").selectOption({ label: "Counter’s shoe" });
  await me.tap("Surrender");
  await me.sees(".answers", /^Hit −5\d\.\d Stand −5\d\.\d Double −10\d\.\d Split Surrender −50\.0$/);
  await me.sees(".explanation p", /^✓ Right\. .* more than the 50% that giving up costs\.$/);
  await me.assertAccessible();
  await me.press("G");
  await me.sees(".explanation p", "What is the best move?");
  await me.press("R");
  await me.page.getByLabel("My map").check();
  await me.sees(".mastery h2", "1 of 330 mastered");
  await me.page.reload();
  await me.tap("Stand");
  await me.sees(".explanation p", /^✗ Basic strategy surrenders\./);
  await me.page.getByLabel("My map").check();
  await me.sees(".mastery td.missed", /^R ?, missed$/);

  await me.page.getByLabel("Counting").check();
  await me.page.getByLabel("My tap").check();
  await me.page.getByLabel("10", { exact: true }).check();
  await me.tap("Start");
  let count = 0;
  for (let card = 1; card <= 10; card++) {
    await me.sees(".run p", `Card ${card} of 10`);
    const name = await me.page.locator(".run .card").getAttribute("aria-label");
    count += /^[2-6]/.test(name) ? 1 : /^[7-9]/.test(name) ? 0 : -1;
    await me.page.keyboard.press("g");
  }
  await me.button("Check").waitFor();
  for (let step = 0; step < Math.abs(count); step++) await me.page.keyboard.press(count > 0 ? "+" : "-");
  await me.press("G");
  await me.sees(".marked-as", /^✓ Right/);
});

test("a shoe that lasts fills its tray, is counted and verified through a restart, and is shuffled", async (t) => {
  const { server, arrive } = await party(t);
  const me = await arrive(await server.table({ rules: "classic", house: { decks: 1, cut: 25 } }));
  const tray = (cards) => me.page.getByLabel(`Discard tray: ${cards} of 52 cards`).waitFor();
  await me.sees(".lasting b", "Shuffled");
  await server.stack("TS 7S 9S KS");
  await me.tap("Sit", "Bet 10", "Deal", "Stand");
  await tray(4);
  await server.stop();
  await server.start();
  await server.stack("2S 5S 3S 5H 4S 4H 4D 6S 5D");
  await me.sees(".trouble", "");
  await me.page.reload();
  await me.tap("Show the count");
  await me.sees(".counts dd", "−2 | 0.9 | −2.2");
  await me.assertAccessible();
  await me.tap("Close", "Bet 10 again", "Hit");
  await me.sees(".featured .total", "9");
  assert.equal(await me.page.getByRole("button", { name: /count/ }).count(), 0);
  await me.tap("Hit", "Hit", "Stand");
  await tray(0);
  await me.sees(".lasting b", "Shuffled");
  await me.sees(".seed", /gone 0000001011001 0{13} 0{13} 0{13}$/);
  await me.page.locator(".fair").click();
  await me.sees(".steps li:last-child", "The cards gone are those that this tab saw go ✓ passed");
  await me.tap("Close");
  assert.match(
    await me.page.getByRole("link", { name: "Replay this deal" }).getAttribute("href"),
    /gone=0000001011001/,
  );
});
