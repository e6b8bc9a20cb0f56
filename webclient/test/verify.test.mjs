import assert from "node:assert/strict";
import { test } from "node:test";
import options from "../../table/testdata/options.json" with { type: "json" };
import { dealsAs, depthOf } from "../src/fair/dealing";
import { commitOf, seedOf, shuffled } from "../src/fair/shuffle";
import { overall, verify } from "../src/fair/verify";
import { aResult, aSettledHand, aSettledSeat } from "./builders";
import { examples, fairResult, findings, IN_TURN } from "./fair-round.mjs";

const OTHER_SECRET = "ab".repeat(32);
const OTHER_NONCE = "cd".repeat(16);

/** What a tab saw that bet on seat 2 and watched the whole round. */
function seenAll() {
  const { commit, nonces, dealer, seats } = fairResult();
  return {
    commit,
    nonces: { 2: { nonce: nonces[0], amount: 10, sure: true } },
    table: { up: dealer.cards[0], seats: seats.map(({ seat, hands }) => ({ seat, cards: hands[0].cards })) },
  };
}

/** Each copy of the piles with one card changed, or two that differ swapped. */
function* tampered(piles) {
  const positions = piles.flatMap((pile, p) => pile.map((_, c) => [p, c]));
  for (const [p, c] of positions) {
    for (const [q, d] of positions) {
      const copy = structuredClone(piles);
      if (copy[p][c] === copy[q][d]) copy[p][c] = copy[p][c] === "AS" ? "AH" : "AS";
      else [copy[p][c], copy[q][d]] = [copy[q][d], copy[p][c]];
      yield copy;
    }
  }
}

test("the worked secrets give their commits and seeds", () => {
  assert.notEqual(examples.seeding.length, 0);
  for (const { secret, commit, nonces, seed } of examples.seeding)
    assert.deepEqual([commitOf(secret), seedOf(secret, nonces)], [commit, seed]);
});

test("the worked seeds give their cards, past the end of a shoe too", () => {
  assert.ok(examples.shuffles.some(({ decks, first_cards: cards }) => cards.length > 52 * decks));
  for (const { seed, decks, first_cards: cards } of examples.shuffles)
    assert.deepEqual(shuffled(seed, decks, cards.length), cards);
});

test("each worked round follows from its shoe, and from no shoe with a card changed or moved", () => {
  const rounds = examples.rounds.filter(({ result }) => result);
  assert.notEqual(rounds.length, 0);
  for (const { name, cards, result } of rounds) {
    const seats = result.seats.map(({ hands }) => hands.map((hand) => hand.cards));
    assert.ok(dealsAs("in_turn", cards, seats, result.dealer.cards), name);
    for (const [shoe] of tampered([cards]))
      assert.ok(!dealsAs("in_turn", shoe, seats, result.dealer.cards), `${name}: ${shoe}`);
  }
});

test("the cards of a round with a resplit verify, and no card of it can be changed or moved", () => {
  const piles = ["4S QC 4D", "8D 9H", "8C QD", "8H 4H 6H"].map((pile) => pile.split(" "));
  const cardsFinding = ([dealer, ...hands]) => {
    const seats = [aSettledSeat(0, { hands: hands.map((cards) => aSettledHand(cards.join(" "))) })];
    const result = aResult({ seed: "00000000000000000000000000021291", dealer: { cards: dealer }, seats });
    return verify(result, IN_TURN, undefined).at(-1).finding;
  };
  assert.equal(cardsFinding(piles), "passed");
  for (const lie of tampered(piles)) assert.equal(cardsFinding(lie), "failed", lie.join(" | "));
});

test("each worked round at once follows from its piles, and from no piles with a drawn card changed", () => {
  assert.notEqual(options.at_once.length, 0);
  for (const { name, cards, result } of options.at_once) {
    const seats = result.seats.map(({ hands }) => hands.map((hand) => hand.cards));
    const dealer = result.dealer.cards;
    assert.equal(depthOf("at_once", seats, dealer), cards.length, name);
    assert.ok(dealsAs("at_once", cards, seats, dealer), name);
    const drawn = [...seats.flat(2), ...dealer];
    for (const [at, card] of cards.entries())
      assert.equal(dealsAs("at_once", cards.with(at, "KC"), seats, dealer), !drawn.includes(card), `${name}: ${card}`);
  }
});

