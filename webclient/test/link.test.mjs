import assert from "node:assert/strict";
import { test } from "node:test";
import { at } from "../src/base";
import { rulingName, shoeName } from "../src/game/ruling";
import { dealOf } from "../src/study/deal";
import { replayPath } from "../src/study/link";
import { dealLinkedIn } from "../src/study/link-reading";
import { houseIn } from "../src/study/pasted";
import { aResult, aSettledSeat } from "./builders";
import { catalogues, readIn } from "./reader.mjs";

const SEED = "0".repeat(32);
const SPEED = { rules: "classic", house: { jackpot: "true", play: "at_once", side_bets: "true" } };

const lost = (kind, stake) => ({ kind, stake, returned: 0, net: -stake });

test("a link carries the pace and every seat's side bets, also through mail", () => {
  const seats = [
    aSettledSeat(5, { player: "ada", side_bets: [lost("pair", 10), lost("trio", 20)] }),
    aSettledSeat(1, { player: "ben", side_bets: [lost("trio", 50)] }),
  ];
  const result = aResult({ seed: SEED, bets: [20, 50], moves: ["stand", "hit"], seats });
  const deal = dealOf(SPEED, { result }, "ada");
  assert.deepEqual(deal.side, ["5:pair:10", "5:trio:20", "1:trio:50"]);
  const link = `http://party.test${replayPath(deal)}`;
  const mailed = `See (${link.replaceAll("&", "&amp;").replace(/.{30}/g, "$&\n> ")}), what luck!`;
  for (const pasted of [link, mailed]) assert.deepEqual(dealLinkedIn(pasted), deal);
});

test("a link carries the cards that were gone, and local rules", () => {
  const ruling = { rules: "classic", house: { cut: "75", double_on: "9-11" } };
  const seats = [aSettledSeat(3, { player: "ada" })];
  const result = aResult({ seed: SEED, gone: "012".repeat(17).concat("0"), bets: [10], moves: ["stand"], seats });
  const linked = dealLinkedIn(
    `Look: http://party.test${replayPath(dealOf(ruling, { result }, "ada"))}.`.replace(/.{40}/g, "$&\n"),
  );
  assert.deepEqual([linked.gone, linked.house], [result.gone, ruling.house]);
});

test("a round with no side bets has none in its link", () => {
  const link = at(`/replay?rules=classic&seed=${SEED}&bets=10&seats=3&mine=3&moves=stand`);
  const result = aResult({ seed: SEED, bets: [10], moves: ["stand"], seats: [aSettledSeat(3, { player: "ada" })] });
  assert.equal(replayPath(dealOf({ rules: "classic" }, { result }, "ada")), link);
  assert.equal(replayPath(dealLinkedIn(link)), link);
});

test("what a settlement card says beside its seed is read back, in every language", (t) => {
  t.after(() => readIn("en"));
  for (const tag of catalogues.keys()) {
    readIn(tag);
    for (const house of [
      {},
      { play: "at_once" },
      ...[..."12345678"].flatMap((decks) => [{ decks }, { decks, play: "at_once" }]),
    ])
      assert.deepEqual(houseIn(`Seed ${SEED} ${shoeName(house.decks, house.play)}`), house, tag);
  }
});

test("so are the house rules of a CSV's row", () => {
  const row = `2026-06-20T21:40:00Z,CF4K,3,classic,4,4D 2C,6,2S TD 9C,21,lose,10,0,-10,990,${SEED},false,blackjack_pays=6:5 cut=75 decks=2 double_on=9-11,,false`;
  assert.deepEqual(houseIn(row), { blackjack_pays: "6:5", cut: "75", decks: "2", double_on: "9-11" });
});

test("a speed table's rules are named in words, the pace first", () => {
  assert.equal(rulingName(SPEED), "Classic rules, all at once, side bets, with the pot");
});
