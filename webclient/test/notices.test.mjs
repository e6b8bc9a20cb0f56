import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { noteBundled, notices } from "../build/notices.mjs";

test("each bundled package gives its notices, and one with no licence stops the build", (t) => {
  const folder = mkdtempSync(join(tmpdir(), "blackjack-notices-"));
  t.after(() => rmSync(folder, { recursive: true }));
  process.chdir(folder);
  const install = (path, name, files) => {
    for (const [file, text] of Object.entries({ ...files, "package.json": JSON.stringify({ name, version: "1.0" }) })) {
      mkdirSync(dirname(join("node_modules", path, file)), { recursive: true });
      writeFileSync(join("node_modules", path, file), text);
    }
  };
  const bundle = (path, bytesInOutput) => noteBundled({ outputs: { app: { inputs: { [path]: { bytesInOutput } } } } });
  install("esbuild", "esbuild", { "LICENSE.md": "Helpers" });
  install("outer/node_modules/@scope/inner", "@scope/inner", { LICENCE: "Terms", NOTICE: "Thanks" });
  install("bare", "bare", {});

  bundle("src/main.tsx", 9);
  bundle("node_modules/outer/node_modules/@scope/inner/lib/index.js", 9);
  bundle("node_modules/bare/index.js", 0);
  assert.deepEqual(notices().trim().split("\n\n"), [
    ...["==== @scope/inner 1.0: LICENCE", "Terms", "==== @scope/inner 1.0: NOTICE", "Thanks"],
    ...["==== esbuild 1.0: LICENSE.md", "Helpers"],
  ]);

  bundle("node_modules/bare/index.js", 9);
  assert.throws(notices, /bare is bundled, but has no licence file/);
});
