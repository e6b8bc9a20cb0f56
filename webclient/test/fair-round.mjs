import examples from "../../table/testdata/examples.json" with { type: "json" };
import { aResult, aSettledHand, aSettledSeat } from "./builders";

export { examples };

export const IN_TURN = { decks: 6, play: "in_turn" };

const [{ secret, commit, nonces, seed }] = examples.seeding;

/** An honest round of six decks from the worked seed, with the player on seat 2 and Ben on seat 5. */
export function fairResult() {
  return aResult({
    secret,
    commit,
    nonces: [...nonces],
    seed,
    bets: [10, 10],
    dealer: { cards: ["9D", "JD"] },
    seats: [
      aSettledSeat(2, { hands: [aSettledHand("4H TC TH")] }),
      aSettledSeat(5, { player: "ben", hands: [aSettledHand("7S KH")] }),
    ],
  });
}

/** Each step's finding, in the order commit, nonce, seed, cards. */
export const findings = (steps) => steps.map(({ finding }) => finding).join(" ");
