import { text } from "../text";
import { nameOf } from "../text/names";
import type { Look, Night, NightBrief, NightStanding } from "../wire.gen";
import { minutesLeft } from "./wording";

export const WARNING_MS = 5 * 60_000;

const LINE_MS = 20_000;
const NOTICE_MS = 8000;
const MOMENT_MS = 5000;
/** A side bet's hit is dropped once this many flashes have come after it. */
const MOST_WAITING = 3;

/** Something that takes over part of a screen for a few seconds. */
export interface Flash {
  id: string;
  kind: "line" | "clock" | "leader" | "jackpot" | "hit" | "raffle";
  /** Worded when shown, so that they follow a change of language. */
  title(): string;
  who?: Look;
  words(): string;
  ms: number;
}

/** What every screen is told of a change in the night. The clock comes first, since its news does not keep. */
export function noticesBetween(before: NightBrief | undefined, now: NightBrief): Flash[] {
  const flashes: Flash[] = [];
  const { line, time_left_ms: left } = now;
  const wasRunning = before?.id === now.id && before?.status === "running";
  if (wasRunning && left && left <= WARNING_MS && (before.time_left_ms ?? 0) > WARNING_MS)
    flashes.push({
      id: `warning ${left}`,
      kind: "clock",
      title: () => minutesLeft(left),
      words: () => text.night.flash.warningHint,
      ms: NOTICE_MS,
    });
  if (wasRunning && now.status === "closing")
    flashes.push({
      id: "closing",
      kind: "clock",
      title: () => text.night.flash.closing,
      words: () => text.night.flash.closingHint,
      ms: NOTICE_MS,
    });
  if (line && line.id !== before?.line?.id)
    flashes.push({
      id: `line ${line.id}`,
      kind: "line",
      title: () => text.night.flash.host,
      words: () => line.text,
      ms: LINE_MS,
    });
  return flashes;
}

/** Whoever is alone in first place, and has won something to be there. */
function leaderOf({ standings: [first, second] = [] }: Partial<Night>): NightStanding | undefined {
  return first && second && first.score > Math.max(0, second.score) ? first : undefined;
}

/** What the big screen is told too. A screen that has only just come on has missed what happened before. */
export function momentsBetween(before: Night | undefined, now: Night): Flash[] {
  if (!before || before.id !== now.id) return [];
  const seen = before.moments?.at(-1)?.id ?? 0;
  const flashes = (now.moments ?? [])
    .filter(({ id }) => id > seen)
    .map((moment): Flash => {
      const title = (): string => (moment.hit ? text.sideHits[moment.hit] : text.jackpot.name);
      const kind = moment.hit ? "hit" : "jackpot";
      const words = (): string => text.night.flash.wins({ name: nameOf(moment), chips: moment.chips });
      return { id: `moment ${moment.id}`, kind, title, who: moment, words, ms: MOMENT_MS };
    });
  const who = leaderOf(now);
  if (who && now.status === "running" && who.player !== leaderOf(before)?.player)
    flashes.push({
      id: `leader ${who.player}`,
      kind: "leader",
      title: () => text.night.flash.leader,
      who,
      words: () => text.night.flash.leads({ name: nameOf(who) }),
      ms: MOMENT_MS,
    });
  return flashes;
}

/** A flash is dropped once its line is taken back, its leader is passed or hidden, or the night reaches its next stage. */
function stillHolds({ id, kind }: Flash, now: NightBrief): boolean {
  if (kind === "line") return id === `line ${now.line?.id}`;
  if (kind === "leader") return id === `leader ${leaderOf(now)?.player}`;
  return kind !== "clock" || now.status === (id === "closing" ? "closing" : "running");
}

/** Adds fresh flashes to the queue. The host's and the clock's go first, and only the latest side bets are kept. */
export function queued(queue: Flash[], fresh: Flash[], now: NightBrief): Flash[] {
  const isUrgent = ({ kind }: Flash): boolean => kind === "line" || kind === "clock";
  const [showing, ...waiting] = queue.filter((flash) => stillHolds(flash, now));
  const later = [...waiting, ...fresh.filter((flash) => !isUrgent(flash))];
  const kept = later.filter((flash, i) => flash.kind !== "hit" || i >= later.length - MOST_WAITING);
  return [...fresh.filter(isUrgent), ...(showing ? [showing] : []), ...kept];
}
