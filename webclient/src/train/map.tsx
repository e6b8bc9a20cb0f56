import type { JSX } from "preact";
import type { Ruling } from "../net/api";
import { ChartTables, useStrategy } from "../study/chart";
import { text } from "../text";
import { Pending } from "../ui/pending";
import { STAGES, stageOf } from "./schedule";
import type { Trainer } from "./trainer";

/** The chart, lit where the player has mastered it. */
export function MasteryMap({ trainer, ruling }: { trainer: Trainer; ruling: Ruling }): JSX.Element {
  const { value: strategy, trouble, retry } = useStrategy(ruling);
  const cells = trainer.training.value?.cells;
  const retryBoth = (): void => {
    retry();
    void trainer.next();
  };
  if (!strategy || !cells)
    return (
      <Pending trouble={trouble ?? trainer.trouble.value} retry={retryBoth}>
        {text.chart.solving}
      </Pending>
    );
  const stages = Object.values(cells).map(stageOf);
  return (
    <section class="chart mastery">
      <h2>
        {text.train.map.title({
          mastered: stages.filter((stage) => stage === "mastered").length,
          cells: stages.length,
        })}
      </h2>
      <p class="legend">
        {STAGES.map((stage) => (
          <span key={stage}>
            <b class={`cell-H ${stage}`}>{text.chart.marks.H}</b> {text.train.map.stages[stage]}
          </span>
        ))}
      </p>
      <ChartTables
        chart={strategy.chart}
        hasRow={(row) => `${row}|A` in cells}
        markingOf={(cell) => ({
          class: stageOf(cells[cell]),
          after: <span class="unseen">, {text.train.map.stages[stageOf(cells[cell])]}</span>,
        })}
      />
      <p>{text.train.map.note}</p>
    </section>
  );
}
