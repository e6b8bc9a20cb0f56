// Builds dist/ and the catalogues' types. With --check it only fails if the committed ones differ from a fresh build.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bundleApp, bundleBoot } from "./build/bundle.mjs";
import { catalogueTypes } from "./build/catalogue-types.mjs";
import { compileCatalogues, languagesOf, textFaults } from "./build/catalogues.mjs";
import { assertCompatible } from "./build/compatibility.mjs";
import { readCatalogues, SOURCE } from "./build/messages.mjs";
import { notices } from "./build/notices.mjs";
import { page } from "./build/page.mjs";

process.chdir(import.meta.dirname);

function failOn(faults) {
  if (faults.length === 0) return;
  console.error(faults.join("\n"));
  process.exit(1);
}

const codeOf = (paths) =>
  paths
    .filter((path) => path.startsWith("src/"))
    .map((path) => readFileSync(path, "utf8"))
    .join("\n");

/** @returns {Promise<Map<string, Buffer>>} every file that the build makes, by its path */
async function make() {
  const catalogues = readCatalogues("locales");
  const constants = { LANGUAGES: languagesOf(catalogues), NO_CATALOGUE: catalogues.get(SOURCE).get("partMissing") };
  // Which messages a table needs at first follows from a trial bundle.
  const { sources, firstSources } = await bundleApp({ ...constants, CATALOGUE_HASH: "" });
  failOn(textFaults(catalogues, codeOf(sources)));
  assertCompatible(sources);
  const compiled = compileCatalogues(catalogues, codeOf(firstSources));
  const app = await bundleApp({ ...constants, CATALOGUE_HASH: compiled.hash });
  const assets = new Map([...app.files, ...compiled.files, ...(await bundleBoot(app.scripts, catalogues))]);
  assets.set("index.html", page(readFileSync("src/index.html", "utf8"), assets, app.first, catalogues));
  return new Map([
    ...[...assets].map(([name, contents]) => [join("dist", name), Buffer.from(contents)]),
    ["src/text/catalogue.gen.ts", Buffer.from(catalogueTypes(catalogues))],
    ["notices.gen.txt", Buffer.from(notices())],
  ]);
}

const files = await make();
mkdirSync("dist", { recursive: true });
const spare = readdirSync("dist")
  .map((name) => join("dist", name))
  .filter((path) => !files.has(path));
const stale = [...files.keys()].filter((path) => !existsSync(path) || !files.get(path).equals(readFileSync(path)));
if (process.argv.includes("--check"))
  failOn([...stale, ...spare].map((path) => `${path} is out of date: run make build`));
for (const path of stale) writeFileSync(path, files.get(path));
for (const path of spare) rmSync(path);
