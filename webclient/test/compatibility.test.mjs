import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { assertCompatible, polyfilledFeatures } from "../build/compatibility.mjs";
import { physicalSides } from "../build/physical-sides.mjs";
import { unsupportedApis } from "../build/script-features.mjs";
import { unsupportedStyles } from "../build/style-features.mjs";
import { lackOf } from "../build/support.mjs";

const folder = mkdtempSync(join(tmpdir(), "blackjack-compatibility-"));
after(() => rmSync(folder, { recursive: true }));

function fileOf(name, source) {
  writeFileSync(join(folder, name), source);
  return join(folder, name);
}

const featuresIn = (faults) => faults.map((fault) => /(\S+) is missing/.exec(fault)[1]);
const inScript = (name, source, polyfilled = []) =>
  featuresIn(unsupportedApis([fileOf(name, source)], new Set(polyfilled)));
const onTv = (css) => featuresIn(unsupportedStyles("src/styles/some.css", css));
const forPlayers = (css) => featuresIn(unsupportedStyles("src/styles/players/some.css", css));

test("a script may not use an API that an old TV lacks", () => {
  const uses = [
    ["AbortSignal.timeout(1)", "api.AbortSignal.timeout_static"],
    ["[1].at(-1)", "javascript.builtins.Array.at"],
    ["([1, 2] as const).findLast(Boolean)", "javascript.builtins.Array.findLast"],
    ['"a".at(0)', "javascript.builtins.String.at"],
    ["new Uint8Array().at(0)", "javascript.builtins.TypedArray.at"],
    ['Object.hasOwn({}, "a")', "javascript.builtins.Object.hasOwn"],
    ["const { groupBy } = Object", "javascript.builtins.Object.groupBy"],
    ["structuredClone(1)", "api.structuredClone"],
    ["window.reportError(1)", "api.reportError"],
    ["crypto.randomUUID()", "api.Crypto.randomUUID"],
    ['document.querySelector("dialog")?.inert', "api.HTMLElement.inert"],
    ["new Intl.Segmenter()", "javascript.builtins.Intl.Segmenter"],
    ["new Intl.NumberFormat().formatRange(1, 2)", "javascript.builtins.Intl.NumberFormat.formatRange"],
    ['document.body.animate({ translate: ["0", "1px"] })', "css.properties.translate"],
    ["(scale: number): Keyframe[] => [{ scale, offset: 1 }]", "css.properties.scale"],
    ["new Map().keys().toArray()", "javascript.builtins.Iterator.toArray"],
  ];
  assert.deepEqual(
    inScript("new.ts", uses.map(([code]) => code).join(";\n")),
    uses.map(([, feature]) => feature),
  );
});

test("a library's script is checked without types", () => {
  assert.deepEqual(inScript("library.js", "export const last = (all) => all.at(-1);"), [
    "javascript.builtins.Array.at",
  ]);
});

test("a script may use a polyfill, an old API, a new type, and its own names", () => {
  const source = `export let segmenter: Intl.Segmenter;
    const structuredClone = (clock: { at(): number }) => clock.at();
    [structuredClone, { scale: 2 }].flat(); AbortSignal.timeout(1);`;
  assert.deepEqual(inScript("old.ts", source, ["api.AbortSignal.timeout_static"]), []);
});

test("an optional call may not spread early, which Chromium 87 gets wrong", () => {
  const path = fileOf("chains.js", "a?.b(1, ...c);\na?.b(...c, 1);\na(...c, 1);");
  assert.match(unsupportedApis([path], new Set()).join("\n"), /^.*chains.js:2: an optional call.*$/);
});

test("what one file may use after looking, another may not", () => {
  assert.deepEqual(inScript("buzz.ts", "navigator.vibrate(1)"), ["api.Navigator.vibrate"]);
});