/** The step for the cards of a round at once from the seed of zeros, whose dealing starts at seat 5. */
function cardsAtOnce([first, second, dealer], play = "at_once") {
  const settled = (seat, cards) => aSettledSeat(seat, { hands: [aSettledHand(cards.join(" "))] });
  const seats = [settled(5, first), settled(1, second)];
  const result = aResult({ seed: "0".repeat(32), dealer: { cards: dealer }, seats });
  return verify(result, { decks: 6, play }, undefined).at(-1);
}

const PILES = ["5D KD", "JD 7D KH", "6S TD 3S"].map((pile) => pile.split(" "));

test("a round at once verifies in the order that it was dealt, and shows its piles", () => {
  const { finding, values } = cardsAtOnce(PILES);
  assert.deepEqual([finding, values.piles], ["passed", "5D KD 9S\nJD 7D KH\n6S TD 3S"]);
});

test("a round at once fails with any card changed or moved", () => {
  for (const lie of tampered(PILES)) assert.equal(cardsAtOnce(lie).finding, "failed", lie.join(" | "));
});

test("a round fails when it was dealt at the other pace than the table's", () => {
  const inTurn = ["5D KD", "JD 7D", "6S TD 9S"].map((pile) => pile.split(" "));
  assert.deepEqual([cardsAtOnce(inTurn, "in_turn").finding, cardsAtOnce(inTurn).finding], ["passed", "failed"]);
  assert.equal(cardsAtOnce(PILES, "in_turn").finding, "failed");
});

test("a round at once fails when a seat or the dealer has less than the deal", () => {
  for (const place of PILES.keys())
    assert.equal(cardsAtOnce(PILES.with(place, PILES[place].slice(0, 1))).finding, "failed");
});

test("an honest round passes every step, and shows the values that were compared", () => {
  const { secret, commit, nonces, seed } = fairResult();
  const steps = verify(fairResult(), IN_TURN, seenAll());
  assert.deepEqual([findings(steps), overall(steps)], ["passed passed passed passed", "passed"]);
  assert.deepEqual(
    steps.map(({ values }) => values),
    [
      { secret, hashed: commit, commit },
      { mine: nonces[0], nonces: nonces.join(" ") },
      { computed: seed, seed },
      { decks: "6", cards: "4H 7S 9D TC KH JD TH" },
    ],
  );
});

const cardsOf = (result, i) => result.seats[i].hands[0].cards;
const reseed = (result, nonces) => Object.assign(result, { nonces, seed: seedOf(result.secret, nonces) });

