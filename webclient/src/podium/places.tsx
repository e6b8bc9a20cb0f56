import type { JSX } from "preact";
import { TheirName } from "../table/names";
import { classes } from "../ui/classes";
import { toneOf } from "../ui/tone";
import type { Ceremony, Placed } from "./ceremony";

export function Places({ rows, you }: { rows: Placed[]; you?: string }): JSX.Element {
  return (
    <ol class={classes("ranking places", rows.some(({ why }) => why) && "explained")}>
      {rows.map((row) => (
        <li key={row.player} class={classes(row.player === you && "you")}>
          <span class="place">{row.place}</span> <TheirName {...row} /> <b class={toneOf(row.score)}>{row.figure}</b>{" "}
          {row.why && <small>{row.why}</small>}
        </li>
      ))}
    </ol>
  );
}

export function Honours({ honours }: Pick<Ceremony, "honours">): JSX.Element {
  return (
    <ul class="honours">
      {honours.map(({ title, who, figure }) => (
        <li key={title}>
          <b>{title}</b> <TheirName {...who} /> <small>{figure}</small>
        </li>
      ))}
    </ul>
  );
}

export function Raffle({
  raffle,
  latest = raffle.length,
}: Pick<Ceremony, "raffle"> & { latest?: number }): JSX.Element {
  return (
    <ol class="entrants raffle">
      {raffle.slice(-latest).map((winner) => (
        <li key={winner.player}>
          <b>{raffle.indexOf(winner) + 1}</b> <TheirName {...winner} />
        </li>
      ))}
    </ol>
  );
}
