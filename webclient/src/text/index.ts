// Every word that the client shows or speaks. A translation is another folder like this one.
import type { Hand, Scene } from "../game/scene";
import { type Outcome, type Result, type Rules, STARTING_CHIPS, type Table } from "../wire.gen";
import { help } from "./help";
import { party } from "./party";
import { study } from "./study";
import { house, tournament } from "./tournament";
import { card, cards, chips, count, rate, seat, signed } from "./words";

const OUTCOMES: Record<Outcome, string> = {
  blackjack: "Blackjack",
  win: "Win",
  push: "Push",
  lose: "Lose",
  bust: "Bust",
  surrender: "Surrender",
};

function spokenTotal({ total = 0, soft, blackjack }: Hand): string {
  if (blackjack) return "blackjack";
  if (total > 21) return `${total}, bust`;
  return soft ? `${total - 10} or ${total}` : `${total}`;
}

const REASONS: Record<string, string> = {
  not_enough_chips: "not enough chips",
  over_limit: "over the table limit",
  must_draw: "total too low",
  not_two_cards: "first two cards only",
  no_double_after_split: "not after a split",
  not_a_pair: "not a pair",
  split_limit: "no more splits",
  not_your_turn: "not your turn",
  not_first_move: "first move only",
  dealing: "dealing",
  next_round: "you play next round",
};

const RULE_SETS: Record<string, { name: string; blurb: string }> = {
  jackpot: { name: "Jackpot", blurb: "Our house game, with a growing pot and a few twists." },
  classic: { name: "Classic", blurb: "Blackjack as the casinos deal it." },
};

