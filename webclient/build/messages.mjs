// Reads the catalogues in locales/, and says what a message asks of those who use it.
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { isLiteralElement, isPoundElement, parse, TYPE } from "@formatjs/icu-messageformat-parser";

export const SOURCE = "en";

const LANGUAGE_TAG = /^[a-z]{2,3}(-[A-Z][a-z]{3})?(-[A-Z]{2}|-\d{3})?$/;

/** Whether a key is that of a sentence which the server sends. */
export const isServerKey = (key) => key.startsWith("server.");

/** @typedef {Map<string, string>} Catalogue ICU messages by their dotted keys */

/** @returns {Catalogue} */
export function flatten(nested, prefix = "") {
  return new Map(
    Object.entries(nested).flatMap(([name, value]) =>
      value && typeof value === "object" ? [...flatten(value, `${prefix}${name}.`)] : [[prefix + name, value]],
    ),
  );
}

/** @param {Iterable<[string, unknown]>} entries */
export function nest(entries) {
  const root = {};
  for (const [key, value] of entries) {
    const path = key.split(".");
    let parent = root;
    for (const name of path.slice(0, -1)) parent = parent[name] ??= {};
    parent[path.at(-1)] = value;
  }
  return root;
}

function readCatalogue(folder, tag) {
  const name = `${tag}.json`;
  if (!LANGUAGE_TAG.test(tag))
    throw new Error(`${name}: name the file by a language tag, such as it.json or pt-PT.json`);
  try {
    const json = new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(join(folder, name)));
    return flatten(JSON.parse(json));
  } catch (error) {
    throw new Error(`${name}: ${error.message}`);
  }
}

/** @returns {Map<string, Catalogue>} by language tag, the source first */
export function readCatalogues(folder) {
  const tags = readdirSync(folder)
    .filter((name) => name.endsWith(".json"))
    .map((name) => basename(name, ".json"));
  return new Map([...new Set([SOURCE, ...tags.sort()])].map((tag) => [tag, readCatalogue(folder, tag)]));
}

/** Every element of a parsed message, the nested ones too. */
export function* elementsIn(parsed) {
  for (const element of parsed) {
    yield element;
    yield* elementsIn(element.children ?? []);
    for (const { value } of Object.values(element.options ?? {})) yield* elementsIn(value);
  }
}

/**
 * @typedef {{ uses: Set<string>, cases: Set<string> }} Argument how it is used, by ICU's names, and what it selects
 * @returns {Map<string, Argument>}
 */
export function argumentsOf(message) {
  const found = new Map();
  for (const element of elementsIn(parse(message))) {
    if (isLiteralElement(element) || isPoundElement(element)) continue;
    const argument = found.get(element.value) ?? { uses: new Set(), cases: new Set() };
    argument.uses.add(TYPE[element.type]);
    if (element.type === TYPE.select) for (const name of Object.keys(element.options)) argument.cases.add(name);
    found.set(element.value, argument);
  }
  return found;
}
