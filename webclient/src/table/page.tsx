import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { Cues } from "../game/cues";
import type { Session } from "../game/session";
import { isMyTurn } from "../game/status";
import { follow } from "../router";
import { pace, wide } from "../settings";
import { text } from "../text";
import { classes } from "../ui/classes";
import { Arc } from "./arc";
import { DealerSide, Print } from "./dealer";
import { Dock } from "./dock";
import { Header, Notice } from "./header";
import { Help } from "./help";
import { Menu } from "./menu";
import { Fanfare } from "./moment";
import { Portrait } from "./portrait";
import { openSheet } from "./sheets";

export function TablePage({ session }: { session: Session }): JSX.Element {
  const cues = useMemo(() => new Cues(session), [session]);
  useEffect(
    () => () => {
      cues.stop();
      openSheet.value = undefined;
    },
    [cues],
  );
  if (!session.loaded || session.connection.link.value === "no_table") return <Doorway session={session} />;

  const rules = session.table.rule_values;
  return (
    <div
      class={classes(
        "table",
        wide.value ? "wide" : "tall",
        isMyTurn(session.view) && "my-turn",
        session.sandbox && "sandbox",
      )}
      style={{ "--pace": pace.value }}
    >
      <Header session={session} />
      <Notice session={session} />
      <main>
        <div class="felt" onClickCapture={() => session.skip()}>
          <DealerSide session={session} />
          <Print rules={rules} />
          {wide.value ? <Arc session={session} /> : <Portrait session={session} />}
          {cues.moment.value && <Fanfare moment={cues.moment.value} />}
        </div>
        <Dock session={session} />
        <div class="unseen" role="log" aria-live="polite">
          {cues.spoken.value.map(({ id, line }) => (
            <p key={id}>{line}</p>
          ))}
        </div>
      </main>
      {openSheet.value === "menu" && <Menu session={session} />}
      {openSheet.value === "help" && <Help table={session.table} />}
    </div>
  );
}

/** What stands in for a table that has not answered, or does not exist. */
function Doorway({ session }: { session: Session }): JSX.Element {
  const link = session.connection.link.value;
  const [title, hint] = session.sandbox
    ? [text.replay.broken, session.sandbox.trouble]
    : [text.link.noTable, text.link.noTableHint];
  return (
    <main class="doorway">
      <h1>{link === "no_table" ? title : text.link.connecting}</h1>
      <p role="status">{link === "no_table" ? hint : link === "lost" && text.unreachable}</p>
      {link !== "connecting" && (
        <a class="button primary" href="/" onClick={follow}>
          {text.link.toLobby}
        </a>
      )}
    </main>
  );
}
