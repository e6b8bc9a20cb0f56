// Writes the catalogues' shape as TypeScript, so that a wrong key or argument in the code fails to compile.
import { argumentsOf, isServerKey, nest, SOURCE } from "./messages.mjs";

/** The page gives these to every message. */
const STANDARD_TAGS = ["b", "small"];

/** An argument that any language counts or formats as a number must be one, whichever language is shown. */
function typeOf(name, versions) {
  const uses = versions.flatMap((found) => [...(found.get(name)?.uses ?? [])]);
  if (uses.includes("tag")) return "Tag";
  if (uses.includes("plural") || uses.includes("number")) return "number";
  return uses.includes("select") ? "string | number | boolean" : "Printable";
}

function signature(key, catalogues) {
  const versions = [...catalogues.values()].map((catalogue) => argumentsOf(catalogue.get(key)));
  const [english] = versions;
  if (english.size === 0) return "string";
  const names = [...english.keys()].filter((name) => !STANDARD_TAGS.includes(name));
  const fields = names.map((name) => `${name}: ${typeOf(name, versions)}`).join("; ");
  const rich = [...english.values()].some(({ uses }) => uses.has("tag"));
  return `(${fields && `values: { ${fields} }`}) => ${rich ? "ComponentChildren" : "string"}`;
}

function printed(node, indent) {
  if (typeof node === "string") return node;
  const fields = Object.entries(node).map(
    ([name, value]) => `${indent}  ${JSON.stringify(name)}: ${printed(value, `${indent}  `)};\n`,
  );
  return `{\n${fields.join("")}${indent}}`;
}

export function catalogueTypes(catalogues) {
  const keys = [...catalogues.get(SOURCE).keys()].filter((key) => !isServerKey(key));
  const shape = nest([...keys.map((key) => [key, signature(key, catalogues)]), ["server", "Messages"]]);
  return `// Generated from locales/ by \`make build\`. Do not edit.
import type { ComponentChildren } from "preact";
import type { Messages, Printable, Tag } from "./message";

export interface Text ${printed(shape, "")}
`;
}
