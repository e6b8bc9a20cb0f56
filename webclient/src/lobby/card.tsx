import type { JSX } from "preact";
import { rulingName, termsOf } from "../game/ruling";
import { SEAT_NUMBERS } from "../game/seats";
import { follow } from "../router";
import { TheirName } from "../table/names";
import { text } from "../text";
import { format } from "../text/format";
import { nameOf } from "../text/names";
import type { Table } from "../wire.gen";

export function TableCard({ table, href }: { table: Table; href: string }): JSX.Element {
  return (
    <li>
      <a class="table-card" href={href} onClick={follow}>
        <span class="about">
          <h3 dir="auto">{nameOf(table)}</h3>
          <span>{format.facts(text.lobby.people({ people: table.people }), vacancyAt(table))}</span>
        </span>
        {table.pot !== undefined && (
          <span class="pot">
            {text.jackpot.name} <b>{format.number(table.pot)}</b>
          </span>
        )}
        <Sitters {...table} />
        <Terms {...table} />
      </a>
    </li>
  );
}

/** Who sits where, in the order of the table's own arc. */
function Sitters({ seated = [] }: Table): JSX.Element {
  return (
    <span class="sitters">
      {SEAT_NUMBERS.map((number) => {
        const sitter = seated.find(({ seat }) => seat === number);
        return sitter ? <TheirName key={number} {...sitter} /> : <i key={number} />;
      })}
    </span>
  );
}

/** The pace and side bets stand out as tags, so the name of the rules leaves them out. */
function Terms({ rules, house = {}, rule_values: values }: Table): JSX.Element {
  const { play: _pace, side_bets: _sideBets, ...untagged } = house;
  return (
    <small>
      {values.play === "at_once" && <b>{text.tableCard.atOnce}</b>}{" "}
      {values.side_bets && <b>{text.tableCard.sideBets}</b>}{" "}
      <span>{format.facts(rulingName({ rules, house: untagged }), termsOf(values))}</span>
    </small>
  );
}

function vacancyAt({ paused, locked, free_seats: seats, bots }: Table): string {
  if (paused || locked) return paused ? text.lobby.vacancy.paused : text.lobby.vacancy.locked;
  if (seats > 0) return text.lobby.vacancy.free({ seats });
  return bots ? text.lobby.vacancy.bot : text.lobby.vacancy.full;
}
