import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const root = join(import.meta.dirname, "../..");

/** Builds the newest release's server with a shoe to stack, once, and gives the name that a `Server` knows it by. */
export function releasedProgram() {
  const commit = readFileSync(join(root, "deploy/compat/releases.txt"), "utf8").trim().split(/\s+/).at(-1);
  // The underscore keeps Go's tools out of that tree.
  const tree = join(import.meta.dirname, "out", `_${commit}`);
  if (!existsSync(join(tree, "stacked"))) {
    mkdirSync(tree, { recursive: true });
    execFileSync("git", ["archive", "--output", `${tree}.tar`, commit], { cwd: root });
    execFileSync("tar", ["-xf", `${tree}.tar`], { cwd: tree });
    execFileSync("go", ["build", "-o", "stacked", "./webclient/e2e/stacked"], { cwd: tree });
  }
  return `_${commit}/stacked`;
}
