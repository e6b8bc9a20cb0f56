import type { JSX } from "preact";
import { SEAT_NUMBERS } from "../game/seats";
import { follow } from "../router";
import { rulingName } from "../study/ruling";
import { TheirName } from "../table/names";
import { text } from "../text";
import type { Table } from "../wire.gen";

export function TableCard({ table, href }: { table: Table; href: string }): JSX.Element {
  return (
    <li>
      <a class="table-card" href={href} onClick={follow}>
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
      <span>
        {rulingName({ rules, house: untagged })} · {text.lobby.terms(values)}
      </span>
    </small>
  );
}
