import type { JSX } from "preact";
import { type Flash, momentsBetween, noticesBetween } from "../night/flashes";
import { useFlash } from "../night/flashing";
import { TimeLeft } from "../night/time-left";
import { lastHandAt } from "../night/wording";
import { text } from "../text";
import { nameOf } from "../text/names";
import type { Night, NightTable } from "../wire.gen";
import { Leaderboard } from "./leaderboard";
import { usePage } from "./paging";
import { Studio } from "./studio";

const TABLES_AT_ONCE = 8;

function flashesBetween(before: Night | undefined, now: Night): Flash[] {
  return [...noticesBetween(before, now), ...momentsBetween(before, now)];
}

export function TvNight({ night, trouble }: { night: Night; trouble?: string }): JSX.Element {
  const [flash] = useFlash(night, flashesBetween);
  const closing = night.status === "closing";
  return (
    <Studio
      title={nameOf(night)}
      clock={!closing && <TimeLeft night={night} />}
      tables={night.tables}
      flash={flash}
      welcome={closing ? text.night.tooLate : text.night.tv.scanHint({ chips: night.chips ?? 0 })}
      closed={closing}
      trouble={trouble}
    >
      {closing ? <LastHands night={night} /> : <Leaderboard standings={night.standings} />}
    </Studio>
  );
}

function progressOf(hand: number, { over, last_hand: current = 0 }: NightTable): "played" | "playing" | undefined {
  if (over || hand < current) return "played";
  return hand === current ? "playing" : undefined;
}

function LastHands({ night }: { night: Night }): JSX.Element {
  return (
    <div class="last-hands">
      <h2>{night.paused ? text.night.paused : text.night.flash.closing}</h2>
      <p>{text.night.hidden}</p>
      <ul>
        {usePage(night.tables, TABLES_AT_ONCE).map(({ code, night: table = {}, ...named }) => (
          <li key={code}>
            <bdi>{nameOf(named)}</bdi> <span class="unseen">{lastHandAt(table)}</span>
            {Array.from({ length: table.last_hands ?? 0 }, (_, i) => (
              <i key={i} class={progressOf(i + 1, table)} />
            ))}
          </li>
        ))}
      </ul>
    </div>
  );
}
