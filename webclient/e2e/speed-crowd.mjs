import { SCREENS } from "./browser.mjs";
import { stagesOf } from "./crowd.mjs";
import { Neighbour } from "./neighbour.mjs";
import { codeOf } from "./server.mjs";

/** The usual screens, and what Safari leaves of a small iPhone. */
export const SPEED_SCREENS = { ...SCREENS, short: { width: 375, height: 548 } };

const SPEED = { rules: "classic", name: "Speed", house: { play: "at_once", side_bets: true, jackpot: true } };

/** Seats 1 to 7: who sits there unless the page does, their stakes, their pile of cards and their moves. */
const SEATS = [
  { name: "Ada", bet: 50, pile: "8H 8S 3D TC KH", moves: ["split", "double", "stand"] },
  { name: "Ben", bet: 20, pair: 10, trio: 10, pile: "AH KD", moves: [] },
  { name: "Maximiliana Wolfhard", bet: 100, pile: "TS 6C 9D", moves: ["hit"] },
  { pile: "9H 9D" },
  { name: "Noor", bet: 200, trio: 20, pile: "5C 4C 2H 8D", moves: ["hit", "hit", "stand"] },
  { name: "Kenji", bet: 10, pile: "QS JH", moves: ["stand"] },
  { name: "Priya", bet: 30, pair: 10, pile: "TD 7S", moves: ["stand"] },
];
const BUTTONS = { hit: "Hit", stand: "Stand" };
const DEALER = "6C TH 2S";

/** The top of a shoe that is dealt round into these piles. */
function shoeOf(piles) {
  const cards = piles.map((pile) => pile.split(" "));
  return [0, 1, 2, 3, 4].flatMap((depth) => cards.map((pile) => pile[depth] ?? "2D")).join(" ");
}

async function seatNeighbour(server, code, seat) {
  const { name, bet, moves, ...sides } = SEATS[seat];
  const neighbour = await Neighbour.arrive(server, code, name);
  const { round } = neighbour.state;
  neighbour.send({ type: "sit", seat }, { type: "bet", round, seat, amount: bet });
  for (const kind of ["pair", "trio"].filter((kind) => sides[kind]))
    neighbour.send({ type: "side_bet", round, seat, kind, amount: sides[kind] });
  return Object.assign(neighbour, { seat, moves });
}

/** Plays a round at a full speed table, on one to three seats, and calls `look` as `crowdedRound` does. */
export async function speedRound({ server, arrive }, look, { seats, alongside, ...options }) {
  const url = await server.table(SPEED);
  const me = await arrive(url, { screen: "desktop", ...options });
  const stage = stagesOf(me, look, SPEED_SCREENS, await alongside?.(url));
  const theirs = [0, 1, 2, ...[4, 5, 6].slice(seats - 1)];
  const neighbours = await Promise.all(theirs.map((seat) => seatNeighbour(server, codeOf(url), seat)));
  await me.sit(...[6, 5, 4].slice(-seats));
  await me.tap("Bet 50", "Seat 4, Pair", "Seat 4, Trio", ...(seats > 1 ? ["Same on all"] : []));
  await me.balance(1000 - 70 * seats);
  await stage("betting");

  await server.stack(shoeOf([...SEATS.map(({ pile }) => pile), DEALER]));
  for (const neighbour of neighbours) neighbour.send({ type: "deal", round: neighbour.state.round });
  await me.sees(".clock", /s/);
  await stage("clock");
  await me.tap("Deal");
  await me.sees(".status.my-turn", /Your turn/);
  await stage("dealt");

  const last = neighbours.at(-1);
  await Promise.all(neighbours.slice(0, -1).map((neighbour) => neighbour.play(...neighbour.moves)));
  await me.tap("Stand", ...SEATS.slice(4, 3 + seats).flatMap(({ moves }) => moves.map((move) => BUTTONS[move])));
  await me.sees(".status p", "Still deciding: Priya");
  await stage("waiting");
  await last.play(...last.moves);
  await me.sees(".settlement h2", /You/);
  await stage("settlement");

  const round = await last.until(({ phase, round }) => phase === "betting" && round);
  last.send({ type: "bet", round, seat: last.seat, amount: 30 }, { type: "deal", round });
  await me.sees(".clock", /s/);
  await stage("next");
  for (const neighbour of neighbours) neighbour.leave();
}
