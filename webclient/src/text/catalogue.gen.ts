// Generated from locales/ by `make build`. Do not edit.
import type { ComponentChildren } from "preact";
import type { Messages, Printable, Tag } from "./message";

export interface Text {
  "app": string;
  "balance": string;
  "balanceOf": (values: { chips: number }) => string;
  "betting": {
    "obstacles": {
      "over_limit": {
        "brief": string;
        "full": string;
      };
      "not_enough_chips": {
        "brief": string;
        "full": string;
      };
      "no_bet": {
        "brief": string;
        "full": string;
      };
      "above_bet": {
        "brief": string;
        "full": string;
      };
    };
    "double": string;
    "undo": string;
    "clear": string;
    "repeat": string;
    "sameOnAll": string;
    "deal": string;
    "ready": string;
    "reset": (values: { chips: number }) => string;
    "chip": (values: { chips: number }) => string;
    "hindered": (values: { chips: number; obstacle: Printable }) => string;
    "again": (values: { chips: Printable }) => string;
    "doubled": (values: { chips: Printable }) => string;
  };
  "card": (values: { rank: string | number | boolean; suit: string | number | boolean }) => string;
  "chart": {
    "solving": string;
    "parts": {
      "hard": string;
      "soft": string;
      "pairs": string;
    };
    "letters": {
      "H": string;
      "S": string;
      "D": string;
      "d": string;
      "P": string;
      "R": string;
      "r": string;
      "p": string;
    };
    "edge": (values: { percent: Printable }) => string;
    "edgeBeforeJackpot": (values: { percent: Printable }) => string;
    "marks": {
      "H": string;
      "S": string;
      "D": string;
      "d": string;
      "P": string;
      "R": string;
      "r": string;
      "p": string;
    };
  };
  "chat": {
    "title": string;
    "empty": string;
    "say": string;
    "send": string;
    "show": string;
    "mute": string;
    "unmute": string;
    "muteWho": (values: { name: Printable }) => string;
    "unmuteWho": (values: { name: Printable }) => string;
  };
  "claim": {
    "title": string;
    "hint": string;
    "name": string;
    "ask": string;
    "waiting": string;
    "declined": string;
    "cancel": string;
  };
  "close": string;
  "coach": {
    "right": string;
    "nothing": string;
    "mistake": (values: { hand: string | number | boolean; pair: string | number | boolean; up: string | number | boolean; total: Printable; played: string | number | boolean; best: string | number | boolean }) => string;
    "cost": (values: { move: string | number | boolean; chips: number }) => string;
    "spotted": (values: { hand: string | number | boolean; pair: string | number | boolean; up: string | number | boolean; total: Printable; played: string | number | boolean; chart: string | number | boolean }) => string;
    "followed": (values: { hand: string | number | boolean; pair: string | number | boolean; up: string | number | boolean; total: Printable; better: string | number | boolean }) => string;
    "gain": (values: { move: string | number | boolean; chips: number }) => string;
    "onSeat": (values: { seat: Printable; remark: Printable }) => string;
    "onHand": (values: { hand: Printable; remark: Printable }) => string;
    "onSeatAndHand": (values: { seat: Printable; hand: Printable; remark: Printable }) => string;
    "lifetimeCost": (values: { times: number; chips: number }) => string;
  };
  "company": {
    "bot": string;
    "addBot": string;
    "removeBot": string;
    "wait": string;
    "stopWaiting": string;
    "inLine": string;
    "locked": string;
    "gaveWay": (values: { count: number; seats: Printable }) => string;
    "held": (values: { chips: number; link: Tag; table: Printable }) => ComponentChildren;
  };
  "connection": {
    "connecting": string;
    "lost": string;
    "noTable": string;
    "noTableHint": string;
    "blocked": string;
    "full": string;
    "closed": string;
    "kicked": string;
    "kickedHint": string;
    "toLobby": string;
    "forgetful": (values: { chips: number }) => string;
    "tapLost": string;
  };
  "count": {
    "title": string;
    "question": string;
    "lower": string;
    "higher": string;
    "check": string;
    "groups": {
      "2": string;
      "7": string;
      "T": string;
    };
    "how": string;
    "quizMe": string;
    "quizHint": string;
    "right": (values: { count: Printable }) => string;
    "wrong": (values: { count: Printable; guess: Printable }) => string;
    "running": string;
    "decksLeft": string;
    "trueCount": string;
    "justShuffled": string;
    "gone": (values: { cards: number; decks: number }) => string;
    "nextShuffle": (values: { cut: Printable }) => string;
    "tooFew": (values: { seats: number }) => string;
  };
  "dealer": string;
  "fair": {
    "mark": {
      "passed": string;
      "failed": string;
      "unknown": string;
    };
    "title": string;
    "verdicts": {
      "passed": string;
      "failed": string;
      "unknown": string;
    };
    "workings": string;
    "findings": {
      "passed": string;
      "failed": string;
      "unknown": string;
    };
    "steps": {
      "commit": string;
      "nonce": string;
      "seed": string;
      "cards": string;
      "shoe": string;
    };
    "values": {
      "secret": string;
      "hashed": string;
      "commit": string;
      "mine": string;
      "nonces": string;
      "computed": string;
      "seed": string;
      "decks": string;
      "cards": string;
      "piles": string;
      "gone": string;
      "tallied": string;
    };
    "unknown": {
      "commit": string;
      "nonce": string;
      "shoe": string;
    };
    "meaning": {
      "proves": () => ComponentChildren;
      "leaves": () => ComponentChildren;
    };
    "onTrust": (values: { cards: number }) => string;
  };
  "feat": {
    "cheer": (values: { title: Printable }) => string;
    "wins": (values: { who: Tag; name: Printable; chips: Printable }) => ComponentChildren;
    "brief": (values: { title: Printable; net: Printable }) => string;
    "spoken": (values: { name: Printable; title: Printable }) => string;
    "spokenWin": (values: { title: Printable; name: Printable; net: Printable }) => string;
  };
  "felt": {
    "bets": string;
    "others": string;
    "mine": string;
    "pays": (values: { win: Printable; stake: Printable }) => string;
    "hitsSoft17": string;
    "standsOn17": string;
    "band": (values: { min: Printable; max: Printable }) => string;
    "limits": (values: { min: Printable; max: Printable }) => string;
  };
  "gate": {
    "title": string;
    "hint": string;
    "password": string;
    "enter": string;
    "banned": string;
    "bannedHint": string;
  };
  "header": {
    "lobby": string;
    "backToTable": string;
    "backTo": {
      "me": string;
      "host": string;
      "train": string;
      "tournament": string;
    };
    "menu": string;
    "help": string;
    "mute": string;
    "unmute": string;
    "code": (values: { code: Printable }) => string;
  };
  "help": {
    "keys": {
      "sit": string;
      "leaveSeat": string;
      "circles": string;
      "sideBets": string;
      "payTables": string;
      "undo": string;
      "clear": string;
      "repeat": string;
      "sameOnAll": string;
      "go": string;
      "doubleIt": string;
      "goOn": string;
      "hit": string;
      "stand": string;
      "double": string;
      "split": string;
      "surrender": string;
      "hands": string;
      "cancel": string;
      "yes": string;
      "no": string;
      "oneByOne": string;
      "never": string;
      "mute": string;
      "menu": string;
      "chat": string;
      "react": string;
      "invite": string;
      "replay": string;
      "verify": string;
      "count": string;
      "lobby": string;
      "help": string;
      "chips": (values: { chips: Printable }) => string;
    };
    "howTitle": string;
    "how": {
      "aim": string;
      "betting": (values: { seats: number }) => string;
      "moves": string;
      "blackjack": string;
    };
    "paceTitle": {
      "at_once": string;
      "in_turn": string;
    };
    "pace": {
      "at_once": {
        "piles": string;
        "fairness": string;
        "clock": string;
      };
      "in_turn": {
        "order": string;
      };
    };
    "sideBetsTitle": string;
    "rulesTitle": string;
    "chartTitle": string;
    "faqTitle": string;
    "faq": {
      "money": {
        "question": string;
        "answer": string;
      };
      "broke": {
        "question": string;
        "answer": (values: { chips: Printable }) => string;
      };
      "privacy": {
        "question": string;
        "answer": string;
      };
      "slow": {
        "question": string;
        "answer": string;
      };
      "fairness": {
        "question": string;
        "answer": string;
      };
    };
    "keysTitle": string;
    "keyNames": {
      "Enter": string;
      "Escape": string;
    };
    "rules": {
      "freshShoe": (values: { decks: number }) => string;
      "lastingShoe": (values: { decks: number; cut: Printable }) => string;
      "bets": (values: { min: Printable; max: Printable; win: Printable; stake: Printable }) => string;
      "hitsSoft17": string;
      "standsOn17": string;
      "peek": {
        "ace_ten": string;
        "ace": string;
        "none": string;
      };
      "minStand": (values: { total: Printable }) => string;
      "double": (values: { on: string | number | boolean; afterSplit: string | number | boolean }) => string;
      "acesLow": string;
      "split": (values: { hands: number }) => string;
      "resplit": (values: { hands: number }) => string;
      "insurance": string;
      "partialInsurance": string;
      "surrender": string;
      "noSurrender": string;
      "jackpot": string;
    };
  };
  "hints": {
    "acesLow": string;
    "topics": {
      "soft": () => ComponentChildren;
      "double": () => ComponentChildren;
      "split": () => ComponentChildren;
      "insurance": () => ComponentChildren;
      "replay": () => ComponentChildren;
    };
  };
  "holeCard": string;
  "host": {
    "saved": string;
    "name": string;
    "rename": string;
    "nobody": string;
    "findRecord": string;
    "find": string;
    "noRecord": string;
    "muted": string;
    "mutedHint": string;
    "kicked": string;
    "kick": () => ComponentChildren;
    "banned": string;
    "bannedHint": string;
    "chips": string;
    "give": string;
    "chipsBack": string;
    "takeBack": string;
    "reattach": () => ComponentChildren;
    "title": string;
    "needsKey": string;
    "key": string;
    "open": string;
    "forget": string;
    "forgetWarning": string;
    "noGuests": string;
    "checks": {
      "firewall": () => ComponentChildren;
      "wifi": () => ComponentChildren;
      "isolation": () => ComponentChildren;
      "vpn": () => ComponentChildren;
    };
    "cannotSave": string;
    "full": string;
    "writtenBack": string;
    "unsaved": string;
    "replaced": string;
    "damaged": string;
    "beyondRescue": string;
    "command": string;
    "snapshotHint": string;
    "snapshotFailed": string;
    "party": string;
    "address": string;
    "password": string;
    "passwordSet": string;
    "passwordHint": string;
    "passwordOff": string;
    "backup": string;
    "backupHint": string;
    "guestTables": string;
    "guestTablesHint": string;
    "set": string;
    "paused": string;
    "pausedHint": string;
    "locked": string;
    "lockedHint": string;
    "atOnce": string;
    "unlisted": string;
    "turnClock": string;
    "betClock": string;
    "closeTable": string;
    "closeWarning": string;
    "players": (values: { players: number }) => string;
    "holding": (values: { chips: number; rounds: number }) => string;
    "letBack": (values: { tables: Printable }) => string;
    "gave": (values: { chips: number }) => string;
    "tookBack": (values: { chips: number }) => string;
    "ifUnreachable": (values: { address: Printable }) => string;
    "writtenOver": string;
    "writtenOverAndBehind": string;
    "unused": (values: { file: Printable }) => string;
    "noSnapshot": string;
    "snapshot": (values: { ago: Printable }) => string;
    "freshSnapshot": string;
    "bots": (values: { bots: number }) => string;
    "unitWords": {
      "chips": string;
      "thousands": string;
      "seconds": string;
      "minutes": string;
      "hours": string;
      "rebuys": string;
      "hands": string;
    };
    "notANumber": (values: { typed: Printable; unit: string | number | boolean }) => string;
    "noNumber": (values: { unit: string | number | boolean }) => string;
  };
  "house": {
    "presets": string;
    "title": string;
    "solving": string;
    "keys": {
      "play": string;
      "cut": string;
      "decks": string;
      "blackjack_pays": string;
      "double_on": string;
      "max_hands": string;
      "peek": string;
      "min_bet": string;
      "max_bet": string;
      "side_bets": string;
      "hit_soft_17": string;
      "double_after_split": string;
      "resplit_aces": string;
      "surrender": string;
      "jackpot": string;
    };
    "presetEdge": (values: { percent: Printable }) => string;
    "edge": (values: { percent: Printable }) => string;
    "edgeBeforeJackpot": (values: { percent: Printable }) => string;
    "atOnceNeedsShuffle": string;
    "atOnceNeedsDecks": (values: { decks: number }) => string;
    "values": {
      "ace_ten": string;
      "ace": string;
      "none": string;
      "at_once": string;
      "in_turn": string;
      "any": string;
      "9-11": string;
      "10-11": string;
    };
    "everyRound": string;
    "afterCut": (values: { cut: Printable }) => string;
  };
  "houseRules": {
    "decks": (values: { decks: number }) => string;
    "blackjackPays": (values: { rate: Printable }) => string;
    "maxHands": (values: { hands: number }) => string;
    "minBet": (values: { chips: Printable }) => string;
    "maxBet": (values: { chips: Printable }) => string;
    "freshShoe": string;
    "cut": (values: { cut: Printable }) => string;
    "doubleOnAny": string;
    "doubleOn": (values: { min: Printable; max: Printable }) => string;
    "choices": {
      "hit_soft_17": {
        "true": string;
        "false": string;
      };
      "double_after_split": {
        "true": string;
        "false": string;
      };
      "surrender": {
        "true": string;
        "false": string;
      };
      "jackpot": {
        "true": string;
        "false": string;
      };
      "side_bets": {
        "true": string;
        "false": string;
      };
      "resplit_aces": {
        "true": string;
        "false": string;
      };
      "peek": {
        "ace_ten": string;
        "ace": string;
        "none": string;
      };
      "play": {
        "at_once": string;
        "in_turn": string;
      };
    };
  };
  "insurance": {
    "amount": string;
    "no": string;
    "oneByOne": string;
    "never": string;
    "neverAgain": string;
    "terms": (values: { subject: Printable; chips: number }) => ComponentChildren;
    "yes": (values: { chips: Printable }) => string;
    "only": (values: { seats: Printable }) => string;
    "all": (values: { seats: number }) => string;
  };
  "invite": {
    "title": string;
    "qr": string;
    "link": string;
    "bigScreen": string;
    "open": (values: { code: Printable }) => string;
  };
  "jackpot": {
    "name": string;
    "how": string;
  };
  "language": {
    "name": string;
    "title": string;
    "notLoaded": string;
  };
  "lesson": {
    "ask": string;
    "offer": string;
    "title": string;
    "hand": string;
    "skip": string;
    "back": string;
    "next": string;
    "tryIt": string;
    "toLobby": string;
    "cards": {
      "near": {
        "title": string;
        "body": string;
      };
      "moves": {
        "title": string;
        "body": string;
      };
      "dealer": {
        "title": string;
        "body": string;
      };
    };
    "captions": {
      "near": string;
      "over": string;
      "hit": (values: { move: Tag }) => ComponentChildren;
      "stand": (values: { move: Tag }) => ComponentChildren;
      "hidden": string;
      "stops": string;
    };
    "advice": {
      "hit": (values: { total: Printable }) => string;
      "stand": (values: { total: Printable }) => string;
    };
    "dealerPlays": string;
    "step": (values: { step: Printable; steps: Printable }) => string;
    "bust": (values: { total: Printable }) => string;
    "won": (values: { total: Printable; dealer: Printable }) => string;
    "lost": (values: { dealer: Printable; total: Printable }) => string;
  };
  "linking": {
    "title": string;
    "here": string;
    "hereHint": string;
    "code": string;
    "use": string;
    "playFirst": string;
    "there": string;
    "thereHint": string;
    "makeCode": string;
    "qr": string;
    "recovery": string;
    "recoveryHint": string;
    "makeRecovery": string;
    "replaces": (values: { chips: number }) => string;
    "lasts": (values: { minutes: number }) => string;
  };
  "lobby": {
    "tagline": string;
    "playNow": string;
    "playAlone": string;
    "newTable": string;
    "join": string;
    "code": string;
    "enter": string;
    "noCode": string;
    "tables": string;
    "footer": string;
    "hostTablesOnly": string;
    "people": (values: { people: number }) => string;
    "vacancy": {
      "paused": string;
      "locked": string;
      "free": (values: { seats: number }) => string;
      "bot": string;
      "full": string;
    };
    "terms": (values: { min: Printable; max: Printable; rate: Printable }) => string;
  };
  "look": {
    "change": string;
    "nameFixed": string;
    "colour": string;
    "emblem": string;
    "colours": {
      "red": string;
      "orange": string;
      "yellow": string;
      "lime": string;
      "teal": string;
      "sky": string;
      "blue": string;
      "violet": string;
      "pink": string;
      "silver": string;
    };
    "emblems": {
      "star": string;
      "moon": string;
      "sun": string;
      "bolt": string;
      "crown": string;
      "flame": string;
      "drop": string;
      "leaf": string;
      "anchor": string;
      "key": string;
      "bell": string;
      "fish": string;
      "gem": string;
      "rocket": string;
      "paw": string;
      "note": string;
    };
    "title": string;
    "titleAlone": string;
    "changeFor": (values: { name: Printable }) => string;
  };
  "madeUp": {
    "name": (values: { mood: Printable; animal: Printable }) => string;
    "gender": (values: { animal: string | number | boolean }) => string;
    "moods": {
      "Amber": (values: { gender: string | number | boolean }) => string;
      "Bold": (values: { gender: string | number | boolean }) => string;
      "Brave": (values: { gender: string | number | boolean }) => string;
      "Breezy": (values: { gender: string | number | boolean }) => string;
      "Bright": (values: { gender: string | number | boolean }) => string;
      "Calm": (values: { gender: string | number | boolean }) => string;
      "Cheery": (values: { gender: string | number | boolean }) => string;
      "Clever": (values: { gender: string | number | boolean }) => string;
      "Cosy": (values: { gender: string | number | boolean }) => string;
      "Daring": (values: { gender: string | number | boolean }) => string;
      "Dapper": (values: { gender: string | number | boolean }) => string;
      "Eager": (values: { gender: string | number | boolean }) => string;
      "Fancy": (values: { gender: string | number | boolean }) => string;
      "Gentle": (values: { gender: string | number | boolean }) => string;
      "Golden": (values: { gender: string | number | boolean }) => string;
      "Happy": (values: { gender: string | number | boolean }) => string;
      "Jolly": (values: { gender: string | number | boolean }) => string;
      "Keen": (values: { gender: string | number | boolean }) => string;
      "Kind": (values: { gender: string | number | boolean }) => string;
      "Lively": (values: { gender: string | number | boolean }) => string;
      "Lucky": (values: { gender: string | number | boolean }) => string;
      "Merry": (values: { gender: string | number | boolean }) => string;
      "Mighty": (values: { gender: string | number | boolean }) => string;
      "Nimble": (values: { gender: string | number | boolean }) => string;
      "Noble": (values: { gender: string | number | boolean }) => string;
      "Plucky": (values: { gender: string | number | boolean }) => string;
      "Quick": (values: { gender: string | number | boolean }) => string;
      "Sleek": (values: { gender: string | number | boolean }) => string;
      "Snappy": (values: { gender: string | number | boolean }) => string;
      "Sunny": (values: { gender: string | number | boolean }) => string;
      "Swift": (values: { gender: string | number | boolean }) => string;
      "Witty": (values: { gender: string | number | boolean }) => string;
    };
    "animals": {
      "Badger": string;
      "Bear": string;
      "Bison": string;
      "Crane": string;
      "Dingo": string;
      "Dove": string;
      "Eagle": string;
      "Finch": string;
      "Fox": string;
      "Gecko": string;
      "Hare": string;
      "Heron": string;
      "Ibis": string;
      "Koala": string;
      "Lark": string;
      "Lemur": string;
      "Lion": string;
      "Llama": string;
      "Lynx": string;
      "Moose": string;
      "Newt": string;
      "Otter": string;
      "Owl": string;
      "Panda": string;
      "Puffin": string;
      "Quail": string;
      "Raven": string;
      "Robin": string;
      "Seal": string;
      "Tiger": string;
      "Wren": string;
      "Zebra": string;
    };
  };
  "menu": {
    "name": string;
    "save": string;
    "saved": string;
    "copy": string;
    "copied": string;
    "sitOut": string;
    "sitIn": string;
    "leave": string;
    "coach": string;
    "speed": string;
    "speeds": {
      "relaxed": string;
      "normal": string;
      "fast": string;
      "instant": string;
    };
    "sound": string;
    "neverInsure": string;
    "keys": string;
    "leaveStanding": string;
    "leaveDrawing": (values: { total: Printable }) => string;
  };
  "moves": {
    "hit": string;
    "stand": string;
    "double": string;
    "split": string;
    "surrender": string;
  };
  "newTable": {
    "name": string;
    "rules": string;
    "listed": string;
    "listedHint": string;
    "create": string;
  };
  "night": {
    "chips": string;
    "over": string;
    "title": string;
    "none": string;
    "paused": string;
    "left": (values: { clock: Printable }) => ComponentChildren;
    "pausedAt": (values: { clock: Printable }) => ComponentChildren;
    "standings": string;
    "hidden": string;
    "hiddenBrief": string;
    "scoreNote": string;
    "join": string;
    "ownChips": string;
    "tooLate": string;
    "finishHand": string;
    "isOn": string;
    "joinNow": string;
    "toMyTable": string;
    "playOn": string;
    "sitHere": string;
    "tables": string;
    "changeTable": string;
    "myTable": string;
    "full": string;
    "newTable": () => ComponentChildren;
    "moved": string;
    "wasFull": string;
    "noRebuy": string;
    "noRebuyHint": string;
    "seePodium": string;
    "flash": {
      "host": string;
      "warningHint": string;
      "closing": string;
      "closingHint": string;
      "leader": string;
      "leads": (values: { name: Printable }) => string;
      "wins": (values: { name: Printable; chips: Printable }) => string;
      "dismiss": string;
    };
    "tv": {
      "scan": string;
      "welcome": string;
      "first": string;
      "wifiFirst": string;
      "thenScan": string;
      "wifiQr": string;
      "scanHint": (values: { chips: number }) => string;
    };
    "host": {
      "start": string;
      "options": string;
      "afterTournament": string;
      "afterNight": string;
      "name": string;
      "chips": string;
      "minutes": string;
      "rebuys": string;
      "toTv": string;
      "playToo": string;
      "pausedHint": string;
      "minutesLeft": string;
      "noMinutes": string;
      "line": string;
      "send": string;
      "sent": string;
      "noLine": string;
      "close": string;
      "closeWarning": string;
      "end": string;
      "endWarning": string;
      "draw": string;
      "drawHint": string;
      "clear": string;
      "stackMore": string;
      "stackLess": string;
      "stackHint": string;
      "past": string;
      "csv": string;
      "wifi": string;
      "wifiHint": string;
      "wifiName": string;
      "wifiPassword": string;
      "wifiShow": string;
      "wifiShown": string;
      "wifiHide": string;
      "claims": string;
      "claimHint": string;
      "noRecord": string;
      "approve": string;
      "approved": string;
      "decline": string;
      "blurb": (values: { chips: number; minutes: number }) => string;
      "stack": (values: { chips: number }) => string;
      "lastHere": (values: { date: Printable }) => string;
      "record": (values: { rounds: number; chips: number }) => string;
      "approveFor": (values: { name: Printable; record: Printable }) => string;
    };
    "tooPoor": (values: { chips: Printable }) => string;
    "guests": (values: { guests: number }) => string;
    "minutesLeft": (values: { minutes: number }) => string;
    "closing": string;
    "finished": string;
    "behind": (values: { chips: Printable; place: number }) => string;
    "ahead": (values: { chips: Printable }) => string;
    "level": string;
    "place": (values: { place: number; guests: Printable }) => string;
    "lastHand": (values: { hand: Printable; hands: Printable }) => string;
    "lastHandsPlayed": string;
    "terms": (values: { chips: number }) => string;
    "holding": (values: { chips: number; score: Printable }) => string;
    "moveTo": (values: { table: Printable }) => string;
    "rebuy": (values: { chips: Printable }) => string;
    "rebuysLeft": (values: { rebuys: number }) => string;
  };
  "outcomes": {
    "blackjack": string;
    "win": string;
    "push": string;
    "lose": string;
    "bust": string;
    "surrender": string;
  };
  "partMissing": string;
  "podium": {
    "suspense": string;
    "nobody": string;
    "honours": string;
    "honoursBeyond": string;
    "raffle": string;
    "raffleWinner": string;
    "rest": string;
    "picture": string;
    "noPicture": string;
    "shared": (values: { players: number }) => string;
    "more": (values: { players: number }) => string;
    "players": (values: { players: number }) => string;
    "bot": (values: { name: Printable }) => string;
    "place": (values: { place: number }) => string;
    "finish": {
      "atTable": (values: { place: number }) => string;
      "final": string;
      "out": (values: { hand: Printable }) => string;
      "tieBreak": string;
    };
    "kinds": {
      "biggest_win": string;
      "best_comeback": string;
      "most_blackjacks": string;
    };
    "biggestWin": (values: { net: Printable }) => string;
    "comeback": (values: { net: Printable }) => string;
    "blackjacks": (values: { blackjacks: number }) => string;
  };
  "practice": {
    "title": string;
    "next": string;
    "right": string;
    "wrong": string;
    "nothing": string;
    "score": (values: { right: number; hands: Printable }) => string;
  };
  "presets": {
    "speed": {
      "name": string;
      "blurb": string;
    };
    "jackpot": {
      "name": string;
      "blurb": string;
    };
    "classic": {
      "name": string;
      "blurb": string;
    };
    "vegas": {
      "name": string;
      "blurb": string;
    };
    "european": {
      "name": string;
      "blurb": string;
    };
    "counter": {
      "name": string;
      "blurb": string;
    };
  };
  "reactions": {
    "title": string;
    "names": {
      "thumbs_up": string;
      "clap": string;
      "laugh": string;
      "wow": string;
      "cry": string;
      "luck": string;
    };
    "spoken": (values: { name: Printable; reaction: Printable }) => string;
  };
  "reasonOther": string;
  "reasonTotals": (values: { min: Printable; max: Printable }) => string;
  "reasons": {
    "not_enough_chips": string;
    "over_limit": string;
    "must_draw": string;
    "not_two_cards": string;
    "no_double_after_split": string;
    "split_ace": string;
    "not_a_pair": string;
    "split_limit": string;
    "not_your_turn": string;
    "not_first_move": string;
    "dealing": string;
    "soon": string;
    "played": string;
    "next_round": string;
  };
  "receipt": {
    "name": string;
    "past": string;
    "unfold": string;
    "hand": string;
    "stake": string;
    "returned": string;
    "net": string;
    "insurance": string;
    "seed": string;
    "timedOut": string;
    "defaults": string;
    "goOn": string;
    "done": string;
    "won": (values: { chips: Printable }) => string;
    "lost": (values: { chips: Printable }) => string;
    "even": string;
    "dealerBusts": (values: { total: Printable }) => string;
    "dealerHas": (values: { total: Printable }) => string;
    "dealerBlackjack": string;
  };
  "record": {
    "title": string;
    "private": string;
    "balance": string;
    "skillAndLuck": string;
    "parts": {
      "mistakes": string;
      "edge": string;
      "luck": string;
      "net": string;
    };
    "luckNote": string;
    "mistakes": string;
    "rounds": string;
    "empty": string;
    "csv": string;
    "erase": string;
    "eraseWarning": (values: { chips: number }) => string;
    "eraseCopies": string;
    "eraseNow": string;
    "figures": {
      "chips": string;
      "accuracy": string;
      "rounds": string;
      "resets": string;
      "wins": string;
      "losses": string;
      "pushes": string;
      "blackjacks": string;
    };
    "graph": (values: { rounds: number; from: Printable; to: Printable; low: Printable; high: Printable }) => string;
    "grants": (values: { net: Printable }) => string;
    "insurance": (values: { chips: Printable }) => string;
    "sideBet": (values: { bet: Printable; chips: Printable }) => string;
    "noHit": string;
    "showAll": (values: { rounds: Printable }) => string;
  };
  "replay": {
    "title": string;
    "open": string;
    "noChips": string;
    "broken": string;
    "compared": string;
    "before": string;
    "byTheBook": string;
    "now": string;
    "again": string;
    "share": string;
    "calledBack": string;
    "gone": string;
    "potUnknown": string;
    "decks": (values: { decks: number }) => string;
    "atOnce": string;
    "notPlayed": (values: { why: Printable }) => string;
  };
  "retry": string;
  "ruleSets": {
    "jackpot": string;
    "classic": string;
  };
  "seat": (values: { seat: Printable }) => string;
  "seatOf": (values: { seat: Printable; name: Printable }) => string;
  "seats": {
    "sit": string;
    "take": string;
    "add": string;
    "empty": string;
    "even": string;
    "playingAs": (values: { who: Tag; name: Printable }) => ComponentChildren;
    "away": string;
    "sittingOut": string;
    "leaving": string;
    "ready": string;
    "deciding": string;
    "nextBet": string;
    "aside": string;
    "nextRound": string;
    "sitAt": (values: { seat: Printable }) => string;
    "leave": (values: { seat: Printable }) => string;
    "circle": (values: { seat: Printable; chips: Printable }) => string;
    "insured": (values: { chips: Printable }) => string;
    "rename": (values: { name: Printable }) => string;
    "play": (values: { seat: Printable }) => string;
  };
  "seconds": (values: { seconds: Printable }) => string;
  "seedForm": {
    "paste": string;
    "find": string;
    "cutShort": string;
    "notInHistory": string;
    "seats": string;
    "gone": string;
    "position": string;
    "notASeed": string;
    "wrongLength": (values: { length: Printable }) => string;
  };
  "shoe": {
    "shuffled": string;
    "spoken": string;
    "ask": string;
    "quiz": string;
    "tray": (values: { gone: number; cards: number }) => string;
    "trayButton": (values: { gone: number; cards: number }) => string;
  };
  "sideBets": {
    "title": string;
    "open": string;
    "initials": {
      "pair": string;
      "trio": string;
    };
    "how": string;
    "loading": string;
    "judgedOn": {
      "pair": string;
      "trio": string;
    };
    "lines": {
      "perfect_pair": string;
      "coloured_pair": string;
      "mixed_pair": string;
      "suited_trips": string;
      "straight_flush": string;
      "trips": string;
      "straight": string;
      "flush": string;
    };
    "circle": (values: { seat: Printable; bet: Printable }) => string;
    "staked": (values: { bet: Printable; chips: Printable }) => string;
    "missed": (values: { bet: Printable; chips: Printable }) => string;
    "miss": string;
    "pays": (values: { rate: Printable }) => string;
    "edge": (values: { percent: Printable }) => string;
  };
  "sideHits": {
    "perfect_pair": string;
    "coloured_pair": string;
    "mixed_pair": string;
    "suited_trips": string;
    "straight_flush": string;
    "trips": string;
    "straight": string;
    "flush": string;
  };
  "sideNames": {
    "pair": string;
    "trio": string;
  };
  "spoken": {
    "sentence": (values: { words: Printable }) => string;
    "myHand": (values: { seat: Printable; cards: Printable; hand: string | number | boolean; total: Printable; low: Printable }) => string;
    "otherHand": (values: { name: Printable; hand: string | number | boolean; total: Printable; low: Printable }) => string;
    "dealer": (values: { cards: Printable; total: Printable }) => string;
    "outcome": (values: { seat: Printable; outcome: Printable }) => string;
    "yourTurn": (values: { seat: Printable; hand: string | number | boolean; low: Printable; total: Printable }) => string;
  };
  "status": {
    "watching": string;
    "full": string;
    "bet": string;
    "pressDeal": string;
    "skipped": string;
    "betNow": string;
    "sittingOut": string;
    "dealing": string;
    "dealer": string;
    "yourTurn": string;
    "insure": string;
    "othersInsure": string;
    "timedOut": string;
    "cancel": string;
    "onSideBet": (values: { bet: Printable }) => string;
    "tooPoor": (values: { chips: Printable }) => string;
    "waitingForDeal": string;
    "waitingFor": (values: { name: Printable }) => string;
    "waitingForMany": (values: { players: number }) => string;
    "playing": (values: { name: Printable }) => string;
    "deciding": (values: { names: Printable }) => string;
    "more": (values: { people: number }) => string;
    "queued": (values: { move: Printable }) => string;
    "queuedFor": (values: { move: Printable; seat: Printable }) => string;
    "canQueue": string;
    "canQueueFor": (values: { seat: Printable }) => string;
    "onSeat": (values: { seat: Printable; hands: number }) => string;
  };
  "streak": (values: { wins: number }) => string;
  "tableCard": {
    "atOnce": string;
    "sideBets": string;
  };
  "title": (values: { page: Printable }) => string;
  "titleMyTurn": (values: { page: Printable }) => string;
  "tooOld": {
    "needsScripts": string;
    "forAnything": string;
    "forPlaying": string;
    "stillTv": string;
  };
  "tournament": {
    "title": string;
    "none": string;
    "enterTitle": string;
    "enter": string;
    "youAreIn": string;
    "keepOpen": string;
    "withdraw": string;
    "howTitle": string;
    "how": {
      "winning": string;
      "seats": string;
      "betting": string;
      "ties": string;
    };
    "cutLine": string;
    "out": string;
    "chips": string;
    "noChart": string;
    "standings": string;
    "allTables": string;
    "toMyTable": string;
    "watch": string;
    "youAreOut": string;
    "tieBreak": string;
    "youGoOn": string;
    "youStop": string;
    "over": string;
    "afterThisHand": string;
    "tableGone": string;
    "tableGoneHint": string;
    "isOn": string;
    "isOpen": string;
    "dismiss": string;
    "leftPaused": string;
    "scan": string;
    "host": {
      "blurb": string;
      "open": string;
      "name": string;
      "chips": string;
      "hands": string;
      "create": string;
      "addBot": string;
      "start": string;
      "playToo": string;
      "cancel": string;
      "cancelWarning": string;
      "pausedHint": string;
      "end": string;
      "endWarning": string;
      "clear": string;
      "clearWarning": string;
      "replaces": string;
      "remove": (values: { name: Printable }) => string;
    };
    "entering": (values: { players: number }) => string;
    "wonBy": (values: { names: Printable }) => string;
    "final": string;
    "qualifying": (values: { tables: number }) => string;
    "paused": string;
    "terms": (values: { chips: number; hands: number }) => string;
    "finished": string;
    "extraHand": (values: { hand: Printable }) => string;
    "hand": (values: { hand: Printable; hands: Printable }) => string;
    "through": (values: { players: number }) => string;
    "leftAfter": (values: { net: string | number | boolean; chips: Printable }) => string;
    "isOver": (values: { names: Printable }) => string;
    "youFinished": (values: { place: number; players: Printable }) => string;
    "podium": string;
  };
  "train": {
    "title": string;
    "wholeHands": string;
    "part": string;
    "parts": {
      "flashcards": string;
      "map": string;
      "counting": string;
    };
    "otherRules": string;
    "useRules": string;
    "focus": string;
    "focuses": {
      "all": string;
      "hard": string;
      "soft": string;
      "pairs": string;
      "weak": string;
    };
    "prompt": string;
    "next": string;
    "values": string;
    "map": {
      "stages": {
        "mastered": string;
        "learning": string;
        "missed": string;
        "new": string;
      };
      "note": string;
      "title": (values: { mastered: number; cells: Printable }) => string;
    };
    "drill": {
      "how": string;
      "speed": string;
      "length": string;
      "start": string;
      "again": string;
      "stop": string;
      "workings": string;
      "myTap": string;
      "place": (values: { card: Printable; cards: Printable }) => string;
    };
    "right": string;
    "wrong": (values: { chart: string | number | boolean }) => string;
    "exception": (values: { chart: string | number | boolean; cards: Printable; best: string | number | boolean }) => string;
    "notSaved": (values: { why: Printable }) => string;
  };
  "tv": {
    "title": string;
    "scan": string;
    "tonight": string;
    "empty": string;
    "bets": string;
    "paused": string;
    "tapForSound": string;
    "turn": (values: { name: Printable }) => string;
    "deciding": (values: { players: number }) => string;
  };
  "unreachable": string;
  "welcome": {
    "ask": string;
    "decline": (values: { name: Printable }) => string;
  };
  "you": string;
  "server": Messages;
}
