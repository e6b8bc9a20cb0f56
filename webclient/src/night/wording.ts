// How a night stands, in words.
import { text } from "../text";
import { format } from "../text/format";
import type { NightBrief, NightTable, NightYou } from "../wire.gen";

export function minutesLeft(ms: number): string {
  return text.night.minutesLeft({ minutes: Math.ceil(ms / 60_000) });
}

export function clockFace(ms: number): string {
  const seconds = Math.ceil(ms / 1000);
  const two = (n: number): string => String(Math.floor(n) % 60).padStart(2, "0");
  const hours = Math.floor(seconds / 3600);
  return `${hours ? `${hours}:${two(seconds / 60)}` : Math.floor(seconds / 60)}:${two(seconds)}`;
}

export function nightProgress({ status, paused, time_left_ms: left = 0, guests = 0 }: NightBrief): string {
  const stage =
    status === "running" ? minutesLeft(left) : status === "closing" ? text.night.closing : text.night.finished;
  return format.facts(paused && text.night.paused, stage, text.night.guests({ guests }));
}

export function gapOf({ behind, next_place: place = 0, lead }: NightYou, guests = 0): string {
  if (behind) return text.night.behind({ chips: behind, place });
  if (lead) return text.night.ahead({ chips: lead });
  return guests > 1 ? text.night.level : "";
}

export function lastHandAt({ last_hand: hand, last_hands: hands = 0 }: NightTable): string {
  return hand ? text.night.lastHand({ hand, hands }) : text.night.lastHandsPlayed;
}

export function holdingOf({ chips, score }: NightYou): string {
  return text.night.holding({ chips, score: format.signed(score) });
}
