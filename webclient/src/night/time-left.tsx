import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { text } from "../text";
import { classes } from "../ui/classes";
import { useEachSecondOf } from "../ui/seconds";
import type { NightBrief } from "../wire.gen";
import { WARNING_MS } from "./flashes";
import { clockFace } from "./wording";

/** The clock runs on by itself for no longer than this, since a server that does not answer is not counting. */
const TRUST_MS = 4000;
const HOUR_MS = 3_600_000;

export function TimeLeft({ night }: { night: NightBrief }): JSX.Element {
  const heardAt = useMemo(() => performance.now(), [night]);
  const since = Math.min(TRUST_MS, performance.now() - heardAt);
  const left = Math.max(0, (night.time_left_ms ?? 0) - (night.paused ? 0 : since));
  useEachSecondOf(left);
  return (
    <span class={classes("time-left", left <= WARNING_MS && "soon", left >= HOUR_MS && "hours")} role="timer">
      {(night.paused ? text.night.pausedAt : text.night.left)({ clock: clockFace(left) })}
    </span>
  );
}
