import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { browserMemory } from "./memory";
import type { Look } from "./wire.gen";

export const SPEEDS = ["relaxed", "normal", "fast", "instant"] as const;
export type Speed = (typeof SPEEDS)[number];

/** A value kept in this browser, or only in the page where storage is blocked. */
function remembered<T extends string | boolean>(name: string, initial: T): Signal<T> {
  const memory = browserMemory<T>(name);
  const kept = memory.read();
  const value = signal(kept !== undefined && typeof kept === typeof initial ? kept : initial);
  value.subscribe((next) => memory.write(next === initial ? undefined : next));
  return value;
}

export const soundOff = remembered<boolean>("muted", false);
export const keysOn = remembered<boolean>("keys", true);
export const speed = remembered<Speed>("speed", "normal");
export const chatOn = remembered<boolean>("chat", true);
export const coachOn = remembered<boolean>("coach", true);
/** Declines insurance without showing the question. */
export const neverInsure = remembered<boolean>("uninsured", false);
/** Asks for the count now and then, where the shoe lasts. */
export const quizOn = remembered<boolean>("quiz", false);
/** The choices under Train. */
export const trainingFocus = remembered<string>("focus", "all");
export const drillSpeed = remembered<string>("drillSpeed", "steady");
export const drillLength = remembered<string>("drillLength", "20");
/** The names of the one-time hints already shown, with spaces between. */
export const hintsSeen = remembered<string>("hints", "");
/**
 * The server keeps no name for someone who has no record, so the browser does until then.
 * It is read afresh each time, so that no tab can hold on to one that another has dropped.
 */
export const visitorName = browserMemory<string>("name");
/** Likewise the colour and emblem that they chose. */
export const visitorLook = browserMemory<Required<Look>>("look");
/** Whether the invitation to give a name was waved off. */
export const nameDeclined = remembered<boolean>("nameless", false);
/** The IDs of those whose chat this player has muted. */
export const silenced = browserMemory<string[]>("silenced");
/** The table that Play alone made, to be used again. */
export const soloTable = remembered<string>("solo", "");

/** Whether this browser is in a tournament, and the last two tournament tables it was taken to, with a space between. */
export const entered = remembered<boolean>("entered", false);
export const usheredTo = remembered<string>("ushered", "");
/** The tournament's status when the player last put its notice away. */
export const newsDismissed = remembered<string>("news", "");
/** The ID of the night whose invitation was put away, and the code of the last night's table that was opened. */
export const nightDeclined = remembered<string>("declined", "");
export const lastNightTable = remembered<string>("night", "");
/** Opens the console again once the host has left its link. */
export const hostKey = remembered<string>("host", "");

function matches(query: string): ReadonlySignal<boolean> {
  const media = matchMedia(query);
  const matching = signal(media.matches);
  media.addEventListener("change", () => {
    matching.value = media.matches;
  });
  return matching;
}

const reducedMotion = matches("(prefers-reduced-motion: reduce)");

/** Whether there is space for the arc of seven seats. */
export const wide = matches("(min-width: 720px) and (orientation: landscape), (min-width: 900px)");

/** Whether this is a phone on its side, where the felt's cards are small and the controls stand beside it. */
export const sideways = matches("(min-width: 480px) and (max-height: 520px)");

const PACES: Record<Speed, number> = { relaxed: 1.5, normal: 1, fast: 0.5, instant: 0 };

/** What every animation's length is multiplied by. */
export const pace = computed(() => (reducedMotion.value ? 0 : (PACES[speed.value] ?? 1)));
