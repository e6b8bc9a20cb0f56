// Finds the APIs that scripts use and the oldest browsers lack. Types tell an array's `at` from anything else's.
import {
  isBindingElement,
  isCallChain,
  isCallExpression,
  isIdentifier,
  isObjectBindingPattern,
  isObjectLiteralExpression,
  isPropertyAccessExpression,
  isSpreadElement,
  isTypeNode,
} from "typescript/ast/is";
import { API } from "typescript/sync";
import { isOptional } from "./optional.mjs";
import { featuresUnder, isKnown, lackOf } from "./support.mjs";
import { TV } from "./targets.mjs";

/** With the newest libraries, so that even what the client's own settings would refuse is recognised. */
const OPTIONS = { allowJs: true, strict: true, lib: ["esnext", "dom"], types: [], module: "preserve", jsx: "preserve" };

/** Where the data files a global, or a type. */
const GROUPS = ["javascript.builtins", "javascript.builtins.Intl", "api", "api.Window"];

/** A library's value often has no type. A method that is called on it is then taken for one of these. */
const LIKELY_TYPES = ["Array", "String", "Promise"];

/** Only an identifier with one of these names can be at fault, so the compiler is asked about no other. */
const NEWER_NAMES = new Set(
  [...featuresUnder("api"), ...featuresUnder("javascript.builtins")]
    .filter((feature) => lackOf(feature, TV))
    .map((feature) =>
      feature
        .split(".")
        .at(-1)
        .replace(/_static$/, ""),
    ),
);

function featureNamed(...names) {
  return names.flatMap((name) => GROUPS.map((group) => `${group}.${name}`)).find(isKnown);
}

/** The names under which the data may file a type's members: its own, and those of what it extends. */
function lineageOf(type, checker) {
  if (type.isUnionType() || type.isIntersectionType()) return type.getTypes().flatMap((one) => lineageOf(one, checker));
  const apparent = checker.getApparentType(type);
  if (checker.isTupleType(apparent)) return ["Array"];
  const symbol = apparent.getSymbol();
  if (!symbol) return [];
  const declared = checker.getDeclaredTypeOfSymbol(symbol);
  const bases = declared.isClassOrInterface() ? checker.getBaseTypes(declared) : [];
  const name = symbol.name
    .replace(/^Readonly|Constructor$/, "")
    .replace(/^\w+\d(Clamped)?Array$/, "TypedArray")
    .replace(/^IteratorObject$/, "Iterator");
  return [name, ...bases.flatMap((base) => lineageOf(base, checker))];
}

/** What an identifier is read from, as `b` is from `a` in both `a.b` and `const { b } = a`. */
function holderOf(identifier) {
  const { parent } = identifier;
  if (isPropertyAccessExpression(parent) && parent.name === identifier) return parent.expression;
  const isKey = isBindingElement(parent) && (parent.propertyName ?? parent.name) === identifier;
  return isKey && isObjectBindingPattern(parent.parent) ? parent.parent : undefined;
}

/** The CSS property that a key such as `translate` stands for, if it is a keyframe's. */
function animatedBy(key, checker) {
  const feature = `css.properties.${key.text.replace(/[A-Z]/g, "-$&").toLowerCase()}`;
  const literal = key.parent.parent;
  if (key.parent.name !== key || !isObjectLiteralExpression(literal) || !lackOf(feature, TV)) return undefined;
  const type = checker.getContextualType(literal);
  return type && lineageOf(type, checker).some((name) => name.includes("Keyframe")) ? feature : undefined;
}

function featureAt(identifier, program) {
  const { checker } = program.getProject();
  const isBuiltIn = (symbol) =>
    symbol?.declarations.some(({ path }) => program.getSourceFileMetadataByPath(path).isDefaultLibrary);
  const { text: name, parent } = identifier;
  const holder = holderOf(identifier);
  if (!holder)
    return featureNamed(name) && isBuiltIn(checker.getSymbolAtLocation(identifier)) ? featureNamed(name) : undefined;

  const type = checker.getNonNullableType(checker.getTypeAtLocation(holder));
  const member = checker.getPropertyOfType(checker.getApparentType(type), name);
  if (!member) {
    const isCalled = isCallExpression(parent.parent) && parent.parent.expression === parent;
    return isCalled ? featureNamed(...LIKELY_TYPES.map((owner) => `${owner}.${name}`)) : undefined;
  }
  if (!isBuiltIn(member)) return undefined;
  const owners = lineageOf(type, checker);
  const global = owners.includes("globalThis") ? [name] : [];
  return featureNamed(`${holder.text}.${name}_static`, ...owners.map((owner) => `${owner}.${name}`), ...global);
}

/** The nodes that are left when a script runs. */
function nodesIn(node, found = []) {
  if (isTypeNode(node)) return found;
  found.push(node);
  node.forEachChild((child) => void nodesIn(child, found));
  return found;
}

/** As in `a?.(...b, c)`, which throws before Chromium 91 when there is no `a`. */
function spreadsEarlyInChain(node) {
  return isCallChain(node) && [...node.arguments].slice(0, -1).some(isSpreadElement);
}

/**
 * @param {string[]} paths the full paths of scripts, the client's own or a library's
 * @param {Set<string>} polyfilled features that an older browser is given
 * @returns {string[]} a line for each fault
 */
export function unsupportedApis(paths, polyfilled) {
  const api = new API();
  try {
    const config = { compilerOptions: OPTIONS, files: paths };
    const { fileNames, options } = api.parseJsonConfigFileContent(config, { configDirectory: process.cwd() });
    const program = api.createProgram(fileNames, options);
    const faultAt = (node, path) => {
      if (spreadsEarlyInChain(node)) return "an optional call may spread only its last argument before Chrome 91";
      if (!isIdentifier(node)) return undefined;
      const feature =
        animatedBy(node, program.getProject().checker) ?? (NEWER_NAMES.has(node.text) && featureAt(node, program));
      return feature && !polyfilled.has(feature) && !isOptional(feature, path) && lackOf(feature, TV);
    };
    const faults = paths.flatMap((path) => {
      const file = program.getSourceFile(path);
      return nodesIn(file).flatMap((node) => {
        const fault = faultAt(node, path);
        return fault ? `${path}:${file.getLineAndCharacterOfPosition(node.getStart()).line + 1}: ${fault}` : [];
      });
    });
    return [...new Set(faults)];
  } finally {
    api.close();
  }
}
