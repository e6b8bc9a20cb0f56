import type { JSX } from "preact";
import { type Flash, momentsBetween, noticesBetween } from "../night/flashes";
import { useFlash } from "../night/flashing";
import { TimeLeft } from "../night/time-left";
import { text } from "../text/later";
import type { Night } from "../wire.gen";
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
      title={night.name}
      clock={!closing && <TimeLeft night={night} />}
      tables={night.tables}
      flash={flash}
      welcome={closing ? text.night.tooLate : text.night.tv.scanHint(night.chips)}
      trouble={trouble}
    >
      {closing ? <LastHands night={night} /> : <Leaderboard standings={night.standings} />}
    </Studio>
  );
}

function LastHands({ night }: { night: Night }): JSX.Element {
  return (
    <div class="last-hands">
      <h2>{night.paused ? text.night.paused : text.night.flash.closing}</h2>
      <p>{text.night.hidden}</p>
      <ul>
        {usePage(night.tables, TABLES_AT_ONCE).map(({ code, name, night: table = {} }) => (
          <li key={code}>
            <bdi>{name}</bdi> <span class="unseen">{text.night.lastHand(table)}</span>
            {Array.from({ length: table.last_hands ?? 0 }, (_, i) => (
              <i
                key={i}
                class={
                  table.over || i + 1 < (table.last_hand ?? 0)
                    ? "played"
                    : i + 1 === table.last_hand
                      ? "playing"
                      : undefined
                }
              />
            ))}
          </li>
        ))}
      </ul>
    </div>
  );
}
