import type { JSX } from "preact";
import { at } from "../base";
import type { Session } from "../game/session";
import type { ChannelStatus } from "../net/connection";
import { follow, route, TOURNAMENT_PATH } from "../router";
import { text } from "../text";
import { LanguageSwitch } from "../text/switch";
import { wasTakenTo } from "../tournament/usher";

/** Whether there is no table to show, yet or any more. */
export function atTheDoor(session: Session): boolean {
  return !session.loaded || session.ended;
}

function wordsFor({ loaded }: Session, status: ChannelStatus): [title: string, hint: string] {
  if (status === "kicked") return [text.connection.kicked, text.connection.kickedHint];
  if (status === "no_table")
    return loaded
      ? [text.connection.closed, text.connection.kickedHint]
      : [text.connection.noTable, text.connection.noTableHint];
  if (status === "blocked" || status === "full")
    return [text.connection.connecting, status === "full" ? text.connection.full : text.connection.blocked];
  return [text.connection.connecting, status === "lost" ? text.unreachable : ""];
}

/** What stands in for a table that has not answered, or does not exist. */
export function Doorway({ session }: { session: Session }): JSX.Element {
  const status = session.connection.status.value;
  const wasMyHeat = status === "no_table" && wasTakenTo(route.value.table);
  const [title, hint] = wasMyHeat
    ? [text.tournament.tableGone, text.tournament.tableGoneHint]
    : wordsFor(session, status);
  const [onward, label] = wasMyHeat ? [TOURNAMENT_PATH, text.tournament.allTables] : ["/", text.connection.toLobby];
  return (
    <main class="doorway">
      <h1>{title}</h1>
      <p role="status">{hint}</p>
      {status !== "connecting" && (
        <a class="button primary" href={at(onward)} onClick={follow}>
          {label}
        </a>
      )}
      {!session.bigScreen && <LanguageSwitch corner />}
    </main>
  );
}