export const text = {
  app: "Blackjack",
  title: (table: string, myTurn: boolean): string => `${myTurn ? "▶ Your turn · " : ""}${table} · Blackjack`,
  chips,
  signed,
  seat,
  card,
  holeCard: "face-down card",
  outcomes: OUTCOMES,
  ruleSets: RULE_SETS,
  ruleSet: (name: string): string => `${RULE_SETS[name]?.name ?? name} rules`,
  reason: (code: string): string => `(${REASONS[code] ?? "not allowed"})`,
  unreachable: "The server does not answer. Check that it is running and that you are on its network.",
  close: "Close",
  dealer: "Dealer",
  you: "You",
  balance: "Chips",
  balanceOf: (n: number): string => `You have ${chips(n)} chips`,
  seconds: (n: number): string => `${n} s`,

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
  newTable: {
    name: "Name (optional)",
    rules: "Rules",
    listed: "List it in the lobby",
    listedHint: "Otherwise only people with its link or code can find it.",
    create: "Open the table",
  },

  connection: {
    connecting: "Finding the table…",
    lost: "Connection lost. Reconnecting…",
    noTable: "There is no table with that code",
    noTableHint: "Check the link or code, or pick a table in the lobby.",
    blocked:
      "The server answers, but no live connection opens. Try turning off a VPN, proxy or data saver, or use another browser or network.",
    closed: "This table has closed",
    kicked: "The host has sent you from this table",
    kickedHint: "Any hand of yours is played out and paid. Your chips stay yours.",
    toLobby: "Go to the lobby",
    forgetful: `Cookies are blocked, so your chips start from ${STARTING_CHIPS} after a reload.`,
  },
  header: {
    lobby: "Lobby",
    backToTable: "Back to the table",
    backTo: { "/me": "Back to my record", "/host": "Back to the console" },
    menu: "Menu",
    help: "Help",
    mute: "Mute",
    unmute: "Sound on",
    code: (code: string): string => `Code ${code}`,
  },
  felt: {
    pays: (rules: Rules): string => `Blackjack pays ${rate(rules)}`,
    dealerRule: (rules: Rules): string => (rules.hit_soft_17 ? "Dealer hits soft 17" : "Dealer stands on all 17s"),
    band: (rules: Rules): string => `Insurance pays 2 to 1 · Bets ${chips(rules.min_bet)}–${chips(rules.max_bet)}`,
    limits: (rules: Rules): string => `${chips(rules.min_bet)}–${chips(rules.max_bet)}`,
    bets: "Bets",
    others: "Other players",
    mine: "Your seats",
  },
  jackpot: {
    name: "Jackpot",
    how: "A♠ J♠ wins it",
    won: (name: string, n: number): string => `${name} wins ${chips(n)}`,
  },
  moment: { blackjack: "Blackjack!", jackpot: "Jackpot!" },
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
  status: {
    watching: "You are watching",
    full: "The table is full, so you are watching",
    bet: "Tap chips to bet",
    pressDeal: "Press Deal when you are ready",
    tooPoor: (least: number): string => `Bets start at ${chips(least)} here. Try another table`,
    skipped: "This round was dealt without you",
    betNow: "Bet now: the cards are coming",
    sittingOut: "Sitting out. Bet to come back in",
    waitingFor: (names: string[]): string =>
      `Waiting for ${names.length > 1 ? `${names.length} players` : (names[0] ?? "the deal")}`,
    dealing: "Dealing",
    dealer: "Dealer’s turn",
    yourTurn: "Your turn",
    insure: "Insure against a dealer blackjack?",
    othersInsure: "Waiting for insurance",
    timedOut: "Time ran out, so the table plays for you",
    playing: (name: string): string => `${name} is playing`,
    queued: (move: string): string => `${move} is queued`,
    cancel: "Cancel",
    canQueue: "tap a move to queue it",
  },
  betting: {
    chip: (n: number): string => `Bet ${n}`,
    undo: "Undo",
    clear: "Clear",
    repeat: "Repeat",
    sameOnAll: "Same on all",
    deal: "Deal",
    ready: "Ready",
    reset: `Reset to ${STARTING_CHIPS}`,
  },
  moves: { hit: "Hit", stand: "Stand", double: "Double", split: "Split", surrender: "Surrender" },
  insurance: {
    amount: "Insurance amount",
    terms: (n: number): string => `· ${chips(n)} chips · pays 2 to 1`,
    yes: (n: number): string => `Yes, insure ${chips(n)}`,
    no: "No insurance",
  },
  receipt: {
    name: "Settlement",
    headline: (net: number): string =>
      net > 0 ? `You win ${chips(net)}` : net < 0 ? `You lose ${chips(-net)}` : "You break even",
    against: ({ dealer: { total = 0 }, dealer_blackjack }: Result): string =>
      total > 21 ? `Dealer busts with ${total}` : `Dealer has ${dealer_blackjack ? "blackjack" : total}`,
    hand: "Hand",
    stake: "Stake",
    returned: "Returned",
    net: "Net",
    insurance: "Insurance",
    seed: "Seed",
    timedOut: "Time ran out, so the table finished your hand.",
    defaults: "Time ran out or you left, so the table finished your hand.",
    again: (n: number): string => `Bet ${chips(n)} again`,
    goOn: "New bet",
    done: "Continue",
  },
  spoken: {
    myHand: (number: number, hand: Hand): string =>
      `Your seat ${number + 1}: ${cards(hand.cards)}: ${spokenTotal(hand)}`,
    otherHand: (name: string, hand: Hand): string => `${name} has ${spokenTotal(hand)}`,
    dealer: (dealer: Scene["dealer"]): string => `Dealer: ${cards(dealer.cards)}: ${dealer.total}`,
    outcome: (number: number, outcome: Outcome): string => `${seat(number)}: ${OUTCOMES[outcome]}`,
    yourTurn: (number: number, hand: Hand): string => `Your turn on seat ${number + 1}, with ${spokenTotal(hand)}`,
  },
  menu: {
    name: "Your name",
    save: "Save",
    saved: "Name saved.",
    copy: "Copy",
    copied: "Copied.",
    sitOut: "Sit out",
    sitIn: "Come back in",
    leave: "Leave the table",
    leaveInPlay: ({ min_stand: least }: Rules): string =>
      least > 0 ? `your hands draw to ${least}, then stand` : "your hands stand",
    coach: "Coach and hints",
    speed: "Dealing speed",
    speeds: { relaxed: "Relaxed", normal: "Normal", fast: "Fast", instant: "Instant" },
    sound: "Sound and vibration",
    keys: "Keyboard shortcuts",
  },
  help,
  ...study,
  ...party,
  tournament,
  house,
};
