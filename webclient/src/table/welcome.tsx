import type { JSX } from "preact";
import { mySeats } from "../game/seats";
import type { Session } from "../game/session";
import { nameDeclined, visitorName } from "../settings";
import { text } from "../text";
import { nameOf } from "../text/names";
import { Button } from "../ui/button";
import { Icon } from "../ui/icon";
import { setTo } from "../ui/set-to";
import { showLater } from "./later";

/** Asks a newcomer for a name from a corner of the felt, and only between rounds. */
export function Welcome({ session }: { session: Session }): JSX.Element | null {
  const { state, movingMs } = session.view;
  // A name that this browser keeps is already on its way to the server.
  const wanted = state.you.unnamed && !nameDeclined.value && !visitorName.read();
  // A night and a tournament ask for the name at their own doors.
  const askedElsewhere = state.heat || (state.night_table && mySeats(state).length === 0);
  if (!wanted || session.sandbox || askedElsewhere || state.phase !== "betting" || movingMs > 0) return null;
  return (
    <div class="welcome">
      <Button class="ask" onPress={showLater("look")}>
        {text.welcome.ask}
      </Button>
      <Button
        class="decline"
        label={text.welcome.decline({ name: nameOf(state.you) })}
        onPress={() => setTo(nameDeclined)(true)}
      >
        <Icon name="close" />
      </Button>
    </div>
  );
}