const LIES = {
  "another secret": [(r) => (r.secret = OTHER_SECRET), "failed passed failed passed"],
  "another secret with a commit to match": [
    (r) => Object.assign(r, { secret: OTHER_SECRET, commit: commitOf(OTHER_SECRET) }),
    "failed passed failed passed",
  ],
  "a secret that is not hex": [(r) => (r.secret = "no hex"), "failed passed failed passed"],
  "my nonce replaced": [(r) => (r.nonces[0] = OTHER_NONCE), "passed failed failed passed"],
  "my nonce on another seat": [(r) => r.nonces.reverse(), "passed failed failed passed"],
  "Ben's nonce replaced": [(r) => (r.nonces[1] = OTHER_NONCE), "passed passed failed passed"],
  "a nonce that is not hex": [(r) => (r.nonces[1] = "no hex"), "passed passed failed passed"],
  "a nonce of no seat, with a seed to match": [
    (r) => reseed(r, [...r.nonces, OTHER_NONCE]),
    "passed passed failed failed",
  ],
  "a nonce left out, with a seed to match": [(r) => reseed(r, r.nonces.slice(0, 1)), "passed passed failed failed"],
  "another seed": [(r) => (r.seed = "0".repeat(32)), "passed passed failed failed"],
  "a seed that is not hex": [(r) => (r.seed = "no hex"), "passed passed failed failed"],
  "another hole card": [(r) => (r.dealer.cards[1] = "AS"), "passed passed passed failed"],
  "a card that the dealer made up": [(r) => r.dealer.cards.push("AS"), "passed passed passed failed"],
  "no hole card": [(r) => r.dealer.cards.pop(), "passed passed passed failed"],
  "my draw given to Ben": [(r) => cardsOf(r, 1).push(cardsOf(r, 0).pop()), "passed passed passed failed"],
  "my draw given to the dealer": [(r) => r.dealer.cards.push(cardsOf(r, 0).pop()), "passed passed passed failed"],
  "my draw left out": [(r) => cardsOf(r, 0).pop(), "passed passed passed failed"],
  "a hand that no split made": [(r) => r.seats[1].hands.push(aSettledHand("AS AH")), "passed passed passed failed"],
  "a seat with no hand": [(r) => r.seats[1].hands.pop(), "passed passed passed failed"],
  "Ben's seat left out": [(r) => r.seats.pop(), "passed passed failed failed"],
  "my hand on a seat that was empty": [(r) => (r.seats[0].seat = 3), "passed unknown passed failed"],
};

for (const [lie, [tell, expected]] of Object.entries(LIES)) {
  test(`a result fails with ${lie}`, () => {
    const result = fairResult();
    tell(result);
    const steps = verify(result, IN_TURN, seenAll());
    assert.deepEqual([findings(steps), overall(steps)], [expected, "failed"]);
  });
}

test("a result fails when it was dealt from another number of decks than the table's", () => {
  assert.equal(findings(verify(fairResult(), { ...IN_TURN, decks: 8 }, seenAll())), "passed passed passed failed");
});

const SIGHTINGS = {
  "another commit before the bets": [(s) => (s.commit = commitOf(OTHER_SECRET)), "failed passed passed passed"],
  "another nonce of mine taken": [(s) => (s.nonces[2].nonce = OTHER_NONCE), "passed failed passed passed"],
  "another nonce taken on my second seat": [
    (s) => (s.nonces[5] = { nonce: OTHER_NONCE, amount: 10, sure: true }),
    "passed failed passed passed",
  ],
  "another up card": [(s) => (s.table.up = "AS"), "passed passed passed failed"],
  "another card on Ben's seat": [(s) => (s.table.seats[1].cards[0] = "AS"), "passed passed passed failed"],
  "one of my cards twice": [(s) => s.table.seats[0].cards.push("4H"), "passed passed passed failed"],
};

for (const [sight, [see, expected]] of Object.entries(SIGHTINGS)) {
  test(`a result that adds up fails if the tab saw ${sight}`, () => {
    const seen = seenAll();
    see(seen);
    assert.equal(findings(verify(fairResult(), IN_TURN, seen)), expected);
  });
}

test("a tab that saw nothing cannot pass a round, but can fail one", () => {
  const honest = verify(fairResult(), IN_TURN, undefined);
  assert.deepEqual([findings(honest), overall(honest)], ["unknown unknown passed passed", "unknown"]);
  const crooked = verify({ ...fairResult(), commit: commitOf(OTHER_SECRET) }, IN_TURN, undefined);
  assert.deepEqual([findings(crooked), overall(crooked)], ["failed unknown passed passed", "failed"]);
});

test("a nonce that another tab may have replaced passes if it was used, and accuses nobody if not", () => {
  const seen = seenAll();
  seen.nonces[2].sure = false;
  assert.equal(findings(verify(fairResult(), IN_TURN, seen)), "passed passed passed passed");
  seen.nonces[2].nonce = OTHER_NONCE;
  assert.equal(findings(verify(fairResult(), IN_TURN, seen)), "passed unknown passed passed");
});
