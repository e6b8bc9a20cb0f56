import type { JSX } from "preact";
import { type Ruling, rulingQuery, strategyFor } from "../net/api";
import { text } from "../text";
import { format } from "../text/format";
import { among, rankOf } from "../text/names";
import { classes } from "../ui/classes";
import { useLoaded } from "../ui/loaded";
import { Pending } from "../ui/pending";
import type { Chart, Strategy } from "../wire.gen";

const UP_CARDS = [..."23456789TA"];
const PARTS = ["hard", "soft", "pairs"] as const;

/** An object's numeric keys come out in order, but the two pairs named by a letter do not. */
function rowsOf(chart: Chart, part: keyof Chart): [string, string][] {
  const order = (row: string): number => Number(row) || 100 + UP_CARDS.indexOf(row);
  return Object.entries(chart[part]).sort(([a], [b]) => order(a) - order(b));
}

/** A cell has the colour of its first choice. A small letter only changes what to do when that move is not open. */
function colourClass(letter: string): string {
  return `cell-${letter === "r" || letter === "p" ? "R" : letter.toUpperCase()}`;
}

interface Props {
  ruling: Ruling;
  jackpot: boolean;
  /** Ranks to show in some cells, by names such as "hard 16|T". */
  marks?: Map<string, string>;
}

export function useStrategy(ruling: Ruling): ReturnType<typeof useLoaded<Strategy>> {
  return useLoaded(() => strategyFor(ruling), String(rulingQuery(ruling)));
}

export function StrategyChart({ ruling, jackpot, marks }: Props): JSX.Element {
  const { value: strategy, trouble, retry } = useStrategy(ruling);
  if (!strategy)
    return (
      <Pending trouble={trouble} retry={retry}>
        {text.chart.solving}
      </Pending>
    );
  const markingOf = (cell: string): Marking =>
    marks?.has(cell) ? { class: "marked", after: <sup>{marks.get(cell)}</sup> } : {};
  return (
    <div class="chart">
      <p>
        {(jackpot ? text.chart.edgeBeforeJackpot : text.chart.edge)({
          percent: format.percent(strategy.edge_percent, 2),
        })}
      </p>
      <ChartTables chart={strategy.chart} markingOf={markingOf} />
    </div>
  );
}

/** What a cell has besides its letter. */
interface Marking {
  class?: string;
  after?: JSX.Element;
}

interface TablesProps {
  chart: Chart;
  markingOf: (cell: string) => Marking;
  /** Takes a name such as "hard 16". */
  hasRow?: (row: string) => boolean;
}

export function ChartTables({ chart, markingOf, hasRow = () => true }: TablesProps): JSX.Element {
  const used = new Set(PARTS.flatMap((part) => Object.values(chart[part]).flatMap((row) => [...row])));
  return (
    <>
      <p class="legend">
        {Object.entries(text.chart.letters)
          .filter(([letter]) => used.has(letter))
          .map(([letter, meaning]) => (
            <span key={letter}>
              <b class={colourClass(letter)}>{among(text.chart.marks, letter)}</b> {meaning}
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
                  {rankOf(up)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rowsOf(chart, part)
              .filter(([row]) => hasRow(`${part} ${row}`))
              .map(([row, letters]) => (
                <tr key={row}>
                  <th scope="row">{part === "pairs" ? `${rankOf(row)},${rankOf(row)}` : row}</th>
                  {[...letters].map((letter, i) => {
                    const { class: look, after } = markingOf(`${part} ${row}|${UP_CARDS[i]}`);
                    return (
                      <td key={i} class={classes(colourClass(letter), look)}>
                        {among(text.chart.marks, letter)}
                        {after}
                      </td>
                    );
                  })}
                </tr>
              ))}
          </tbody>
        </table>
      ))}
    </>
  );
}
