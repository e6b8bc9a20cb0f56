// Every page in a language made from the English: its letters accented, so that any plain one was never in the
// catalogue, and its vowels doubled, which makes it a third longer.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { isLiteralElement, parse } from "@formatjs/icu-messageformat-parser";
import { printAST } from "@formatjs/icu-messageformat-parser/printer.js";
import { compile } from "../build/catalogue-compile.mjs";
import { elementsIn, readCatalogues } from "../build/messages.mjs";
import { useBrowser } from "./party.mjs";
import { Proofreader } from "./reading.mjs";

const party = useBrowser();
const english = readCatalogues(join(import.meta.dirname, "../locales")).get("en");

const ACCENTED = [..."áƀçďéƒĝĥíĵķĺṁñóṕɋŕšţúṽŵẋýž"];

function stretch(words) {
  const accent = (letter) => ACCENTED[Number.parseInt(letter, 36) - 10];
  return words
    .replace(/[aeiou]/g, "$&$&")
    .replace(/[a-z]/g, accent)
    .replace(/[A-Z]/g, (letter) => accent(letter).toUpperCase());
}

function pseudo([key, message]) {
  const parsed = parse(message);
  for (const element of elementsIn(parsed)) if (isLiteralElement(element)) element.value = stretch(element.value);
  return [key, printAST(parsed)];
}

const json = compile(english, new Map([...english].map(pseudo)));

/** It stands in for Russian, whose dates and lists have no Latin letters either. */
const IN_PSEUDO = {
  locale: "ru",
  prepare: ({ context }) => context.route(/ru-(first|whole)-\w+\.json/, (route) => route.fulfill({ json })),
};

const TV = { ...IN_PSEUDO, viewport: { width: 1280, height: 720 } };

/** Codes are in capitals, and addresses name the test's host. */
const plainWords = (words) => words.replace(/\S*party\.test\S*/g, "").match(/[A-Z]?[a-z]+/g) ?? [];

const tap = (person, ...names) => person.tap(...names.map(stretch));

function reader(name) {
  const proof = new Proofreader(name, plainWords);
  const read = async (person, place, selector) => {
    await person.page.locator(selector).first().waitFor();
    await proof.read(person, place);
  };
  const readSheet = async (person, place, selector = "*") => {
    await read(person, place, `dialog[open] .sheet-body ${selector}`);
    await person.page.keyboard.press("Escape");
    await person.page.locator("dialog").waitFor({ state: "detached" });
  };
  return { proof, read, readSheet };
}

test("a player's pages and sheets have all their words in the catalogue, and room for longer ones", async (t) => {
  const { server, arrive } = await party(t);
  const { proof, read, readSheet } = reader("pseudo");
  const me = await arrive(server.url, IN_PSEUDO);
  await read(me, "lobby", ".table-card");
  await tap(me, "New table");
  await me.page.locator(".house summary").click();
  await readSheet(me, "new-table", ".house select");
  await tap(me, "Join by code");
  await readSheet(me, "join");
  await tap(me, "I have played here before");
  await readSheet(me, "claim");

  await me.page.goto(await server.table({ rules: "classic", house: { cut: 75, surrender: true, side_bets: true } }));
  await server.stack("TH AC 2D 9D");
  await me.press("T", "1", "Y");
  await readSheet(me, "side-bets", "table");
  await me.press("G");
  await read(me, "insurance", ".insurance-controls");
  await me.press("N", "S", "F");
  await readSheet(me, "verify");
  for (const [key, sheet, selector] of [
    ["N", "count"],
    ["M", "menu"],
    ["O", "chat"],
    ["I", "invite"],
    ["?", "help", ".chart"],
  ]) {
    await me.press(key);
    await readSheet(me, sheet, selector);
  }
  await me.press("Z", "N", "S");
  await read(me, "replay", ".comparison");

  for (const [path, selector] of Object.entries({
    me: ".chart",
    link: "section:not([hidden]) + section",
    learn: ".picture",
    practice: ".controls",
    "t/NONE": ".button",
    train: ".answers",
  })) {
    await me.page.goto(`${server.url}/${path}`);
    await read(me, path.replace("/", "-"), selector);
  }
  await me.press("H");
  await read(me, "flashcard", ".marked-as");
  await me.page.getByText(stretch("My map")).click();
  await read(me, "map", ".mastery");
  await me.page.getByText(stretch("Counting")).click();
  await read(me, "drill", ".hi-lo");
  await server.act("PUT /password", { secret: "123" });
  await read(await arrive(server.url, IN_PSEUDO), "gate", ".doorway form");
  assert.deepEqual(proof.faults, []);
});

test("so have the console, the TV, a night and a tournament", async (t) => {
  const { server, arrive, joinNight } = await party(t);
  const { proof, read, readSheet } = reader("pseudo");
  const [host, tv] = [await arrive(server.hostUrl, IN_PSEUDO), await arrive(`${server.url}/tv`, TV)];
  await read(tv, "tv-lobby", ".table-card");
  await read(host, "console", ".list-row");
  await host.page.locator(".list-row").first().click();
  await readSheet(host, "console-table");
  await tap(host, "Set it up differently");
  await readSheet(host, "new-night");

  await tap(host, "Start the night");
  await read(host, "console-night", ".night-panel .toggle");
  const me = await arrive(server.url, IN_PSEUDO);
  await read(me, "night-join", "button.join");
  await joinNight("", { playing: false });
  await tap(me, "Join the night");
  await read(me, "night-table", ".night-summary");
  await me.press("I");
  await readSheet(me, "night-standings", ".places");
  await read(tv, "tv-night", ".felt .seat:not(.free)");
  await host.page.locator(".list-row:has(.emblem)").first().click();
  await readSheet(host, "console-guest");
  await server.act("PATCH /night", { status: "closing" });
  await read(tv, "tv-last-hands", ".last-hands");
  await server.act("PATCH /night", { status: "finished" });
  await read(me, "night-podium", ".my-place");
  await read(tv, "tv-podium", ".ceremony.done");
  await read(host, "console-podium", ".results button");

  await server.act("DELETE /night");
  await server.act("POST /tournament", {});
  await server.act("PATCH /tournament", { bots: 8 });
  await me.page.goto(`${server.url}/tournament`);
  await tap(me, "Enter");
  await read(me, "entering", ".entrants li:nth-child(9)");
  await read(tv, "tv-entering", ".entrants");
  await read(host, "console-entering", ".under-way .entrants");
  await server.act("PATCH /tournament", { status: "running" });
  await read(me, "heat", ".felt .standings");
  await read(tv, "tv-heats", ".heats .standings");
  assert.deepEqual(proof.faults, []);
});
