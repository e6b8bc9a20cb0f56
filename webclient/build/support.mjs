// Answers from MDN's compatibility data. A feature is a path into that, such as "api.AbortSignal.timeout_static".
import { createRequire } from "node:module";

const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

function entryAt(path) {
  return path.split(".").reduce((group, name) => group?.[name], data);
}

function supportOf(feature) {
  return entryAt(feature)?.__compat?.support;
}

/** Every feature in a group, at any depth. */
export function featuresUnder(group) {
  const names = Object.keys(entryAt(group) ?? {}).filter((name) => name !== "__compat");
  return names.flatMap((name) => [`${group}.${name}`, ...featuresUnder(`${group}.${name}`)]);
}

export function isKnown(feature) {
  return supportOf(feature) !== undefined;
}

/** An old version may be given as "≤37", and one that has yet to come as "preview" or false. */
function isReached(version, target) {
  const number = /[\d.]+/.exec(version)?.[0];
  return number !== undefined && number.localeCompare(target, "en", { numeric: true }) <= 0;
}

/**
 * Says which of the targets lack a feature, if any does. What the data does not know passes.
 * @param {string[]} prefixes those with which the feature is also written
 * @returns {string | undefined}
 */
export function lackOf(feature, targets, prefixes = []) {
  const support = supportOf(feature);
  if (!support) return undefined;
  const lacking = Object.entries(targets).filter(
    ([browser, target]) =>
      ![support[browser] ?? []].flat().some(({ version_added, version_removed, flags, prefix, alternative_name }) => {
        const asWritten = !flags && !alternative_name && (!prefix || prefixes.includes(prefix));
        return asWritten && isReached(version_added, target) && !isReached(version_removed, target);
      }),
  );
  const names = lacking.map(([browser, target]) => `${data.browsers[browser].name} ${target}`);
  return names.length > 0 ? `${feature} is missing from ${names.join(", ")}` : undefined;
}
