import type { JSX } from "preact";
import { SEAT_NUMBERS } from "../game/seats";
import { follow } from "../router";
import { rulingName } from "../study/ruling";
import { text } from "../text";
import { SEATS, type Table } from "../wire.gen";

export function TableCard({ table, href }: { table: Table; href: string }): JSX.Element {
  return (
    <li>
      <a class="table-card" href={href} onClick={follow}>
        <span class="mini-table" aria-hidden="true">
          {SEAT_NUMBERS.map((seat) => (
            <i key={seat} class={seat < SEATS - table.free_seats ? "taken" : undefined} style={{ "--seat": seat }} />
          ))}
        </span>
        <span class="about">
          <h3 dir="auto">{table.name}</h3>
          <span>
            {text.lobby.people(table.people)} · {text.lobby.vacancy(table)}
          </span>
        </span>
        {table.pot !== undefined && (
          <span class="pot">
            {text.jackpot.name} <b>{text.chips(table.pot)}</b>
          </span>
        )}
        <small>
          {rulingName(table)} · {text.lobby.terms(table.rule_values)}
        </small>
      </a>
    </li>
  );
}
