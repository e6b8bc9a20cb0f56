import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settled } from "node:timers/promises";
import { lockKeeper } from "../src/awake/keeper";

/** A keeper whose browser grants a lock a moment after it is asked, unless it is refusing. */
function aKeeper() {
  const browser = {
    locks: [],
    refusing: false,
    async request() {
      await null;
      if (browser.refusing) throw new DOMException("The battery is low.", "NotAllowedError");
      const lock = { released: false, release: async () => Object.assign(lock, { released: true }) };
      browser.locks.push(lock);
      return lock;
    },
  };
  const keeper = lockKeeper(browser);
  /** Makes the calls, and then says of each lock ever granted whether it is held. */
  const after = async (...calls) => {
    for (const call of calls) keeper[call]();
    await settled();
    return browser.locks.map(({ released }) => !released);
  };
  return { browser, after };
}

test("one lock is held however often it is asked for", async () => {
  const { after } = aKeeper();
  assert.deepEqual(await after("hold", "hold"), [true]);
  assert.deepEqual(await after("hold"), [true]);
  assert.deepEqual(await after("release", "release"), [false]);
});

test("a lock that is granted after the player has left is released", async () => {
  const { after } = aKeeper();
  assert.deepEqual(await after("hold", "release"), [false]);
  assert.deepEqual(await after("hold", "release", "hold"), [false, false, true]);
});

test("a lock that the browser took away or refused is taken at the next chance", async () => {
  const { browser, after } = aKeeper();
  browser.refusing = true;
  assert.deepEqual(await after("hold"), []);
  browser.refusing = false;
  assert.deepEqual(await after("hold"), [true]);
  browser.locks[0].released = true;
  assert.deepEqual(await after("hold"), [false, true]);
});
