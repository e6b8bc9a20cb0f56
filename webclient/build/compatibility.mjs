// Holds all that goes into the client to the browsers in targets.mjs, and its styles to both directions of writing.
import { readFileSync } from "node:fs";
import { join, resolve, sep } from "node:path";
import { physicalSides } from "./physical-sides.mjs";
import { unsupportedApis } from "./script-features.mjs";
import { unsupportedStyles } from "./style-features.mjs";

const root = join(import.meta.dirname, "..");

/** The features that polyfills.ts says it provides. */
export function polyfilledFeatures() {
  const source = readFileSync(join(root, "src/boot/polyfills.ts"), "utf8");
  return new Set(Array.from(source.matchAll(/\/\/ Provides (\S+)$/gm), ([, feature]) => feature));
}

/** @param {string[]} inputs the files that esbuild read, relative to webclient */
export function assertCompatible(inputs) {
  const paths = inputs.map((input) => resolve(root, input).replaceAll(sep, "/"));

  const scripts = paths.filter((path) => /\.[cm]?[jt]sx?$/.test(path));
  const styles = paths.filter((path) => path.endsWith(".css")).map((path) => [path, readFileSync(path, "utf8")]);
  const faults = [
    ...unsupportedApis(scripts, polyfilledFeatures()),
    ...styles.flatMap(([path, css]) => [...unsupportedStyles(path, css), ...physicalSides(path, css)]),
  ];
  if (faults.length > 0) throw new Error(`Not every screen could show this:\n${faults.join("\n")}`);
}
