// Runs the unit tests: all of them, or the files named. Node reads no TypeScript, so esbuild bundles each first.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { languagesOf } from "../build/catalogues.mjs";
import { readCatalogues } from "../build/messages.mjs";

const locales = join(import.meta.dirname, "../locales");
const outdir = mkdtempSync(join(tmpdir(), "blackjack-unit-"));
process.on("exit", () => rmSync(outdir, { recursive: true }));
buildSync({
  absWorkingDir: import.meta.dirname,
  entryPoints: process.argv.length > 2 ? process.argv.slice(2) : ["*.test.mjs"],
  outdir,
  outExtension: { ".js": ".mjs" },
  platform: "node",
  format: "esm",
  bundle: true,
  define: {
    LOCALES: JSON.stringify(locales),
    LANGUAGES: JSON.stringify(languagesOf(readCatalogues(locales))),
    CATALOGUE_HASH: '"test"',
  },
  // The build's own modules find their tools and files by where they lie.
  external: [join(import.meta.dirname, "../build/*")],
  sourcemap: "inline",
});
const options = ["--enable-source-maps", "--disable-warning=ExperimentalWarning", "--test", "--test-reporter=spec"];
process.exit(spawnSync(process.execPath, options, { cwd: outdir, stdio: "inherit" }).status ?? 1);
