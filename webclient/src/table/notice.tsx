import type { JSX } from "preact";
import type { Session } from "../game/session";
import { HeldChips } from "../lobby/held";
import { forgetful } from "../net/http";
import { NightPart } from "../night/later";
import { text } from "../text";
import { say } from "../text/phrases";
import { TournamentNews } from "../tournament/news";
import { STARTING_CHIPS } from "../wire.gen";

function troubleOf({ connection, view }: Session): string | undefined {
  const status = connection.status.value;
  if (status === "open") return view.state.paused && say(view.state.paused_phrase, view.state.paused);
  return status === "full"
    ? text.connection.full
    : status === "blocked"
      ? text.connection.blocked
      : text.connection.lost;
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
          {you.given_away && (
            <p>
              {text.company.gaveWay({ count: you.given_away.length, seats: you.given_away.map((seat) => seat + 1) })}
            </p>
          )}
          <HeldChips held={you.held} />
          {forgetful.value && <p>{text.connection.forgetful({ chips: STARTING_CHIPS })}</p>}
        </>
      )}
      {trouble && <p class="trouble">{trouble}</p>}
    </div>
  );
}
