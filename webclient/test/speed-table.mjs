import { aHand, aSeat, aState, ME } from "./builders";

const ALLOWED = { allowed: true };
const MOVES = { hit: ALLOWED, stand: ALLOWED, double: ALLOWED, split: { allowed: false, reason: "not_a_pair" } };

/**
 * A round in play at once against a six. Each seat is written as "ada 5H 4D 9", its player, cards and total,
 * with a full stop after a hand that is done. A decision's number is the seat's hundred and its count of cards.
 */
export function atOnce(...written) {
  const seats = written.map((words, seat) => {
    const [player, ...cards] = words.split(" ");
    const total = cards.pop();
    const done = total.endsWith(".");
    const hands = [aHand(cards.join(" "), { total: Number(total), done })];
    return aSeat(seat, { player, name: player, bet: 10, hands, deciding: !done });
  });
  const decisions = seats
    .filter(({ player, deciding }) => player === ME && deciding)
    .map(({ seat, hands }) => ({ seat, hand: 0, decision: 100 * seat + hands[0].cards.length, moves: MOVES }));
  const you = { balance: 990, decisions: decisions.length > 0 ? decisions : undefined };
  return aState({ phase: "playing", dealer: { cards: ["6C"], total: 6 }, seats, you });
}
