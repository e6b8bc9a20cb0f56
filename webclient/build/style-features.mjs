// Finds the features that a style sheet uses and its browsers lack.
import { transformSync } from "esbuild";
import postcss from "postcss";
import selectorParser from "postcss-selector-parser";
import valueParser from "postcss-value-parser";
import { isOptional } from "./optional.mjs";
import { isKnown, lackOf } from "./support.mjs";
import { LOWERING, targetsOfStyle } from "./targets.mjs";

const PREFIX = /^-(webkit|moz)-/;

/** Where the data files a function. */
const FUNCTION_GROUPS = [
  "",
  "color.",
  "gradient.",
  "image.",
  "transform-function.",
  "basic-shape.",
  "easing-function.",
];

/** The units that the data files by family. */
const UNIT_FAMILIES = [
  [/^cq/, "container_query_length_units"],
  [/^dv/, "viewport_percentage_units_dynamic"],
  [/^lv/, "viewport_percentage_units_large"],
  [/^sv/, "viewport_percentage_units_small"],
];

function* featuresOfValue(property, value) {
  const parts = [];
  valueParser(value).walk((part) => void parts.push(part));
  for (const { type, value: word, nodes } of parts) {
    if (type === "function") {
      const feature = FUNCTION_GROUPS.map((group) => `css.types.${group}${word}`).find(isKnown);
      if (feature) yield feature;
      if (nodes[0]?.value === "from" && isKnown(`${feature}.relative_syntax`)) yield `${feature}.relative_syntax`;
    } else if (type === "word") {
      const { unit } = valueParser.unit(word);
      const family = UNIT_FAMILIES.find(([pattern]) => pattern.test(unit))?.[1];
      yield unit ? `css.types.length.${family ?? unit}` : `css.properties.${property}.${word}`;
    }
  }
}

function* featuresOfDeclaration({ prop, value, parent }) {
  yield `css.properties.${prop}`;
  yield* featuresOfValue(prop, value);
  // A grid had `start` and `end` long before a flex box.
  const isFlex = parent?.some((other) => other.prop === "display" && other.value.endsWith("flex"));
  if (isFlex) yield `css.properties.${prop}.context_flex.${value}_in_flex`;
}

function* featuresOfSelector(selector) {
  const pseudos = [];
  selectorParser()
    .astSync(selector)
    .walkPseudos((pseudo) => void pseudos.push(pseudo));
  for (const { value, nodes } of pseudos) {
    const feature = `css.selectors.${value.replace(/^:+/, "")}`;
    yield feature;
    if (nodes.length > 1) yield* [`${feature}.selector_list`, `${feature}.argument_list`];
    if (/\sof\s/.test(nodes[0])) yield `${feature}.of_syntax`;
  }
}

function* featuresOfAtRule({ name, params }) {
  yield `css.at-rules.${name}`;
  if (name !== "media") return;
  for (const [, query] of params.matchAll(/\((?:min-|max-)?([\w-]+)/g)) yield `css.at-rules.media.${query}`;
}

function featuresOf(node) {
  if (node.type === "decl") return featuresOfDeclaration(node);
  if (node.type === "rule") return featuresOfSelector(node.selector);
  return node.type === "atrule" ? featuresOfAtRule(node) : [];
}

/** The features that an `@supports` around this node has asked the browser for. */
function askedFor({ parent }) {
  if (!parent) return [];
  const condition = parent.name === "supports" && !/\b(not|or)\b/.test(parent.params) ? parent.params : "";
  const [, selector] = /^selector\((.*)\)$/.exec(condition) ?? [];
  const [, prop, value] = /^\(([\w-]+):(.*)\)$/.exec(condition) ?? [];
  const own = selector ? featuresOfSelector(selector) : prop ? featuresOfDeclaration({ prop, value }) : [];
  return [...own, ...askedFor(parent)];
}

/** The vendors' prefixes with which the same rule sets this node's property. */
function prefixesBeside({ prop, parent }) {
  const twins = prop ? parent.nodes.filter((other) => other.prop?.replace(PREFIX, "") === prop) : [];
  return twins.flatMap((twin) => PREFIX.exec(twin.prop)?.[0] ?? []);
}

/**
 * It reads the sheet as the build leaves it, with nesting undone and prefixes added.
 * @returns {string[]} a line for each fault
 */
export function unsupportedStyles(path, css) {
  const { code } = transformSync(css, { ...LOWERING, loader: "css", sourcefile: path, sourcemap: "inline" });
  const faults = new Set();
  postcss.parse(code, { from: path }).walk((node) => {
    for (const feature of featuresOf(node)) {
      const lack = lackOf(feature, targetsOfStyle(path), prefixesBeside(node));
      if (!lack || isOptional(feature, path) || askedFor(node).includes(feature)) continue;
      const { input, start } = node.source;
      faults.add(`${path}:${input.origin(start.line, start.column).line}: ${lack}`);
    }
  });
  return [...faults];
}
