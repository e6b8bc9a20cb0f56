import "./page.mjs";
import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { forgetVisitor, Identity } from "../src/game/identity";
import { aState } from "./builders";

const CHOSEN = { colour: "pink", emblem: "rocket" };
const GIVEN = { name: "Fancy Newt", colour: "teal", emblem: "key", visitor: true };
const RENAME = { type: "rename", name: "Ada" };
const WEAR = { type: "set_look", ...CHOSEN };

/** Joins a table, and lists what the page then sends. */
function arrive(you = GIVEN, { takes = true, ...fields } = {}) {
  const sent = [];
  const identity = new Identity(async (command) => {
    sent.push(command);
    return takes;
  });
  identity.notice(aState({ you, ...fields }), true);
  return { identity, sent };
}

async function choose({ identity }) {
  await Promise.all([identity.rename("Ada"), identity.wear(CHOSEN)]);
  return identity;
}

beforeEach(forgetVisitor);

test("a visitor's name and look go with them to a table that does not know them", async () => {
  await choose(arrive());
  assert.deepEqual(arrive().sent, [RENAME, WEAR]);
  assert.deepEqual(arrive({ ...GIVEN, ...CHOSEN, name: "Ada" }).sent, []);
});

test("a tournament's table is told the look but not the name", async () => {
  await choose(arrive());
  assert.deepEqual(arrive(GIVEN, { heat: { hand: 1, hands: 3, first: 0, standings: [] } }).sent, [WEAR]);
});

test("once the player has a record the browser keeps neither, so erasing it forgets both", async () => {
  const identity = await choose(arrive());
  identity.notice(aState({ you: { ...GIVEN, visitor: false } }), false);
  await choose({ identity });
  assert.deepEqual(arrive().sent, []);
});

test("what the server refuses is not kept", async () => {
  await choose(arrive(GIVEN, { takes: false }));
  assert.deepEqual(arrive().sent, []);
  (await choose(arrive())).refused({ code: "bad_look" });
  assert.deepEqual(arrive().sent, [RENAME]);
});
