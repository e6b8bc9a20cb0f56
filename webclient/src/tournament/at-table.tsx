import type { JSX } from "preact";
import { at } from "../base";
import type { Session } from "../game/session";
import { follow, TOURNAMENT_PATH } from "../router";
import { show } from "../table/sheets";
import { text } from "../text";
import { Button } from "../ui/button";
import { Sheet } from "../ui/sheet";
import type { Heat } from "../wire.gen";
import { Standings } from "./standings";

interface Props {
  session: Session;
  heat: Heat;
}

export function StandingsSheet({ session, heat }: Props): JSX.Element {
  return (
    <Sheet title={text.tournament.standings} onClose={show(undefined)}>
      <Standings heat={heat} you={session.view.state.you.player} />
      <a class="button" href={at(TOURNAMENT_PATH)} onClick={follow}>
        {text.tournament.allTables}
      </a>
    </Sheet>
  );
}

/** Stands in for the controls of someone who is not in the hand. */
export function Onlooker(): JSX.Element {
  return (
    <div class="controls sit-controls">
      <Button onPress={show("standings")}>{text.tournament.standings}</Button>
    </div>
  );
}
