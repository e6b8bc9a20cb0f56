import assert from "node:assert/strict";
import { afterEach, test } from "node:test";
import "./page.mjs";
import { compileCatalogues } from "../build/catalogues.mjs";
import { numberIn } from "../src/host/numbers";
import { inEnglishAmong } from "../src/lobby/made-up";
import { mistakeIn } from "../src/study/wording";
import { text } from "../src/text";
import { bestLanguage } from "../src/text/best";
import { format } from "../src/text/format";
import { loaded } from "../src/text/language";
import { nameOf } from "../src/text/names";
import { say } from "../src/text/phrases";
import { ANIMALS, MOODS } from "../src/wire.gen";
import { catalogues, readIn } from "./reader.mjs";

afterEach(() => readIn("en"));

const EVERY_NAME = JSON.parse(compileCatalogues(catalogues, "").files.at(-1)[1]);

function inEachLanguage(name, check) {
  test(name, () => {
    for (const tag of catalogues.keys()) {
      readIn(tag);
      check(tag);
    }
  });
}

test("the first language with a catalogue is chosen, however its tag is written", () => {
  for (const [asked, tag] of [
    [["nl", "de-AT", "en"], "de"],
    [["pt-PT"], "pt-BR"],
    [[" PT_br "], "pt-BR"],
    [["zh-TW"], "zh-Hans"],
    [["", "est", "e", "*"], "en"],
    [[], "en"],
  ])
    assert.equal(bestLanguage(asked).tag, tag, asked);
});

test("numbers and lists are the locale's, with the digits of the cards", () => {
  for (const [tag, locale, expected] of [
    ["en", "en-GB", "12,500 −1,000 0.55% a, b and c"],
    ["de", "de", "12.500 −1.000 0,55\u00a0% a, b und c"],
    ["es", "es-MX", "12,500 −1,000 0.55% a, b y c"],
  ]) {
    readIn(tag, locale);
    const written = [format.number(12500), format.signed(-1000), format.percent(0.55, 2), format.list([..."abc"])];
    assert.equal(written.join(" ").replace(/0\.55\s/, "0.55"), expected);
  }
  assert.doesNotMatch(format.signed(-0.04, 1), /[+−]/);
});

test("a name is isolated wherever it or the page runs from right to left, and nowhere else", () => {
  assert.equal(text.status.playing({ name: "Ada" }), "Ada is playing");
  assert.equal(text.status.playing({ name: "سلمى" }), "\u2068سلمى\u2069 is playing");
  readIn("ar");
  assert.match(text.status.playing({ name: "Ada" }), /\u2068Ada\u2069/);
});

inEachLanguage("each made-up name is its own, fits a name's field and leads back to the server's", (tag) => {
  const english = MOODS.flatMap((mood) => ANIMALS.map((animal) => `${mood} ${animal}`));
  const names = english.map((name) => nameOf({ name, unnamed: true }));
  assert.equal(new Set(names).size, english.length, tag);
  assert.deepEqual(
    names.filter((name) => name.length > 20),
    [],
  );
  assert.ok(inEnglishAmong(EVERY_NAME, ` ${names[70].toUpperCase()} (2)`).includes(english[70]), tag);
  assert.equal(nameOf({ name: `${english[70]} (2)`, unnamed: true }), `${names[70]} (2)`);
  assert.equal(nameOf({ name: english[70] }), english[70]);
});

test("an English console finds a name, or half of one, as any guest reads it", () => {
  assert.deepEqual(
    ["witziges zebra", "Зебра", "Ada"].map((typed) => inEnglishAmong(EVERY_NAME, typed)),
    [["Witty Zebra"], ["Zebra"], []],
  );
});

test("a host may type a number as their language writes it", () => {
  for (const [tag, typed, unit, number] of [
    ["ja", "1万", "chips", 10_000],
    ["zh-Hans", "2.5万", "chips", 25_000],
    ["ar", "١،٠٠٠", "chips", 1000],
    ["de", "2 Std.", "minutes", 120],
    ["ru", "20 минут", "minutes", 20],
  ]) {
    readIn(tag);
    assert.equal(numberIn(typed, unit), number, typed);
  }
});

inEachLanguage("the chart's marks and the side bets' initials tell their meanings apart", (tag) => {
  for (const marks of [text.chart.marks, text.sideBets.initials].map(Object.values))
    assert.equal(new Set(marks).size, marks.length, tag);
});

inEachLanguage("the coach words each situation and pair of moves differently", (tag) => {
  const moves = ["hit", "stand", "double", "split", "surrender"];
  const said = ["hard 16|T", "hard 16|A", "soft 16|T", "pairs 8|T", "pairs A|T"].flatMap((cell) =>
    moves.flatMap((played) => moves.map((best) => mistakeIn({ cell, played, best }))),
  );
  said.push(mistakeIn({ cell: "insurance", played: "insure", best: "decline" }));
  assert.equal(new Set(said).size, said.length, tag);
  assert.deepEqual(
    said.filter((sentence) => /NaN|undefined/.test(sentence)),
    [],
  );
});

test("the server's phrases nest, and its English stands in for what no catalogue has", () => {
  readIn("de");
  const heat = { key: "table.heat", args: { number: 2 } };
  const atStake = (tables) => say({ key: "record.chips_at_stake_at", args: { tables } }, "English");
  assert.equal(say(heat, "Table 2"), "Tisch 2");
  assert.match(atStake({ key: "record.table_and_more", args: { table: "Den", more: heat } }), /Den und Tisch 2/);
  assert.match(say({ key: "coach.hit_soft_weak", args: { total: 18, up: 1 } }, ""), /Ass/);
  assert.deepEqual(
    [say(undefined, "English"), say({ key: "later.key" }, "English"), atStake({ key: "later.key" })],
    Array(3).fill("English"),
  );
  loaded.value = "first";
  assert.equal(say({ key: "later.key" }, "English"), "");
});
