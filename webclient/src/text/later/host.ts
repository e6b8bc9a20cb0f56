import { count } from "../words";

export const host = {
  title: "Host",
  needsKey: "This page needs the host’s key. Open the private link that the server printed when it started.",
  key: "Host’s link or key",
  open: "Open",
  forget: "Forget the key on this browser",
  forgetWarning: "You will need the link that the server printed to come back here.",
  noGuests: "No other device has connected yet",
  ifUnreachable: (address: string): string => `If guests cannot open ${address}, check:`,
  checks: [
    ["Firewall.", "Allow blackjack to accept incoming connections on this computer."],
    ["Same Wi-Fi.", "Guests must be on this computer’s network, not on mobile data."],
    [
      "Guest isolation.",
      "Guest, hotel and campus Wi-Fi often keep devices apart. Use the main network or a phone’s hotspot.",
    ],
    ["VPN.", "Turn it off, here and on the guests’ devices."],
  ],
  cannotSave:
    "The server cannot save, so the tables are paused. Free some space on its disk, and play goes on by itself.",
  party: "The party",
  address: "Address for guests",
  password: "Password (empty for none)",
  passwordSet: "Password set. Those at a table may stay.",
  passwordOff: "The party has no password now.",
  backup: "Download a backup",
  backupHint:
    "Over plain HTTP, Chrome and Edge hold the file back as insecure. Open the browser’s downloads and press Keep.",
  guestTables: "Guests can open tables",
  guestTablesHint: "By New table, Play alone, or Play now when no table has room.",
  set: "Set",
  bots: (n: number): string => count(n, "bot", "bots"),
  paused: "Paused",
  pausedHint: "Stops play and the clocks.",
  locked: "Locked",
  lockedHint: "Nobody new can take a seat.",
  atOnce: "At once",
  unlisted: "By link",
  turnClock: "Seconds for a move",
  betClock: "Seconds to bet",
  closeTable: "Close the table",
  closeWarning: "A round in play is finished and paid first. The table and its pot are then gone for good.",
  /** The words that may follow a number of each kind, with what they multiply it by. */
  units: {
    chips: { chip: 1, chips: 1, k: 1000 },
    hands: { hand: 1, hands: 1 },
    seconds: { s: 1, sec: 1, secs: 1, second: 1, seconds: 1, m: 60, min: 60, mins: 60, minute: 60, minutes: 60 },
  },
  notANumber: (typed: string, kind: string): string =>
    `${typed ? `“${typed.slice(0, 20)}” is not a whole number of ${kind}` : `Type a number of ${kind}`}. Use digits, such as 20.`,
};

export const tournamentHost = {
  blurb: "From 2 to 49 players, with chips of its own.",
  open: "New tournament",
  name: "Name (optional)",
  chips: "Chips a stage",
  hands: "Hands a stage",
  create: "Open for entries",
  addBot: "Add a bot",
  remove: (name: string): string => `Remove ${name}`,
  start: "Start",
  playToo: "Play or watch",
  cancel: "Cancel the tournament",
  cancelWarning: "Its entries are dropped.",
  pausedHint: "Stops every table of the tournament.",
  end: "End it now",
  endWarning: "Hands in play are finished, and everyone is placed as they then stand.",
  clear: "Take down the podium",
  clearWarning: "The places go from every screen, and are not kept.",
  replaces: "This takes down the last tournament’s podium, whose places are not kept.",
};
