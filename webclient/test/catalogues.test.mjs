import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { catalogueFaults } from "../build/catalogue-faults.mjs";
import { catalogueTypes } from "../build/catalogue-types.mjs";
import { compileCatalogues, textFaults } from "../build/catalogues.mjs";
import { flatten, readCatalogues } from "../build/messages.mjs";

function scratch(t) {
  const folder = mkdtempSync(join(tmpdir(), "blackjack-text-"));
  t.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

const both = (en, ru) => new Map(Object.entries({ en, ru }).map(([tag, nested]) => [tag, flatten(nested)]));

test("a missing, empty or spare key is named", () => {
  assert.deepEqual(catalogueFaults("de", flatten({ a: { b: "B", c: "C" } }), flatten({ a: { c: " ", d: "D" } })), [
    "de.json: a.b: it is missing",
    "de.json: a.c: it is missing",
    "de.json: a.d: the source has no such key",
  ]);
});

test("so is each kind of wrong argument", () => {
  const moves = "{move, select, hit {Hit} stand {Stand} other {}}";
  for (const [english, russian, ...faults] of [
    ["Bet {chips}", "{fishki}", "there is no argument {fishki}", "{chips} is left out"],
    ["Bet {chips}", "'{chips}'", "{chips} is left out"],
    ["<b>Bet</b>", "{b}", "b must be a tag"],
    [moves, "{move, select, hit {1} stoy {2} other {}}", "{move} lacks the case stand", "{move} has no case stoy"],
    ["{n}", "{n, plural, one {#} other {#}}", "{n} lacks the form many", "{n} lacks the form few"],
    ["{n}", "{n, plural, one {#} two {#} few {#} many {#} other {#}}", "{n} has the form two, which ru lacks"],
    ["{n}", "{n", "it is not an ICU message: EXPECT_ARGUMENT_CLOSING_BRACE"],
    ["{n}", "{n, plural, other {#}}", "{n} lacks the form many", "{n} lacks the form one", "{n} lacks the form few"],
    ["{n}", "{n, plural, =0 {-} other {#}}"],
    ["{gender, select, other {Amber}}", "Amber"],
  ]) {
    const found = catalogueFaults("ru", flatten({ key: english }), flatten({ key: russian }));
    assert.deepEqual(
      found,
      faults.map((fault) => `ru.json: key: ${fault}`),
    );
  }
});

test("and a key that no code names", () => {
  const messages = { a: { b: "B", bc: "C" }, group: { d: "D" }, typed: "E" };
  const faults = textFaults(both(messages, messages), "text.a.b; text.group[key]; typeof text.typed");
  assert.deepEqual(faults, ["en.json: a.bc: no code uses it", "en.json: typed: no code uses it"]);
});

test("and a message that is drawn without its arguments", () => {
  const messages = { sit: "Sit at {seat}", word: "Sit" };
  assert.deepEqual(textFaults(both(messages, messages), "<p>{text.sit}{text.word}</p>"), [
    "text.sit needs its arguments",
  ]);
});

test("an argument that any language counts is a number to the code", () => {
  const types = catalogueTypes(both({ bet: "{chips} {name}" }, { bet: "{chips, plural, other {#}} {name}" }));
  assert.match(types, /"bet": \(values: \{ chips: number; name: Printable \}\) => string;/);
});

test("a language's first file has only what the first load names, and English none of the server's", () => {
  const messages = { now: "A", later: "B", server: { pause: { by_host: "C" }, bet: { none: "D" } } };
  const { files } = compileCatalogues(both(messages, messages), "text.now; text.server");
  assert.deepEqual(
    files.map(([name, json]) => `${name.replace(/-\w+\.json/, "")}: ${[...flatten(JSON.parse(json)).values()]}`),
    ["en-first: A", "en-whole: A,B", "ru-first: A,C", "ru-whole: A,B,C,D", "names: "],
  );
});

test("a catalogue may have a byte order mark and Windows line ends, and a broken one is named", (t) => {
  const folder = scratch(t);
  writeFileSync(join(folder, "en.json"), '\uFEFF{\r\n"a": "é"\r\n}\r\n');
  assert.equal(readCatalogues(folder).get("en").get("a"), "é");
  for (const [contents, cause] of [
    ['{"a": "é",}', /de\.json: .*JSON/],
    [Buffer.from('{"a": "é"}', "latin1"), /de\.json: .*utf-8/],
  ]) {
    writeFileSync(join(folder, "de.json"), contents);
    assert.throws(() => readCatalogues(folder), cause);
  }
  writeFileSync(join(folder, "DE_at.json"), "{}");
  assert.throws(() => readCatalogues(folder), /DE_at\.json: name the file by a language tag/);
});

test("the linter refuses words outside the catalogue", (t) => {
  const words = [
    "<p>hello</p>",
    '<p title="close it" />',
    '<p>{n ? "yes" : "no"}</p>',
    "<p>{`$" + "{n} left`}</p>",
    '"You win"',
    'toast("oops")',
  ];
  const noWords = ['<p class="button primary">{n} · {n}</p>', 'n === "Enter"'];
  const [folder, client] = [scratch(t), join(LOCALES, "..")];
  for (const name of ["biome.jsonc", "build"]) cpSync(join(client, name), join(folder, name), { recursive: true });
  mkdirSync(join(folder, "src"));
  writeFileSync(join(folder, "src/page.tsx"), [...words, ...noWords].map((code) => `void (${code});`).join("\n"));
  const { stdout } = spawnSync(join(client, "node_modules/.bin/biome"), ["lint", "--reporter=github", "src"], {
    cwd: folder,
  });
  const refused = [...String(stdout).matchAll(/title=plugin,.*?line=(\d+)/g)].map(([, line]) => Number(line));
  assert.deepEqual(
    refused,
    words.map((_, i) => i + 1),
  );
});
