import { keysOn } from "../settings";
import type { text } from "../text";

/** The keys of each action. A key only presses the button that names it, so both always do the same. */
export const KEYS = {
  sit: ["T"],
  leaveSeat: ["X"],
  circles: ["Q", "W", "E"],
  chips: ["1", "2", "3", "4"],
  sideBets: ["P", "R"],
  payTables: ["Y"],
  undo: ["U"],
  clear: ["C"],
  repeat: ["B"],
  sameOnAll: ["A"],
  go: ["G", "Enter"],
  doubleIt: ["J"],
  goOn: ["K"],
  hit: ["H"],
  stand: ["S"],
  double: ["D"],
  split: ["P"],
  surrender: ["R"],
  hands: ["Q", "W", "E"],
  cancel: ["Escape"],
  yes: ["Y"],
  no: ["N"],
  oneByOne: ["A"],
  never: ["X"],
  mute: ["V"],
  menu: ["M"],
  chat: ["O"],
  react: ["5", "6", "7", "8", "9", "0"],
  invite: ["I"],
  replay: ["Z"],
  verify: ["F"],
  count: ["N"],
  lobby: ["L"],
  help: ["?"],
} satisfies Record<keyof typeof text.help.keys, string[]>;

/** A key goes by its character, as on QWERTZ, and by its position only where that is no Latin letter or no digit. */
function nameOf({ key, code, shiftKey }: KeyboardEvent): string {
  const [, letter, digit] = /^Key(.)$|^Digit(.)$/.exec(code) ?? [];
  if (letter && /^[\p{L}\p{M}]+$/u.test(key) && !/\p{sc=Latn}/u.test(key)) return letter;
  if (digit && !shiftKey) return digit;
  return key.length === 1 ? key.replace("؟", "?").toUpperCase() : key;
}

function belongsToPage(event: KeyboardEvent): boolean {
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || document.querySelector("dialog[open]"))
    return false;
  const target = event.target instanceof HTMLElement ? event.target : document.body;
  // Enter can stake chips, so it is no shortcut on anything that Tab reaches.
  if (event.key === "Enter") return target.tabIndex < 0;
  return !target.closest("input[type=text]") && !(target.closest("input") && /\d/.test(event.key));
}

export function listenForKeys(): void {
  addEventListener("keydown", (event) => {
    if (!keysOn.value || !belongsToPage(event)) return;
    const control = document.querySelector<HTMLElement>(`[aria-keyshortcuts~="${CSS.escape(nameOf(event))}"]`);
    if (!control) return;
    event.preventDefault();
    control.click();
  });
}
