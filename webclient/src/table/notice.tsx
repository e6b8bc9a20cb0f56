import type { JSX } from "preact";
import type { Session } from "../game/session";
import { HeldChips } from "../lobby/held";
import { forgetful } from "../net/api";
import { NightPart } from "../night/later";
import { text } from "../text";
import { TournamentNews } from "../tournament/news";

function troubleOf({ connection, view }: Session): string | undefined {
  const status = connection.status.value;
  return status === "open"
    ? view.state.paused
    : text.connection[status === "blocked" || status === "full" ? status : "lost"];
}

/** The lines at the top of the table: what is wrong, and what the player should know. */
export function Notice({ session }: { session: Session }): JSX.Element {
  const trouble = troubleOf(session);
  const { you, heat, night, night_table: nightTable } = session.view.state;
  return (
    <div class="notice" role="status">
      {!session.sandbox && !session.bigScreen && (
        <>
          {!heat && <TournamentNews />}
          {night === "running" && !nightTable && <NightPart part={({ Invitation }) => <Invitation />} />}
          {you.given_away && <p>{text.company.gaveWay(you.given_away)}</p>}
          <HeldChips held={you.held} />
          {forgetful.value && <p>{text.connection.forgetful}</p>}
        </>
      )}
      {trouble && <p class="trouble">{trouble}</p>}
    </div>
  );
}
