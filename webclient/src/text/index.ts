import { type Rules, STARTING_CHIPS } from "../wire.gen";
import { betting } from "./betting";
import { felt } from "./felt";
import { help } from "./help";
import { lobby } from "./lobby";
import { party } from "./party";
import { people } from "./people";
import { playing } from "./playing";
import { study } from "./study";
import { tournament } from "./tournament";
import { card, chips, LATE_SURRENDER, OUTCOMES, SIDE_HITS, SIDE_NAMES, seat, signed } from "./words";

const REASONS: Record<string, string> = {
  not_enough_chips: "not enough chips",
  over_limit: "over the table limit",
  must_draw: "total too low",
  not_two_cards: "first two cards only",
  no_double_after_split: "not after a split",
  split_ace: "split aces get one card",
  not_a_pair: "not a pair",
  split_limit: "no more splits",
  not_your_turn: "not your turn",
  not_first_move: "first move only",
  dealing: "dealing",
  soon: "in a moment",
  played: "hand played",
  next_round: "you play next round",
};

const RULE_SETS: Record<string, string> = { jackpot: "Jackpot", classic: "Classic" };

export const text = {
  app: "Blackjack",
  title: (table: string, myTurn: boolean): string => `${myTurn ? "▶ Your turn · " : ""}${table} · Blackjack`,
  chips,
  signed,
  seat,
  card,
  holeCard: "face-down card",
  outcomes: OUTCOMES,
  sideNames: SIDE_NAMES,
  sideHits: SIDE_HITS,
  ruleSet: (name: string): string => `${RULE_SETS[name] ?? name} rules`,
  reason: (code: string, rules?: Rules): string =>
    code === "no_double_on_total" && rules
      ? `(hard ${rules.double_on.replace("-", "–")} only)`
      : `(${REASONS[code] ?? "not allowed"})`,
  unreachable: "The server does not answer. Check that it is running and that you are on its network.",
  partMissing: "This did not load. The connection may have dropped, or the server may have been updated.",
  close: "Close",
  dealer: "Dealer",
  you: "You",
  balance: "Chips",
  balanceOf: (n: number): string => `You have ${chips(n)} chips`,
  seconds: (n: number): string => `${n} s`,

  connection: {
    connecting: "Finding the table…",
    lost: "Connection lost. Reconnecting…",
    noTable: "There is no table with that code",
    noTableHint: "Check the link or code, or pick a table in the lobby.",
    blocked:
      "The server answers, but no live connection opens. Try turning off a VPN, proxy or data saver, or use another browser or network.",
    full: "The server is full. You get in as soon as there is room.",
    closed: "This table has closed",
    kicked: "The host has sent you from this table",
    kickedHint: "Any hand of yours is played out and paid. Your chips stay yours.",
    toLobby: "Go to the lobby",
    forgetful: `Cookies are blocked, so your chips start from ${STARTING_CHIPS} after a reload.`,
  },
  header: {
    lobby: "Lobby",
    backToTable: "Back to the table",
    backTo: {
      "/me": "Back to my record",
      "/host": "Back to the console",
      "/train": "Back to Train",
      "/tournament": "Back to the tournament",
    },
    menu: "Menu",
    help: "Help",
    mute: "Mute",
    unmute: "Sound on",
    code: (code: string): string => `Code ${code}`,
  },
  help,
  ...lobby,
  ...felt,
  ...betting,
  ...playing,
  ...people,
  ...study,
  ...party,
  tournament,
  night: {
    chips: "Night chips",
    over: "That was the last hand. The podium is next",
    tooPoor: (least: number): string => `You have too few chips to bet ${chips(least)}`,
  },
  house: { keys: { surrender: LATE_SURRENDER } },
};
