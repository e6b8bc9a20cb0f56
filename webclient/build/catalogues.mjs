// Checks the catalogues against each other and against the code, and compiles two files for each language.
import { createHash } from "node:crypto";
import { compile } from "./catalogue-compile.mjs";
import { catalogueFaults } from "./catalogue-faults.mjs";
import { argumentsOf, isServerKey, SOURCE } from "./messages.mjs";

/** The server's sentences that a table shows unasked. Any other waits for the whole catalogue. */
const SERVER_FIRST = /^server\.(pause\.|table\.(by_code|classic|final|heat|jackpot|own|speed)$)/;

/** These are shown where the app does not run, so the build puts them there. */
const OUTSIDE_THE_APP = ["language.name", "tooOld.needsScripts", "tooOld.forAnything"];

/** The keys that some code names, as text.a.b. To name a group is to name all that it holds. */
function keysNamedIn(code, source) {
  const paths = new Set(
    [...code.matchAll(/(?<!typeof )\btext((?:\s*\.\w+)+)/g)].map(([, path]) => path.replace(/\s/g, "")),
  );
  const isNamed = (key) => key.split(".").some((_, i, parts) => paths.has(`.${parts.slice(0, i + 1).join(".")}`));
  return [...source.keys()].filter(isNamed);
}

/** @returns {string[]} a line for each fault of a catalogue, and for each key that no code names */
export function textFaults(catalogues, code) {
  const source = catalogues.get(SOURCE);
  const used = new Set([...keysNamedIn(code, source), ...OUTSIDE_THE_APP]);
  return [
    ...[...catalogues].flatMap(([tag, catalogue]) => catalogueFaults(tag, source, catalogue)),
    ...[...source.keys()].filter((key) => !used.has(key)).map((key) => `${SOURCE}.json: ${key}: no code uses it`),
    // Preact draws a function as nothing, and its types allow one.
    ...[...code.matchAll(/(?<!=)\{text\.([\w.]+)\}/g)]
      .filter(([, key]) => argumentsOf(source.get(key) ?? "").size > 0)
      .map(([, key]) => `text.${key} needs its arguments`),
  ];
}

export function languagesOf(catalogues) {
  return [...catalogues].map(([tag, catalogue]) => {
    const locale = new Intl.Locale(tag);
    return { tag, name: catalogue.get("language.name"), dir: (locale.getTextInfo?.() ?? locale.textInfo).direction };
  });
}

/**
 * A language's "first" file holds what the code of a table's first load names, and its "whole" file everything.
 * One more file has every language's made-up names, for finding a player by one.
 * One hash stands in all their names, so that a page needs no list of them.
 * @returns {{ hash: string, files: [name: string, contents: string][] }}
 */
export function compileCatalogues(catalogues, firstCode) {
  const source = catalogues.get(SOURCE);
  const parts = {
    first: keysNamedIn(firstCode, source).filter((key) => !isServerKey(key) || SERVER_FIRST.test(key)),
    whole: [...source.keys()],
  };
  const files = [...catalogues].flatMap(([tag, catalogue]) =>
    Object.entries(parts).map(([part, keys]) => {
      // The server sends its English with every key.
      const needed = keys.filter((key) => tag !== SOURCE || !isServerKey(key));
      return [`${tag}-${part}`, JSON.stringify(compile(source, catalogue, needed))];
    }),
  );
  const madeUp = [...source.keys()].filter((key) => key.startsWith("madeUp."));
  const names = [...catalogues].map(([tag, catalogue]) => [tag, compile(source, catalogue, madeUp).madeUp]);
  files.push(["names", JSON.stringify(Object.fromEntries(names))]);
  const hash = createHash("sha256").update(JSON.stringify(files)).digest("hex").slice(0, 8);
  return { hash, files: files.map(([name, contents]) => [`${name}-${hash}.json`, contents]) };
}
