import type { JSX } from "preact";
import { TheirName } from "../table/names";
import { text } from "../text";
import { format } from "../text/format";
import { classes } from "../ui/classes";
import type { Entrant, Heat, Standing } from "../wire.gen";
import { handOf } from "./wording";

interface RankingProps {
  rows: Standing[];
  you?: string;
  /** The cut line lies under this many rows. */
  cut?: number;
}

function Ranking({ rows, you, cut }: RankingProps): JSX.Element {
  return (
    <ol class="ranking">
      {rows.map((row, i) => (
        <li key={row.player} class={classes(row.player === you && "you", row.out && "out", i + 1 === cut && "cut")}>
          <span class="place">{row.place}</span> <TheirName {...row} />{" "}
          <b>{row.out ? text.tournament.out : format.number(row.chips)}</b>
          {i + 1 === cut && <span class="unseen"> {text.tournament.cutLine}</span>}
        </li>
      ))}
    </ol>
  );
}

export function Standings({ heat, you }: { heat: Heat; you?: string }): JSX.Element {
  return (
    <div class="standings">
      <p>
        <b>{handOf(heat)}</b>{" "}
        <span>{heat.through ? text.tournament.through({ players: heat.through }) : text.tournament.final}</span>
      </p>
      <Ranking rows={heat.standings} you={you} cut={heat.through} />
    </div>
  );
}

export function Entrants({ all }: { all: Entrant[] }): JSX.Element {
  return (
    <ul class="entrants">
      {all.map((entrant) => (
        <li key={entrant.player}>
          <TheirName {...entrant} />
        </li>
      ))}
    </ul>
  );
}
