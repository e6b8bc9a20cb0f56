import assert from "node:assert/strict";
import { test } from "node:test";
import { Neighbour } from "./neighbour.mjs";
import { useBrowser } from "./party.mjs";
import { catalogues, englishFor, message, Proofreader } from "./reading.mjs";
import { codeOf } from "./server.mjs";
import { countBytes } from "./traffic.mjs";

const party = useBrowser();

for (const tag of catalogues.keys()) {
  test(`a round at Speed in ${tag}, with a refusal and a mistake, takes three taps and at most 100 KB to its first card, and fits a small phone`, async (t) => {
    const { server, arrive } = await party(t);
    const { code } = (await server.asNewcomer("GET /tables")).tables.find(({ name }) => name === "Speed");
    const proof = new Proofreader(tag, englishFor(tag));
    const [hosts, files] = [new Set(), new Set()];
    let traffic;
    const prepare = async (person) => {
      person.page.on("request", (request) => {
        hosts.add(new URL(request.url()).hostname);
        files.add(/([\w-]+)-(first|whole)-\w+\.json/.exec(request.url())?.[1] ?? tag);
      });
      traffic = await countBytes(person);
    };
    await server.stack("TH TC 2D 9D");
    const me = await arrive(`${server.url}/t/${code}`, { locale: tag, prepare });
    await me.page.locator(".sit-controls").waitFor();
    await proof.read(me, "watching");
    await me.page.locator(".playing-as .name").waitFor();
    await me.press("T", "1");
    await me.page.getByText(message(tag, "status.pressDeal"), { exact: true }).waitFor();
    await proof.read(me, "betting");
    await me.press("G");
    await me.page.locator(".featured .card").nth(1).waitFor();
    const bytes = traffic.http + traffic.socket + traffic.sent;
    t.diagnostic(`${bytes} bytes to the first card`);
    await me.page.locator(".status.my-turn").waitFor();
    await proof.read(me, "deciding");

    await me.press("S");
    await me.page.locator(".fair").waitFor();
    // Only the server's reason has the dealer's chance of going bust.
    await me.sees(".coach", /23\s?[%％٪]/);
    await proof.read(me, "coached");
    await me.press("K");
    await me.page.locator(".name.own").click();
    await me.answer(message(tag, "menu.name"), " ");
    await me.sees("dialog .toast", message(tag, "server.name.blank").replace(/\s/g, " "));
    await proof.read(me, "refused");

    const root = await me.page.evaluate(() => [document.documentElement.lang, document.dir]);
    assert.deepEqual(root, [tag, tag === "ar" ? "rtl" : "ltr"]);
    assert.equal(proof.faults.join("\n"), "");
    assert.ok(bytes > 20_000 && bytes <= 100_000, `${bytes} bytes`);
    assert.deepEqual([[...hosts], [...files]], [["party.test"], [tag]]);
  });
}

test("people at one table each read their own language, and one changes it in mid-round", async (t) => {
  const { server, arrive } = await party(t);
  const link = await server.table();
  const typed = await Neighbour.arrive(server, codeOf(link), "Lucky Fox");
  t.after(() => typed.leave());
  typed.send({ type: "sit", seat: 0 }, { type: "sit_out", on: true });
  const me = await arrive(`${link}?lang=es`, { locale: "de-AT" });
  await server.stack("TH 9C TD 9D");
  await me.press("T", "1", "G");
  await me.sees(".others .name, .stand", new RegExp(`^Lucky Fox \\| ${message("es", "moves.stand")}$`));

  await me.press("M");
  await me.page.getByLabel(message("es", "language.title")).selectOption({ label: "日本語" });
  await me.tap(message("ja", "close"), message("ja", "moves.stand"));
  await me.balance(1010);
  assert.equal(me.page.url(), link);
  await me.page.reload();
  await me.button(message("ja", "header.menu")).waitFor();

  const tv = await me.context.newPage();
  await tv.goto(link.replace("/t/", "/tv/"));
  await tv.getByLabel(message("de", "language.title")).selectOption("ar");
  await tv.getByRole("heading", { name: message("ar", "tv.tonight") }).waitFor();
  await me.page.reload();
  await me.button(message("ja", "header.menu")).waitFor();
});

test("a soft total runs from left to right on an Arabic page", async (t) => {
  const { server, arrive } = await party(t);
  const prepare = ({ page }) => page.addInitScript(() => localStorage.setItem("blackjack.focus", '"soft"'));
  const me = await arrive(`${server.url}/train`, { locale: "ar", prepare });
  const [low, high] = await me.page.locator(".total").evaluate(({ firstChild: total }) =>
    [0, total.length - 1].map((at) => {
      const digit = document.createRange();
      digit.setStart(total, at);
      digit.setEnd(total, at + 1);
      return digit.getBoundingClientRect().x;
    }),
  );
  assert.ok(high - low > 20, `${low} and ${high}`);
});

test("a language that does not load gives way to English, which says so", async (t) => {
  const { server, arrive } = await party(t);
  const prepare = ({ context }) => context.route(/de-\w+-\w+\.json/, (route) => route.abort());
  const me = await arrive(await server.table(), { locale: "de", prepare });
  await me.sees(".toast", message("en", "language.notLoaded"));
  await me.tap("Sit", "Bet 10");
  await me.context.route(/en-\w+-\w+\.json/, (route) => route.abort());
  await me.page.reload();
  await me.page.getByText(message("en", "partMissing")).waitFor();
});

test("a browser that is too old is told so in its language, and one that can only be a TV is offered that", async (t) => {
  const { server, arrive } = await party(t);
  const link = await server.table();
  const lacking = (feature) => ({
    locale: "de",
    prepare: ({ page }) =>
      page.addInitScript((feature) => {
        CSS.supports = (condition) => !new RegExp(feature).test(condition);
      }, feature),
  });
  const ancient = await arrive(`${server.url}/tv`, lacking("."));
  await ancient.sees("body", message("de", "tooOld.forAnything"));

  const old = await arrive(link, lacking("container"));
  await old.sees("main > p", message("de", "tooOld.forPlaying"));
  await old.follow(message("de", "tooOld.stillTv"));
  await old.page.getByRole("heading", { name: message("de", "tv.tonight") }).waitFor();
});
