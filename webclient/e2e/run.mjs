// Finds Chromium and builds the two servers once, then runs the browser tests: all of them, or the files named.
import { execFileSync, spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";

const here = import.meta.dirname;
execFileSync("go", ["build", "-o", join(here, "out/"), "./cmd/blackjack", "./webclient/e2e/stacked"], {
  cwd: join(here, "../.."),
  stdio: "inherit",
});
process.env.CHROMIUM = execFileSync(join(here, "../../.ci/chromium"), { encoding: "utf8" }).trim();
const all = readdirSync(here).filter((name) => name.endsWith(".test.mjs"));
const files = process.argv.length > 2 ? process.argv.slice(2) : all;
const options = ["--experimental-websocket", "--test", "--test-concurrency=2", "--test-reporter=spec"];
process.exit(spawnSync(process.execPath, [...options, ...files], { cwd: here, stdio: "inherit" }).status ?? 1);