test("a browser that has AbortSignal.timeout, and so loads no polyfills, needs none", () => {
  assert.ok(polyfilledFeatures().has("api.AbortSignal.timeout_static"));
  for (const feature of polyfilledFeatures()) {
    assert.equal(lackOf(feature, { chrome: "103", firefox: "100", safari: "16" }), undefined);
  }
});

for (const [css, feature] of [
  ["a:has(b) { color: red }", "css.selectors.has"],
  ["a :is(b, i) { color: red }", "css.selectors.is"],
  ["a:not(.b, .c) { color: red }", "css.selectors.not.selector_list"],
  ["a { aspect-ratio: 1 }", "css.properties.aspect-ratio"],
  ["a { translate: 1px }", "css.properties.translate"],
  ["a { overflow: clip }", "css.properties.overflow.clip"],
  ["a { --card: min(1px, 7cqw) }", "css.types.length.container_query_length_units"],
  ["a { height: 100dvh }", "css.types.length.viewport_percentage_units_dynamic"],
  ["a { display: flex; align-items: end }", "css.properties.align-items.context_flex.end_in_flex"],
  ["@container (width > 1px) { a { color: red } }", "css.at-rules.container"],
]) {
  test(`${feature} is for the players' styles alone`, () => {
    assert.deepEqual(onTv(css), [feature]);
    assert.deepEqual(forPlayers(css), []);
  });
}

test("the players' styles have a floor too", () => {
  assert.deepEqual(forPlayers("a { color: color-mix(in srgb, var(--a), red) }"), ["css.types.color.color-mix"]);
  assert.deepEqual(forPlayers("a { height: 1lh }"), ["css.types.length.lh"]);
  assert.deepEqual(forPlayers("a:dir(rtl) { color: red }"), ["css.selectors.dir"]);
});

test("a style may use what the build lowers, and what it can do without", () => {
  assert.deepEqual(onTv("a, b { i { user-select: none; text-wrap: balance } }"), []);
});

test("@supports excuses only what it asks for", () => {
  assert.deepEqual(onTv("@supports selector(:has(*)) { a:has(b) { scale: 2 } }"), ["css.properties.scale"]);
  assert.deepEqual(onTv("@supports (height: 1dvh) { a { width: 5dvh } }"), []);
  assert.deepEqual(onTv("@supports not (scale: 1) { a { scale: 2 } }"), ["css.properties.scale"]);
});

test("a fault names its line, and the browsers", () => {
  assert.deepEqual(unsupportedStyles("some.css", "a {\n  b {\n\n    aspect-ratio: 1;\n  }\n}"), [
    "some.css:4: css.properties.aspect-ratio is missing from Chrome 87",
  ]);
});

test("a side that would not mirror needs a reason", () => {
  for (const declaration of [
    "left: 0",
    "margin-right: 1px",
    "border-top-left-radius: 1px",
    "text-align: left",
    "float: right",
    "padding: 0 1px 0 calc(1px + 2px)",
    "border-radius: 1px 0 0 1px",
    "border-radius: 1px / 1px 2px",
  ]) {
    assert.equal(physicalSides("some.css", `a { ${declaration} }`).length, 1, declaration);
    assert.equal(physicalSides("some.css", `a { /* physical: */ ${declaration} }`).length, 1, declaration);
    assert.deepEqual(physicalSides("some.css", `a { /* physical: a notch */ ${declaration} }`), []);
  }
  const even = "a { padding: 0 1px 2px 1px; border-radius: 1px 1px 0 0; margin-inline: 0 1px; width: var(--left) }";
  assert.deepEqual(physicalSides("some.css", even), []);
});

test("the build stops at any of these", () => {
  const inputs = [fileOf("all.ts", "structuredClone(1); [1].at(0);"), fileOf("all.css", "a { scale: 2; left: 0 }")];
  assert.throws(() => assertCompatible(inputs), /:\n.*structuredClone.*\n.*scale.*\n.*left does not mirror.*$/);
});
