// The licence notices of the packages that esbuild puts into dist/. They are committed, so that a release needs no Node.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;
const LICENCE = /^(licen[cs]e|copying)\b/i;
const NOTICE = /^notice\b/i;

/** esbuild writes helpers of its own into what it makes. */
const bundled = new Set(["node_modules/esbuild"]);

/** Notes the packages of which some bytes are in a bundle. */
export function noteBundled({ outputs }) {
  for (const [path, { bytesInOutput }] of Object.values(outputs).flatMap(({ inputs }) => Object.entries(inputs))) {
    const folder = PACKAGE_FOLDER.exec(path)?.[0];
    if (folder && bytesInOutput > 0) bundled.add(folder);
  }
}

function noticeOf(folder) {
  const read = (file) => readFileSync(join(folder, file), "utf8").replaceAll("\r\n", "\n").trim();
  const named = (pattern) => readdirSync(folder).filter((file) => pattern.test(file));
  const { name, version } = JSON.parse(read("package.json"));
  if (!named(LICENCE).some(read)) throw new Error(`${name} is bundled, but has no licence file`);
  return [...named(LICENCE), ...named(NOTICE)].map((file) => `==== ${name} ${version}: ${file}\n\n${read(file)}\n\n`);
}

/** Covers every bundle that was noted. */
export function notices() {
  return [...bundled].flatMap(noticeOf).sort().join("");
}
