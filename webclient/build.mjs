// Builds dist/. With --check it only fails if the committed dist/ differs from a fresh build.
import { mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { basename, extname, join } from "node:path";
import { build } from "esbuild";

const dist = join(import.meta.dirname, "dist");

/** @returns {Promise<Map<string, Buffer>>} every file of the client by name */
async function bundle() {
  const { outputFiles } = await build({
    absWorkingDir: import.meta.dirname,
    entryPoints: { app: "src/main.tsx", style: "src/styles/index.css", icon: "src/art/icon.svg" },
    entryNames: "[name]-[hash]",
    loader: { ".svg": "copy" },
    outdir: dist,
    target: ["es2022", "safari16", "chrome111", "firefox115"],
    format: "esm",
    bundle: true,
    minify: true,
    write: false,
  });
  const files = new Map(outputFiles.map((file) => [basename(file.path), Buffer.from(file.contents)]));
  const template = await readFile(join(import.meta.dirname, "src/index.html"), "utf8");
  const page = template.replace(/\{(\.\w+)\}/g, (_, type) => [...files.keys()].find((name) => extname(name) === type));
  return files.set("index.html", Buffer.from(page));
}

/** @param {Map<string, Buffer>} files */
async function isCurrent(files) {
  const names = await readdir(dist);
  const same = await Promise.all(names.map(async (name) => files.get(name)?.equals(await readFile(join(dist, name)))));
  return names.length === files.size && same.every(Boolean);
}

const files = await bundle();
if (!process.argv.includes("--check")) {
  await mkdir(dist, { recursive: true });
  for (const [name, contents] of files) await writeFile(join(dist, name), contents);
  for (const name of await readdir(dist)) if (!files.has(name)) await rm(join(dist, name));
} else if (!(await isCurrent(files))) {
  console.error("webclient/dist is out of date: run make build");
  process.exit(1);
}
