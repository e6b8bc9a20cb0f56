import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { rulingName } from "../game/ruling";
import { text } from "../text";
import { Choice } from "../ui/fields";
import type { Weakness } from "../wire.gen";
import { StrategyChart } from "./chart";
import { lifetimeCostOf, mistakeIn } from "./wording";

const WORST_SHOWN = 5;

/** A player's most costly mistakes under one set of rules, listed and marked on its chart. */
export function Weaknesses({ all }: { all: Weakness[] }): JSX.Element {
  const names = [...new Set(all.map(rulingName))];
  const chosen = useSignal(names[0] ?? "");
  const worst = all.filter((weakness) => rulingName(weakness) === chosen.value).slice(0, WORST_SHOWN);
  const [first] = worst;
  // Two wrong moves may share a cell.
  const ranks = (cell: string): string => worst.flatMap((weakness, i) => (weakness.cell === cell ? i + 1 : [])).join();
  return (
    <section>
      <h2>{text.record.mistakes}</h2>
      {names.length > 1 ? (
        <Choice
          legend={text.newTable.rules}
          chosen={chosen}
          options={names.map((value) => ({ value, label: value }))}
        />
      ) : (
        <small>{chosen.value}</small>
      )}
      <ol class="worst">
        {worst.map((weakness, i) => (
          <li key={i}>
            <b>{mistakeIn(weakness)}</b> {lifetimeCostOf(weakness)}
          </li>
        ))}
      </ol>
      {first && (
        <StrategyChart
          ruling={first}
          jackpot={first.rule_values.jackpot}
          marks={new Map(worst.map(({ cell }) => [cell, ranks(cell)]))}
        />
      )}
    </section>
  );
}
