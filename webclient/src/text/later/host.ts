import { count } from "../words";

function ago(seconds: number): string {
  const minutes = Math.floor(seconds / 60);
  if (minutes < 1) return "less than a minute ago";
  const format = new Intl.RelativeTimeFormat("en-GB");
  if (minutes < 120) return format.format(-minutes, "minute");
  return minutes < 48 * 60
    ? format.format(-Math.floor(minutes / 60), "hour")
    : format.format(-Math.floor(minutes / 1440), "day");
}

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
  full: "The server has all the connections that it can take, so newcomers are waiting. Raise --max-sockets or ulimit -n for the next start.",
  writtenBack: "The file that keeps the chips was deleted or moved. The server wrote it back, and nothing is lost.",
  unsaved:
    "The file that keeps the chips was taken away, and the server cannot write another, so the tables are paused. Do not stop it. Free some space on its disk, and play goes on by itself.",
  replaced:
    "Another file has been put in the place of blackjack.db, and the next start would use that one. Play goes on, and the chips are safe beside it. To keep them, move blackjack.db out of the data folder now, and the server puts its own back. Or stop the server and run this command.",
  damaged:
    "blackjack.db is damaged. A table that meets the damage stays paused, and the others play on. Stop the server, run this command and start it again.",
  writtenOver: (complete: boolean) =>
    `blackjack.db has been written over or cut short, so the tables are paused. ${complete ? "The chips are safe in a copy, though rounds in play and the last minutes of history may not be." : "There is a copy, but it may lack the latest chips."} Stop the server and run this command.`,
  beyondRescue:
    "blackjack.db has been written over or cut short, so the tables are paused. If no command appears here in a minute, stop the server and restore a backup.",
  unused: (file: string) =>
    `The server started without the chips in ${file}. To use those instead of the present ones, stop it and run this command. If you do not want them, delete that file.`,
  command: "Command",
  snapshot: (seconds: number | undefined) =>
    seconds === undefined ? "There is no snapshot of the chips yet." : `Latest snapshot of the chips: ${ago(seconds)}.`,
  snapshotHint: "The server makes this safety copy by itself, every ten minutes while anything changes.",
  snapshotFailed: "The last try failed, and the server’s log says why. A nearly full disk is the usual cause.",
  party: "The party",
  address: "Address for guests",
  password: "Password (empty for none)",
  passwordSet: "Password set. Those at a table may stay.",
  passwordHint: "A TV asks for it too, unless its browser has opened your link.",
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
    minutes: { m: 1, min: 1, mins: 1, minute: 1, minutes: 1, h: 60, hr: 60, hrs: 60, hour: 60, hours: 60 },
    rebuys: { x: 1, rebuy: 1, rebuys: 1 },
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
  clearWarning: "The places go from every screen, and stay among the past nights.",
  replaces: "This takes down the last tournament’s podium, which stays among the past nights.",
};
