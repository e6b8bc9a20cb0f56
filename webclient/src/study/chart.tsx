import type { JSX } from "preact";
import { type Ruling, rulingQuery, strategyFor } from "../net/api";
import { text } from "../text/later";
import { classes } from "../ui/classes";
import { useLoaded } from "../ui/loaded";
import { Pending } from "../ui/pending";
import type { Chart } from "../wire.gen";

const UP_CARDS = [..."23456789TA"];
const PARTS = ["hard", "soft", "pairs"] as const;

/** An object's numeric keys come out in order, but the two pairs named by a letter do not. */
function rowsOf(chart: Chart, part: keyof Chart): [string, string][] {
  const order = (row: string): number => Number(row) || 100 + UP_CARDS.indexOf(row);
  return Object.entries(chart[part]).sort(([a], [b]) => order(a) - order(b));
}

function tone(letter: string): string {
  // A small letter differs from its capital only in what to do when the move is not open.
  return `cell-${letter === "r" || letter === "p" ? "R" : letter.toUpperCase()}`;
}

interface Props {
  ruling: Ruling;
  jackpot: boolean;
  /** Ranks to show in some cells, by names such as "hard 16|T". */
  marks?: Map<string, string>;
}

export function StrategyChart({ ruling, jackpot, marks }: Props): JSX.Element {
  const { value: strategy, trouble, retry } = useLoaded(() => strategyFor(ruling), String(rulingQuery(ruling)));
  if (!strategy)
    return (
      <Pending trouble={trouble} retry={retry}>
        {text.chart.solving}
      </Pending>
    );
  const used = new Set(PARTS.flatMap((part) => Object.values(strategy.chart[part]).flatMap((row) => [...row])));
  return (
    <div class="chart">
      <p>{text.chart.edge(strategy.edge_percent, jackpot)}</p>
      <p class="legend">
        {Object.entries(text.chart.letters)
          .filter(([letter]) => used.has(letter))
          .map(([letter, meaning]) => (
            <span key={letter}>
              <b class={tone(letter)}>{letter}</b> {meaning}
            </span>
          ))}
      </p>
      {PARTS.map((part) => (
        <table key={part}>
          <caption>{text.chart.parts[part]}</caption>
          <thead>
            <tr>
              <th scope="col">{text.you}</th>
              {UP_CARDS.map((up) => (
                <th key={up} scope="col">
                  {text.chart.rank(up)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rowsOf(strategy.chart, part).map(([row, letters]) => (
              <tr key={row}>
                <th scope="row">{part === "pairs" ? text.chart.pair(row) : row}</th>
                {[...letters].map((letter, i) => {
                  const mark = marks?.get(`${part} ${row}|${UP_CARDS[i]}`);
                  return (
                    <td key={i} class={classes(tone(letter), mark !== undefined && "marked")}>
                      {letter}
                      {mark && <sup>{mark}</sup>}
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
      ))}
    </div>
  );
}
