import type { Rules } from "../wire.gen";
import { chips, rate, seat } from "./words";

export const felt = {
  felt: {
    pays: (rules: Rules): string => `Blackjack pays ${rate(rules)}`,
    dealerRule: (rules: Rules): string => (rules.hit_soft_17 ? "Dealer hits soft 17" : "Dealer stands on all 17s"),
    band: (rules: Rules): string => `Insurance pays 2 to 1 · Bets ${chips(rules.min_bet)}–${chips(rules.max_bet)}`,
    limits: (rules: Rules): string => `${chips(rules.min_bet)}–${chips(rules.max_bet)}`,
    bets: "Bets",
    others: "Other players",
    mine: "Your seats",
  },
  seats: {
    sit: "Sit",
    sitAt: (number: number): string => `Sit at seat ${number + 1}`,
    take: "Take a seat",
    add: "Add seat",
    leave: (number: number): string => `Leave seat ${number + 1}`,
    circle: (number: number, bet: number): string => `${seat(number)}, bet ${chips(bet)}`,
    empty: "Bet",
    even: "Even",
    insured: (n: number): string => `Insured for ${chips(n)}`,
    stake: (n: number): string => `Bet ${chips(n)}`,
    rename: (name: string): string => `${name}: change your name`,
    playingAs: "Playing as",
    away: "Away",
    sittingOut: "Sitting out",
    leaving: "Leaving",
    ready: "Ready",
    insuring: "Deciding",
    aside: "Studying",
    nextRound: "Next round",
  },
  tv: {
    title: "Big screen",
    scan: "Scan the code with your phone’s camera to play",
    tonight: "Tonight",
    empty: "Scan to take a seat",
    bets: "Place your bets",
    turn: (name: string): string => `${name} to play`,
    tapForSound: "Click or press a key for sound",
  },
};
