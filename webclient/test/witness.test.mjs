import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { forgetKept, keep, keptFor } from "../src/fair/kept";
import { verify } from "../src/fair/verify";
import { Witness } from "../src/fair/witness";
import { tabMemory } from "../src/memory";
import { aHand, aSeat, aState, aTable } from "./builders";
import { fairResult, findings, IN_TURN } from "./fair-round.mjs";

const stored = new Map();
globalThis.sessionStorage = {
  getItem: (key) => stored.get(key) ?? null,
  setItem: (key, value) => stored.set(key, value),
  removeItem: (key) => stored.delete(key),
};

const result = fairResult();
const [USED] = result.nonces;
const UNUSED = "cd".repeat(16);

const PASSED = "passed passed passed passed";
const SWAPPED = "passed failed passed passed";
const UNSURE = "passed unknown passed passed";

const betting = (bet, fields) => aState({ commit: result.commit, seats: [aSeat(2, { bet })], ...fields });
const playing = (cards = "4H TC") =>
  betting(0, { phase: "playing", dealer: { cards: ["9D"] }, seats: [aSeat(2, { bet: 10, hands: [aHand(cards)] })] });
const settled = aState({ round: 2, commit: "the next", seats: [aSeat(2)], result });

/** A page's witness, from its first state on. */
function arrive(first = betting(0), table = "CF4K") {
  const witness = new Witness(() => aTable({ code: table }));
  witness.see(first, true);
  return witness;
}

/** Sends a bet. As on a socket, the state that acks it comes just before the answer. */
function bet(witness, nonce, { amount = 10, ack = betting(amount), taken = true } = {}) {
  const answer = witness.watch({ type: "bet", round: 1, seat: 2, amount, nonce }, Promise.resolve(taken));
  if (taken) witness.see(ack, false);
  return answer;
}

function findingsAfter(witness, ...states) {
  for (const state of states) witness.see(state, false);
  return findings(verify(result, IN_TURN, witness.of(result)));
}

beforeEach(forgetKept);

for (const [nonce, expected, what] of [
  [USED, PASSED, "passes"],
  [UNUSED, SWAPPED, "fails if it was swapped"],
]) {
  test(`the nonce of the last bet counts, and ${what}`, async () => {
    const witness = arrive();
    await bet(witness, nonce === USED ? UNUSED : USED, { amount: 50 });
    assert.equal(await bet(witness, nonce), true);
    assert.equal(findingsAfter(witness, playing(), settled), expected);
  });

  test(`a nonce outlasts a reload in mid-round, and ${what}`, async () => {
    const witness = arrive();
    await bet(witness, nonce);
    witness.see(playing(), false);
    assert.equal(findingsAfter(arrive(playing()), settled), expected);
  });

  test(`a nonce that is acked by the result itself is stored for the history, and ${what}`, async () => {
    await bet(arrive(), nonce, { ack: settled });
    const afterReload = new Map(tabMemory("witnessed").read());
    assert.equal(findings(verify(result, IN_TURN, afterReload.get(result.seed))), expected);
  });
}

test("a refused bet's nonce does not replace the one that was taken", async () => {
  const witness = arrive();
  await bet(witness, USED);
  assert.equal(await bet(witness, UNUSED, { amount: 500, taken: false }), false);
  assert.equal(findingsAfter(witness, playing(), settled), PASSED);
});

test("a bet that another tab changed accuses nobody, even if it was changed back", async () => {
  const witness = arrive();
  await bet(witness, UNUSED);
  assert.equal(findingsAfter(witness, betting(60), betting(10), playing(), settled), UNSURE);
});

test("a bet that was cleared accuses nobody", async () => {
  const witness = arrive();
  await bet(witness, UNUSED, { amount: 0 });
  assert.equal(findingsAfter(witness, settled), UNSURE);
});

test("a reconnection while bets are open accuses nobody, since a bet may have gone unseen", async () => {
  const witness = arrive();
  await bet(witness, UNUSED);
  witness.see(betting(10), true);
  assert.equal(findingsAfter(witness, playing(), settled), UNSURE);
});

test("the commit that counts is the first shown", async () => {
  const witness = arrive(betting(0, { commit: "another" }));
  await bet(witness, USED);
  assert.equal(findingsAfter(witness, playing(), settled), "failed passed passed passed");
});

test("a commit that is first shown after the deal proves nothing", () => {
  assert.equal(findingsAfter(arrive(playing()), settled), "unknown unknown passed passed");
});

test("the cards that lay on the table are held against the result", async () => {
  const witness = arrive();
  await bet(witness, USED);
  assert.equal(findingsAfter(witness, playing("AS TC"), settled), "passed passed passed failed");
});

test("what was seen of one table's round is not held against another's", async () => {
  await bet(arrive(betting(0, { commit: "another" })), UNUSED);
  assert.equal(findingsAfter(arrive(betting(10), "XY37"), playing(), settled), UNSURE);
});

test("a round from before a backup was restored is not held against the new round of its number", async () => {
  await bet(arrive(betting(0, { commit: "another" })), UNUSED);
  assert.equal(findingsAfter(arrive(betting(0, { round: 0 })), betting(10), playing(), settled), UNSURE);
});

test("a round still verifies after its replay and at a later visit, until the record is erased", async () => {
  const witness = arrive();
  await bet(witness, USED);
  witness.see(settled, false);
  arrive(playing(), "").see(settled, false);
  const later = arrive(betting(0, { round: 30 }));
  assert.equal(findingsAfter(later), PASSED);
  forgetKept();
  assert.equal(findingsAfter(later), "unknown unknown passed passed");
});

test("a tab keeps what it saw of its last 200 rounds", () => {
  for (let round = 0; round <= 200; round++) keep(`seed ${round}`, { commit: `${round}`, nonces: {} });
  assert.deepEqual(
    [0, 1, 200].map((round) => keptFor(`seed ${round}`)?.commit),
    [undefined, "1", "200"],
  );
});
