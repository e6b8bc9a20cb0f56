// Every word that the client shows or speaks. A translation is another object of this shape.
import type { Hand, Scene } from "./game/scene";
import { type Outcome, type Refusal, type Rules, SEATS_PER_PLAYER, STARTING_CHIPS } from "./wire.gen";

const chips = (n: number): string => n.toLocaleString("en");
const signed = (n: number): string => (n > 0 ? `+${chips(n)}` : n < 0 ? `−${chips(-n)}` : "0");
const count = (n: number, one: string, many: string): string => `${n} ${n === 1 ? one : many}`;
const seat = (number: number): string => `Seat ${number + 1}`;
const rate = (rules: Rules): string => rules.blackjack_pays.replace(":", " to ");

const RANKS: Record<string, string> = { A: "ace", T: "10", J: "jack", Q: "queen", K: "king" };
const SUITS: Record<string, string> = { S: "spades", H: "hearts", D: "diamonds", C: "clubs" };
const card = ([rank = "", suit = ""]: string): string => `${RANKS[rank] ?? rank} of ${SUITS[suit]}`;
const cards = (list: string[]): string => list.map(card).join(", ");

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

/** For codes not listed, the server's own sentence has the detail. */
const REFUSALS: Record<string, string> = {
  seat_taken: "Someone else has that seat.",
  too_many_seats: `You can play up to ${SEATS_PER_PLAYER} seats at a table.`,
  bets_closed: "The cards are out. Bets open again after this round.",
  wrong_round: "That came too late: the table has moved on.",
  stale_decision: "That move came too late: the table has moved on.",
  not_your_turn: "It is not your turn.",
  unknown_table: "There is no table with that code.",
};

const REASONS: Record<string, string> = {
  not_enough_chips: "not enough chips",
  over_limit: "over the table limit",
  must_draw: "total too low",
  not_two_cards: "first two cards only",
  no_double_after_split: "not after a split",
  not_a_pair: "not a pair",
  split_limit: "no more splits",
  not_your_turn: "not your turn",
  next_round: "you play next round",
};

const PEEKS: Record<Rules["peek"], string> = {
  ace_ten: "The dealer checks for blackjack under an ace or a ten-value, before anyone plays.",
  ace: "The dealer checks for blackjack under an ace only. One found later under a ten-value also takes doubled and split stakes.",
  none: "The dealer never checks for blackjack. One found at the end also takes doubled and split stakes.",
};

