// Takes links from a page as people do: with a camera, or from the clipboard.
import assert from "node:assert/strict";
import { isDeepStrictEqual } from "node:util";
import { scanScreen } from "./camera.mjs";

/** Looks until a page, which may be polling, gives what is expected. */
async function eventually(look, expected) {
  const deadline = AbortSignal.timeout(20_000);
  for (;;) {
    const seen = await look();
    if (deadline.aborted || isDeepStrictEqual(seen, expected)) {
      assert.deepEqual(seen, expected);
      return seen;
    }
  }
}

/** The codes on the screen must be just these, and the first of them is returned. */
export async function scanned({ page }, ...expected) {
  await eventually(async () => {
    await page.evaluate(() => document.querySelector("img.qr")?.scrollIntoView({ block: "nearest" }));
    return scanScreen(page);
  }, expected.toSorted());
  return expected[0];
}

export async function copy(person, button = "Copy") {
  await person.page.evaluate(() => navigator.clipboard.writeText(""));
  await person.tap(button);
  return person.page.evaluate(() => navigator.clipboard.readText());
}

/** What the button copies must be this, which is returned. */
export const copied = (person, expected, button) => eventually(() => copy(person, button), expected);
