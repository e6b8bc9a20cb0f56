import assert from "node:assert/strict";
import { test } from "node:test";
import options from "../../table/testdata/options.json" with { type: "json" };
import { countOf } from "../src/count/hi-lo";
import { DECK } from "../src/fair/deck";
import { shuffled } from "../src/fair/shuffle";
import { verify } from "../src/fair/verify";
import { Witness } from "../src/fair/witness";
import { goneIn } from "../src/study/pasted";
import { aResult, aSettledHand, aSettledSeat, aState, aTable, someRules } from "./builders";
import { fairResult } from "./fair-round.mjs";

const RULES = someRules({ decks: 1, cut: 25 });

const goneOf = (cards) => DECK.map((card) => cards.split(" ").filter((one) => one === card).length).join("");

test("what is left is shuffled as in the worked cases", () => {
  for (const { seed, decks, gone, first_cards: cards } of options.shuffles_of_what_is_left)
    assert.deepEqual(shuffled(seed, decks, cards.length, gone), cards);
});

test("the count is Hi-Lo, for each deck that is left", () => {
  assert.deepEqual(countOf(goneOf("2S 3S 4S 5S 6S 6H 7S 8S 9S TS JS AS 2H"), 1), {
    running: 4,
    decksLeft: 0.75,
    true: 4 / 0.75,
  });
  assert.equal(countOf("3".repeat(52), 6).running, 0);
});

test("the cards gone are read from a settlement card as it is copied", () => {
  const gone = goneOf("AS 5H KC");
  for (const pasted of [`Seed ${"1".repeat(32)} gone ${gone.replace(/\d{13}/g, "$&\n")}`, `${gone}.`])
    assert.equal(goneIn(pasted), gone);
  assert.equal(goneIn("1".repeat(32)), "");
});

let tables = 0;

/** Shows a tab rounds, each as [round, the cards that the server says were gone, the round's own], and gives the last one's finding. */
function findingOn(rounds, { rules = RULES, seats = 1, reloads = false } = {}) {
  const table = aTable({ code: `T${++tables}`, rule_values: rules });
  let witness = new Witness(() => table);
  let result;
  for (const [round, gone, cards] of rounds) {
    if (reloads) witness = new Witness(() => table);
    witness.see(aState({ round, gone: goneOf(gone), result: result?.round === round - 1 ? result : undefined }), false);
    const [up, hole, ...mine] = cards.split(" ");
    const dealt = [aSettledSeat(0, { hands: [aSettledHand(mine.join(" "))] })];
    while (dealt.length < seats) dealt.push(aSettledSeat(dealt.length, { hands: [] }));
    result = aResult({ round, gone: goneOf(gone), dealer: { cards: [up, hole] }, seats: dealt });
  }
  const { finding, unseen } = verify(result, rules, witness.of(result)).at(-1);
  return `${finding} ${unseen ?? ""}`.trim();
}

const [FIRST, SECOND, THIRD] = ["AS 2S 3S 4S", "5S 6S 7S 8S", "9S TS JS QS KS"];
const TWO = [
  [1, "", FIRST],
  [2, FIRST, SECOND],
];

for (const [what, expected, rounds, how] of [
  ["a shoe that was followed from its shuffle", "passed 0", [...TWO, [3, `${FIRST} ${SECOND}`, THIRD]]],
  ["one that was followed through reloads", "passed 0", TWO, { reloads: true }],
  ["a shuffle at the cut", "passed 0", [...TWO, [3, `${FIRST} ${SECOND}`, THIRD], [4, "", FIRST]]],
  [
    "a shuffle for want of cards",
    "passed 0",
    [
      [1, "", THIRD],
      [2, "", FIRST],
    ],
    { seats: 7 },
  ],
  ["a ten that went unseen", "failed", [TWO[0], [2, `${FIRST} KH`, SECOND]]],
  ["the same a round later", "failed", [TWO[0], [2, `${FIRST} KH`, SECOND], [3, `${FIRST} KH ${SECOND}`, THIRD]]],
  ["a card that was put back", "failed", [TWO[0], [2, "AS 2S 3S", SECOND]], { reloads: true }],
  ["a shuffle that came too soon", "failed", [TWO[0], [2, "", SECOND]]],
  ["the round after that", "passed 0", [TWO[0], [2, "", SECOND], [3, SECOND, FIRST]]],
  [
    "a shuffle that did not come",
    "failed",
    [...TWO, [3, `${FIRST} ${SECOND}`, THIRD], [4, `${FIRST} ${SECOND} ${THIRD}`, "AH 2H 3H 4H"]],
  ],
  ["the first round of a tab that came late", "unknown 4", [TWO[1]]],
  ["its second", "passed 4", [TWO[1], [3, `${FIRST} ${SECOND}`, THIRD]]],
  ["a round after some were missed", "unknown 8", [TWO[0], [3, `${FIRST} ${SECOND}`, THIRD]]],
]) {
  test(`the cards gone: ${what} is ${expected.split(" ")[0]}`, () => assert.equal(findingOn(rounds, how), expected));
}

test("a table that shuffles for every round cannot claim that cards are gone", () => {
  const result = { ...fairResult(), gone: "1".repeat(52) };
  assert.equal(verify(result, someRules(), undefined)[3].finding, "passed");
  assert.equal(verify(result, someRules({ cut: 75 }), undefined)[3].finding, "failed");
});
