// Every page in a language made from the English: its letters accented, so that any plain one was never in the
// catalogue, and its vowels doubled, which makes it a third longer. READ_IN=TAG makes the same tour in a real language.
import assert from "node:assert/strict";

import { test } from "node:test";
import { isLiteralElement, parse } from "@formatjs/icu-messageformat-parser";
import { printAST } from "@formatjs/icu-messageformat-parser/printer.js";
import { compile } from "../build/catalogue-compile.mjs";
import { elementsIn } from "../build/messages.mjs";
import { useBrowser } from "./party.mjs";
import { catalogues, englishFor, latinWords, message, Proofreader } from "./reading.mjs";

const party = useBrowser();
const english = catalogues.get("en");
const real = process.env.READ_IN;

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

const READER = real ? { locale: real } : IN_PSEUDO;
const TV = { ...READER, viewport: { width: 1280, height: 720 } };

const englishIn = real ? englishFor(real) : (words) => latinWords(words).filter((word) => /[a-z]/.test(word));
const worded = (key) => (real ? message(real, key) : stretch(english.get(key)));

const tap = (person, key) => person.tap(worded(key));

function reader() {
  const proof = new Proofreader(real ?? "pseudo", englishIn);
  const read = async (person, place, selector) => {
    await person.page.locator(selector).first().waitFor();
    await proof.read(person, place);
  };
  const readSheet = async (person, place, selector = "*") => {
    await read(person, place, `dialog[open] .sheet-body ${selector}`);
    await person.page.keyboard.press("Escape");
    await person.page.locator("dialog").waitFor({ state: "detached" });
  };
  const readEachWay = async (person, place, selector) => {
    for (const screen of ["landscape", "desktop", "small"]) {
      await person.resize(screen);
      await read(person, `${place}-${screen}`, selector);
    }
  };
  return { proof, read, readSheet, readEachWay };
}

test("a player's pages and sheets have all their words in the catalogue, and room for longer ones", async (t) => {
  const { server, arrive } = await party(t);
  const { proof, read, readSheet, readEachWay } = reader();
  const me = await arrive(server.url, READER);
  await read(me, "lobby", ".table-card");
  await tap(me, "lobby.newTable");
  await me.page.locator(".house summary").click();
  await readSheet(me, "new-table", ".house select");
  await tap(me, "lobby.join");
  await readSheet(me, "join");
  await tap(me, "claim.title");
  await readSheet(me, "claim");

  await me.page.goto(await server.table({ rules: "classic", house: { cut: 75, surrender: true, side_bets: true } }));
  await server.stack("TH 8C AC TD 8D 9D");
  await me.press("T", "1", "P", "T", "1");
  await readEachWay(me, "two-bets", ".tray");
  await me.press("Y");
  await readSheet(me, "side-bets", "table");
  await me.press("G");
  await readEachWay(me, "insurance", ".insurance-controls");
  await me.press("N", "S");
  await readEachWay(me, "moves", ".move-controls");
  await me.press("S");
  await readEachWay(me, "settlement", ".fair");
  await me.press("F");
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
  await me.press("Z", "N", "N", "S", "S");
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
  await me.page.getByText(worded("train.parts.map"), { exact: true }).click();
  await read(me, "map", ".mastery");
  await me.page.getByText(worded("train.parts.counting"), { exact: true }).click();
  await read(me, "drill", ".hi-lo");
  await server.act("PUT /password", { secret: "123" });
  await read(await arrive(server.url, READER), "gate", ".doorway form");
  assert.equal(proof.faults.join("\n"), "");
});

test("so have the console, the TV, a night and a tournament", async (t) => {
  const { server, arrive, joinNight } = await party(t);
  const { proof, read, readSheet } = reader();
  const [host, tv] = [await arrive(server.hostUrl, READER), await arrive(`${server.url}/tv`, TV)];
  await read(tv, "tv-lobby", ".table-card");
  await read(host, "console", ".list-row");
  await host.page.locator(".list-row").first().click();
  await readSheet(host, "console-table");
  await tap(host, "night.host.options");
  await readSheet(host, "new-night");

  await tap(host, "night.host.start");
  await read(host, "console-night", ".night-panel .toggle");
  const me = await arrive(server.url, READER);
  await read(me, "night-join", "button.join");
  await joinNight("", { playing: false });
  await tap(me, "night.join");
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
  await tap(me, "tournament.enter");
  await read(me, "entering", ".entrants li:nth-child(9)");
  await read(tv, "tv-entering", ".entrants");
  await read(host, "console-entering", ".under-way .entrants");
  await server.act("PATCH /tournament", { status: "running" });
  await read(me, "heat", ".felt .standings");
  await read(tv, "tv-heats", ".heats .standings");
  assert.equal(proof.faults.join("\n"), "");
});
