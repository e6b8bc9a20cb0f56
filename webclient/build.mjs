// Builds dist/. With --check it only fails if the committed dist/ differs from a fresh build.
import { mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { build } from "esbuild";
import wakeVideos from "nosleep.js/src/media.js";

const dist = join(import.meta.dirname, "dist");

/** Leaves out the wake video's WebM. It is four fifths of the download, and it loops, which lets an iPhone sleep. */
const mp4Only = {
  name: "mp4-only",
  setup({ onLoad }) {
    const contents = JSON.stringify({ ...wakeVideos, webm: "" });
    onLoad({ filter: /nosleep\.js.src.media\.js$/ }, () => ({ contents, loader: "json" }));
  },
};

/** @returns {Promise<Map<string, Buffer>>} every file of the client by name */
async function bundle() {
  const { outputFiles, metafile } = await build({
    absWorkingDir: import.meta.dirname,
    entryPoints: {
      app: "src/main.tsx",
      style: "src/styles/index.css",
      later: "src/styles/later.css",
      icon: "src/art/icon.svg",
    },
    entryNames: "[name]-[hash]",
    loader: { ".svg": "copy" },
    outdir: dist,
    target: ["es2022", "safari16", "chrome111", "firefox115"],
    format: "esm",
    bundle: true,
    splitting: true,
    plugins: [mp4Only],
    metafile: true,
    minify: true,
    write: false,
  });
  const files = new Map(outputFiles.map((file) => [basename(file.path), Buffer.from(file.contents)]));
  const template = await readFile(join(import.meta.dirname, "src/index.html"), "utf8");
  const named = (entry) => [...files.keys()].find((name) => name.startsWith(`${entry}-`));
  // Without these links, a browser would learn of the app's other parts only once it had the first.
  const preloads = metafile.outputs[`dist/${named("app")}`].imports
    .filter(({ kind }) => kind === "import-statement")
    .map(({ path }) => `<link rel="modulepreload" href="/assets/${basename(path)}">`);
  const page = template
    .replace("<!-- preloads -->", preloads.join(""))
    .replace(/\{(\w+)\}/g, (_, entry) => named(entry));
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
