import type { JSX } from "preact";
import type { Ruling } from "../net/api";
import { useStrategy } from "../study/chart";
import { text } from "../text";
import { format } from "../text/format";
import { among, sideBetName } from "../text/names";
import { Pending } from "../ui/pending";
import { Sheet } from "../ui/sheet";
import type { SideHit, SideOdds } from "../wire.gen";
import { Fan } from "./cards";
import { show } from "./sheets";

const EXAMPLES: Record<SideHit, string> = {
  perfect_pair: "8H 8H",
  coloured_pair: "8H 8D",
  mixed_pair: "8H 8S",
  suited_trips: "7S 7S 7S",
  straight_flush: "5H 6H 7H",
  trips: "7S 7H 7C",
  straight: "5D 6C 7H",
  flush: "2C 6C 9C",
};

/** What a table's side bets pay, and what they cost on average with its shoe. */
export function PayTables({ table }: { table: Ruling }): JSX.Element {
  const { value: strategy, trouble, retry } = useStrategy(table);
  if (!strategy)
    return (
      <Pending trouble={trouble} retry={retry}>
        {text.sideBets.loading}
      </Pending>
    );
  return (
    <div class="pay-tables">
      <p>{text.sideBets.how}</p>
      {strategy.side_bets?.map((odds) => (
        <PayTable key={odds.kind} {...odds} />
      ))}
    </div>
  );
}

function PayTable({ kind, lines, edge_percent }: SideOdds): JSX.Element {
  return (
    <div>
      <table>
        <caption>
          <b>{sideBetName(kind)}</b> {among(text.sideBets.judgedOn, kind)}
        </caption>
        <tbody>
          {lines.map(({ hit, pays }) => (
            <tr key={hit}>
              <th scope="row">
                {text.sideHits[hit]} <small>{text.sideBets.lines[hit]}</small>
              </th>
              <td>
                <Fan cards={EXAMPLES[hit].split(" ")} />
              </td>
              <td>{text.sideBets.pays({ rate: pays })}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p>{text.sideBets.edge({ percent: format.percent(edge_percent, 2) })}</p>
    </div>
  );
}

export function OddsSheet({ table }: { table: Ruling }): JSX.Element {
  return (
    <Sheet title={text.sideBets.title} onClose={show(undefined)}>
      <PayTables table={table} />
    </Sheet>
  );
}
