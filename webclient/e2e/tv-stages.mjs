// Brings a TV to each of its stages. Nothing here reads its words, so it may be in any language.
import { Neighbour } from "./neighbour.mjs";
import { NightGuest } from "./night-guest.mjs";
import { codeOf } from "./server.mjs";
import { until } from "./webdriver.mjs";

const NAMES = ["Ada", "Maximiliana Wolfhard", "عبد الرحمن بن خلدون", "Chloé", "美咲", "Noor", "Priya"];
const GUESTS = [...NAMES, "Ben", "Finn", "Grace", "Kwame", "Oskar"];
const HOUSE = { play: "at_once", side_bets: true, jackpot: true };

/** What the seven seats and the dealer are dealt: a pair to split, a blackjack, two side bets that hit, and a bust. */
const PILES = ["8H 8S 3D TC", "AH KD", "6S 6H", "TS 6D 9D", "5C 4C", "QS JH", "TD 7S", "6C TH 2S"];
const MOVES = [["split", "stand", "stand"], [], ["stand"], ["hit"], ["stand"], ["stand"], ["stand"]];

async function gate({ server, open, look, run }) {
  await server.act("PUT /password", { secret: "sesame" });
  await open("/tv");
  await look("gate", ".doorway form");
  await run(() => document.querySelector(".doorway form").requestSubmit());
  await look("toast", ".toast p");
}

async function table({ server, open, look, keep }) {
  const code = codeOf(await server.table({ rules: "classic", name: "Friday night", house: HOUSE }));
  await open("/tv");
  await look("lobby", ".table-card");
  const players = [];
  for (const [seat, name] of NAMES.entries()) {
    const player = keep(await Neighbour.arrive(server, code, name));
    const { round } = player.state;
    player.send({ type: "sit", seat }, { type: "bet", round, seat, amount: 50 });
    player.send(...["pair", "trio"].map((kind) => ({ type: "side_bet", round, seat, kind, amount: 10 })));
    players.push(player);
  }
  await open(`/tv/${code}`);
  await look("betting", ".seat:last-child .side-bets");
  const piles = PILES.map((pile) => pile.split(" "));
  await server.stack([0, 1, 2, 3].flatMap((depth) => piles.map((pile) => pile[depth] ?? "2D")).join(" "));
  for (const player of players) player.send({ type: "deal", round: player.state.round });
  await look("fanfare", ".moment");
  await Promise.all(players.slice(0, -1).map((player, seat) => player.play(...MOVES[seat])));
  await look("playing", ".hands.split");
  await players.at(-1).play(...MOVES.at(-1));
  await look("result", ".stake.lost");
  players[0].send({ type: "chat", text: "Good luck, everyone, and mind the cat!" });
  await look("chat", ".bubble p");
}

async function party({ server, open, look, keep }) {
  const { code } = await server.asNewcomer("POST /tables", { rules: "classic", name: "Friday night", listed: true });
  for (const [seat, name] of NAMES.entries())
    keep(await Neighbour.arrive(server, code, name)).send({ type: "sit", seat });
  await open("/tv");
  await look("party", ".studio .arc .emblem");
}

async function night({ server, open, look, keep }) {
  await server.act("POST /night", { name: "Ada’s birthday" });
  await open("/tv");
  await look("night-empty", ".studio.empty img.qr");
  await server.act("PUT /wifi", { name: "Ada at home", password: "cards and cake" });
  const winners = new Set();
  for (const [i, name] of GUESTS.entries()) {
    const wager = () => ({ bet: 20 + 10 * i, pair: 10 });
    const guest = keep(await NightGuest.arrive(server, name, { think: () => 1000, wager }));
    guest.on("result", ({ seats }) => {
      if (seats.some(({ player, hands }) => player === guest.player && hands[0].net > 10)) winners.add(name);
    });
  }
  await look("night", ".leaderboard .place-1");
  await server.act("PATCH /night", { line: "Pizza is in the kitchen." });
  await look("night-line", ".flash-line");
  await server.act("PATCH /night", { line: "" });
  // There are honours only if someone beyond the podium has won a round.
  await until("winners", () => winners.size > GUESTS.length / 2);
  await server.act("PATCH /night", { status: "closing" });
  await look("night-closing", ".last-hands");
  await server.act("PATCH /night", { status: "finished" });
  await look("night-podium", ".ceremony.done .honours");
  await server.act("POST /night/raffle");
  await look("night-raffle", ".flash-raffle");
}

/** One entrant never bets, so the stage lasts as long as its clock. */
function tournament(stage, bots, shown) {
  return async ({ server, open, look }) => {
    await server.act("POST /tournament", {});
    await server.act("PATCH /tournament", { bots });
    await server.asNewcomer("PUT /tournament/entry", { name: "Ada" });
    await open("/tv");
    await look(`${stage}-entries`, ".entrants li");
    await server.act("PATCH /tournament", { status: "running" });
    await look(stage, shown);
  };
}

/**
 * Each takes a fresh `server`, `open(path)`, `run(script)`, `look(stage, selector)` for once the selector matches,
 * and `keep(player)` for whoever must leave at the end.
 */
export const TV_STORIES = {
  gate,
  table,
  party,
  night,
  heats: tournament("heats", 11, ".heats .standings"),
  final: tournament("final", 5, ".tv.heat .standings"),
};
