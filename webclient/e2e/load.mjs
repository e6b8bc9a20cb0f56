import { join } from "node:path";
import { buildSync } from "esbuild";

/** Imports a module of the client that needs no browser, by its path under src. */
export function load(file) {
  const options = {
    entryPoints: [join(import.meta.dirname, "../src", file)],
    bundle: true,
    format: "esm",
    write: false,
  };
  return import(`data:text/javascript,${encodeURIComponent(buildSync(options).outputFiles[0].text)}`);
}