function tableRules(rules: Rules): string[] {
  return [
    `${count(rules.decks, "deck", "decks")}, shuffled afresh for every round.`,
    `Bets from ${chips(rules.min_bet)} to ${chips(rules.max_bet)}. Blackjack pays ${rate(rules)}, any other win 1 to 1.`,
    `The dealer draws to 16 and ${rules.hit_soft_17 ? "to a soft 17" : "stands on every 17"}.`,
    PEEKS[rules.peek],
    rules.min_stand > 0 && `You cannot stand under ${rules.min_stand}.`,
    `Double on any two cards${rules.double_after_split ? ", also after a split" : ", but not after a split"}.`,
    rules.doubled_aces_low && "When you double, an ace among your two cards counts only 1.",
    `Split into up to ${rules.max_hands} hands a seat. Split aces get one card each, and 21 after a split is not a blackjack.`,
    `Insurance costs ${rules.partial_insurance ? "any amount up to half" : "half"} your bet and pays 2 to 1.`,
    rules.surrender
      ? "Surrender your first two cards for half your bet back, unless the dealer has blackjack."
      : "No surrender.",
    rules.jackpot &&
      "A blackjack of the ace and jack of spades wins the jackpot. The house adds 1 to it for each seat dealt in, so it costs you nothing.",
  ].filter((line) => line !== false);
}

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
  refusal: (refusal: Refusal): string => REFUSALS[refusal.code] ?? refusal.message,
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
    tables: "Tables",
    people: (n: number): string => (n === 0 ? "Nobody seated" : `${count(n, "person", "people")} playing`),
    freeSeats: (n: number): string => (n === 0 ? "Full" : count(n, "free seat", "free seats")),
    terms: (rules: Rules): string =>
      `Bets ${chips(rules.min_bet)}–${chips(rules.max_bet)} · Pays ${rules.blackjack_pays}`,
    footer: "Chips are play money: nothing to deposit, nothing to cash out.",
    soloName: "Your own table",
  },
  newTable: {
    name: "Name (optional)",
    rules: "Rules",
    jackpot: "Play for the jackpot",
    listed: "List it in the lobby",
    listedHint: "Otherwise only people with its link or code can find it.",
    create: "Open the table",
  },

  link: {
    connecting: "Finding the table…",
    lost: "Connection lost. Reconnecting…",
    noTable: "There is no table with that code",
    noTableHint: "Check the link or code, or pick a table in the lobby.",
    toLobby: "Go to the lobby",
    paused: "Paused: the server cannot save just now. Your chips are safe.",
    forgetful: `Cookies are blocked, so your chips start from ${STARTING_CHIPS} after a reload.`,
  },
  header: {
    lobby: "Lobby",
    menu: "Menu",
    help: "Help",
    mute: "Mute",
    unmute: "Sound on",
    code: (code: string): string => `Code ${code}`,
  },
  felt: {
    pays: (rules: Rules): string => `Blackjack pays ${rate(rules)}`,
    dealerRule: (rules: Rules): string => (rules.hit_soft_17 ? "Dealer hits soft 17" : "Dealer stands on all 17s"),
    insurance: "Insurance pays 2 to 1",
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
    insured: (n: number): string => `Insured for ${chips(n)}`,
    stake: (n: number): string => `Bet ${chips(n)}`,
    rename: (name: string): string => `${name}: change your name`,
    playingAs: "Playing as",
    away: "Away",
    sittingOut: "Sitting out",
    leaving: "Leaving",
    ready: "Ready",
    insuring: "Deciding",
    nextRound: "Next round",
  },
  status: {
    watching: "You are watching",
    full: "The table is full, so you are watching",
    bet: "Tap chips to bet",
    betNow: "Bet now: the cards are coming",
    sittingOut: "Sitting out. Bet to come back in",
    waitingFor: (names: string[]): string => `Waiting for ${names.length === 1 ? names[0] : `${names.length} players`}`,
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
    against: (total: number): string => `Dealer ${total > 21 ? "busts with" : "has"} ${total}`,
    againstBlackjack: "Dealer has blackjack",
    hand: "Hand",
    stake: "Stake",
    returned: "Returned",
    net: "Net",
    insurance: "Insurance",
    seed: "Seed",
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
    invite: "Invite friends",
    copy: "Copy",
    copied: "Link copied.",
    sitOut: "Sit out",
    sitIn: "Come back in",
    leave: "Leave the table",
    speed: "Dealing speed",
    speeds: { relaxed: "Relaxed", normal: "Normal", fast: "Fast", instant: "Instant" },
    sound: "Sound and vibration",
    keys: "Keyboard shortcuts",
  },
  help: {
    howTitle: "How to play",
    how: [
      "Beat the dealer: get closer to 21 without going over. Cards count their number, pictures 10, and an ace 1 or 11. A hand with such an ace is soft and shows both totals, like 7 / 17.",
      `Sit, tap chips into your circle and press Deal. You can play up to ${SEATS_PER_PLAYER} seats: tap a circle to bet on it.`,
      "Hit takes a card and Stand keeps what you have. Double doubles your bet for exactly one more card. Split makes two hands of a pair, each with its own bet.",
      "An ace and a ten-value as your first two cards are a blackjack. Under a dealer’s ace you may buy insurance, a side bet that the dealer has one.",
    ],
    rulesTitle: "This table’s rules",
    tableRules,
    faqTitle: "Questions",
    faq: [
      ["Is this real money?", "No. Chips are play money, with no deposit and no cash-out."],
      ["What if I run out of chips?", `Reset to ${STARTING_CHIPS} and play on. Your statistics stay.`],
      [
        "What is kept about me?",
        "Your name, chips and rounds are kept on this server under an anonymous ID, and go nowhere else. There is no account: a cookie in this browser holds the ID.",
      ],
      [
        "What if I am slow, or lose my connection?",
        "Your hand stays dealt and you come back to it. When your time runs out, the table declines insurance and stands for you, drawing first only where the rules demand it. Your seats are kept for five minutes.",
      ],
      [
        "Can the server pick my cards?",
        "It commits to a secret before bets open, your device adds a random number of its own, and the two decide the shuffle. The settlement card shows the resulting seed.",
      ],
    ],
    keysTitle: "Keys",
    keys: {
      sit: "Sit, or add a seat",
      leaveSeat: "Leave the chosen seat",
      circles: "Choose one of your circles",
      chips: "Bet 10, 50, 100 or 500",
      undo: "Undo",
      clear: "Clear",
      repeat: "Repeat the last bets",
      sameOnAll: "Same bet on all seats",
      go: "Deal, bet again or reset",
      goOn: "New bet",
      hit: "Hit",
      stand: "Stand",
      double: "Double",
      split: "Split",
      surrender: "Surrender",
      cancel: "Cancel a queued move",
      yes: "Take insurance",
      no: "Decline insurance",
      mute: "Mute or unmute",
      menu: "Menu: name, invite, sit out, leave",
      lobby: "Lobby",
      help: "Help and these keys",
    },
  },
};
