// Bundles the scripts and styles with esbuild.
import { readFile } from "node:fs/promises";
import { basename, resolve } from "node:path";
import { build } from "esbuild";
import wakeVideos from "nosleep.js/src/media.js";
import { languagesOf } from "./catalogues.mjs";
import { noteBundled } from "./notices.mjs";
import { LOWERING } from "./targets.mjs";

/** Leaves out the wake video's WebM. It is four fifths of the download, and it loops, which lets an iPhone sleep. */
const mp4Only = {
  name: "mp4-only",
  setup({ onLoad }) {
    const contents = JSON.stringify({ ...wakeVideos, webm: "" });
    onLoad({ filter: /nosleep\.js.src.media\.js$/ }, () => ({ contents, loader: "json" }));
  },
};

/**
 * esbuild makes a chunk for each set of entries that share some code, which would cut the first load into several.
 * Making every part that loads on demand import the app keeps it in one, which compresses better and saves requests.
 */
const oneFirstChunk = {
  name: "one-first-chunk",
  setup({ onLoad }) {
    onLoad({ filter: /src.(areas.\w+\.tsx|table.extras\.ts|night.parts\.ts)$/ }, async ({ path }) => ({
      contents: `import ${JSON.stringify(resolve("src/main.tsx"))};${await readFile(path, "utf8")}`,
      loader: "default",
    }));
  },
};

async function bundle(constants, options) {
  const { outputFiles, metafile } = await build({
    entryNames: "[name]-[hash]",
    outdir: "dist",
    define: Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)])),
    charset: "utf8",
    bundle: true,
    metafile: true,
    minify: true,
    write: false,
    ...options,
  });
  noteBundled(metafile);
  return { files: new Map(outputFiles.map(({ path, contents }) => [basename(path), contents])), metafile };
}

export function hashedNameOf(entry, files) {
  return [...files.keys()].find((name) => name.startsWith(`${entry}-`));
}

/** `first` names the scripts of a first load, and `firstSources` what they are made from. */
export async function bundleApp(constants) {
  const { files, metafile } = await bundle(constants, {
    entryPoints: {
      app: "src/main.tsx",
      head: "src/head-start.ts",
      style: "src/styles/index.css",
      later: "src/styles/later.css",
      tv_style: "src/styles/big-screen.css",
      study_style: "src/styles/studying.css",
      icon: "src/art/icon.svg",
    },
    loader: { ".svg": "copy" },
    // The messages come parsed.
    alias: { "@formatjs/icu-messageformat-parser": "@formatjs/icu-messageformat-parser/no-parser.js" },
    ...LOWERING,
    format: "esm",
    splitting: true,
    // Chromium then compiles it all beside the download, and not piece by piece in the first rounds.
    banner: { js: "//# allFunctionsCalledOnLoad" },
    plugins: [mp4Only, oneFirstChunk],
  });
  // The two entries only import their chunks, so the page runs the chunks themselves.
  for (const entry of ["app", "head"]) files.delete(hashedNameOf(entry, files));
  const chunkOf = (source) =>
    Object.keys(metafile.outputs).find((path) => metafile.outputs[path].inputs[source]?.bytesInOutput);
  const [headStart, app] = ["src/head-start.ts", "src/main.tsx"].map(chunkOf);
  const imported = metafile.outputs[app].imports.filter(({ kind }) => kind === "import-statement");
  const first = [...new Set([headStart, ...imported.map(({ path }) => path), app])];
  return {
    files,
    scripts: { headStart: basename(headStart), app: basename(app) },
    first: first.map((path) => basename(path)),
    sources: Object.keys(metafile.inputs),
    firstSources: first.flatMap((path) => Object.keys(metafile.outputs[path].inputs)),
  };
}

/** The scripts that run before the app or in its place. */
export async function bundleBoot(appScripts, catalogues) {
  const plainScript = async (entry, constants, lowering = { target: "es5" }) =>
    (await bundle(constants, { entryPoints: [`src/boot/${entry}.ts`], format: "iife", ...lowering })).files;
  const TOO_OLD = Object.fromEntries(
    [...catalogues].map(([tag, messages]) => [tag, messages.get("tooOld.forAnything")]),
  );
  const others = new Map([
    ...(await plainScript("too-old", { LANGUAGES: languagesOf(catalogues), TOO_OLD })),
    ...(await plainScript("polyfills", {}, LOWERING)),
  ]);
  const SCRIPTS = {
    ...appScripts,
    polyfills: hashedNameOf("polyfills", others),
    tooOld: hashedNameOf("too-old", others),
  };
  return new Map([...others, ...(await plainScript("boot", { SCRIPTS }))]);
}
