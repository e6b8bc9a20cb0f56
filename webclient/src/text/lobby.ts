import type { Rules, Table } from "../wire.gen";
import { chips, count } from "./words";

export const lobby = {
  lobby: {
    tagline: "Pull up a seat with your friends. Play money, no account.",
    playNow: "Play now",
    playAlone: "Play alone",
    newTable: "New table",
    join: "Join by code",
    code: "Table code",
    enter: "Join",
    noCode: "That has no table’s code. A table shows its code under its name.",
    tables: "Tables",
    people: (n: number): string => (n === 0 ? "Nobody seated" : `${count(n, "person", "people")} playing`),
    vacancy: ({ paused, locked, free_seats: free, bots }: Table): string => {
      if (paused || locked) return paused ? "Paused" : "Locked";
      return free > 0 ? count(free, "free seat", "free seats") : bots ? "A bot will make room" : "Full";
    },
    terms: (rules: Rules): string =>
      `Bets ${chips(rules.min_bet)}–${chips(rules.max_bet)} · Pays ${rules.blackjack_pays}`,
    footer: "Chips are play money: nothing to deposit, nothing to cash out.",
    soloName: "Your own table",
    hostTablesOnly: "Only the host opens tables at this party.",
  },
};
