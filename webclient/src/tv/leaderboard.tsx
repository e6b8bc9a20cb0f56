import type { JSX, RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { pace } from "../settings";
import { TheirName } from "../table/names";
import { text } from "../text";
import { format } from "../text/format";
import { classes } from "../ui/classes";
import { toneOf } from "../ui/tone";
import type { NightStanding } from "../wire.gen";
import { usePage } from "./paging";

/** Up to this many guests are all shown. With more, the leaders stay and the rest take turns beneath them. */
const ALL_UP_TO = 20;
const STAYING = 10;
const TURNING = 8;

const GLIDE_MS = 900;
const TREND_MS = 6000;

export function Leaderboard({ standings }: { standings: NightStanding[] }): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  const turning = usePage(standings.slice(STAYING), TURNING);
  const whole = standings.length <= ALL_UP_TO;
  const rows = whole ? standings : [...standings.slice(0, STAYING), ...turning];
  const trends = useTrends(standings);
  useGlide(list);
  if (rows.length === 0) return <p class="nobody">{text.night.tv.first}</p>;
  return (
    <ol ref={list} class="leaderboard" style={{ "--rows": whole ? rows.length : STAYING + TURNING }}>
      {rows.map((row, i) => (
        <li
          key={row.player}
          class={classes(
            row.score > 0 && `place-${row.place}`,
            trends.get(row.player),
            !whole && i === STAYING && "turning",
          )}
        >
          <span class="place">{row.place}</span> <TheirName {...row} player={undefined} />{" "}
          <b class={toneOf(row.score)}>{format.signed(row.score)}</b>
        </li>
      ))}
    </ol>
  );
}

/** Says "up" or "down" of each player whose own result has just changed their place. */
function useTrends(standings: NightStanding[]): Map<string, string | false> {
  const seen = useMemo(() => new Map<string, { score: number; place: number; trend?: string; at: number }>(), []);
  const now = performance.now();
  for (const { player, score, place = 0 } of standings) {
    const before = seen.get(player) ?? { score, place, at: 0 };
    const moved = score !== before.score && place !== before.place;
    seen.set(player, {
      ...before,
      score,
      place,
      ...(moved && { trend: place < before.place ? "up" : "down", at: now }),
    });
  }
  return new Map([...seen].map(([player, { trend, at }]) => [player, now - at < TREND_MS && (trend ?? false)]));
}

/** Lets each row glide from where it stood, and a new one come in from the side. */
function useGlide(list: RefObject<HTMLElement | null>): void {
  const tops = useMemo(() => new WeakMap<Element, number>(), []);
  useLayoutEffect(() => {
    const timing = { duration: GLIDE_MS * pace.value, easing: "cubic-bezier(.3,0,.2,1)", composite: "add" } as const;
    for (const row of list.current?.querySelectorAll("li") ?? []) {
      const before = tops.get(row);
      tops.set(row, row.offsetTop);
      if (before === undefined)
        row.animate({ transform: ["translateX(calc(-100% * var(--forward)))", "none"] }, timing);
      else if (before !== row.offsetTop)
        row.animate({ transform: [`translateY(${before - row.offsetTop}px)`, "none"] }, timing);
    }
  });
}
