import type { JSX } from "preact";
import { at } from "../base";
import { trayFor } from "../game/chips";
import { follow, LEARN_PATH } from "../router";
import { StrategyChart } from "../study/chart";
import { text } from "../text/later";
import { KEYS } from "../ui/keys";
import { Sheet } from "../ui/sheet";
import type { Table } from "../wire.gen";
import { PayTables } from "./pay-tables";
import { show } from "./sheets";

const ACTIONS = Object.keys(KEYS) as (keyof typeof KEYS)[];

export function Help({ table }: { table: Table }): JSX.Element {
  const { help } = text;
  const { play, side_bets: sideBets } = table.rule_values;
  const tray = trayFor(table.rule_values);
  return (
    <Sheet title={text.header.help} onClose={show(undefined)}>
      <div class="prose">
        {table.tournament && (
          <>
            <h3>{text.tournament.title}</h3>
            <ul>
              {text.tournament.how.map((line) => (
                <li key={line}>{line}</li>
              ))}
            </ul>
          </>
        )}
        <h3>{help.howTitle}</h3>
        {!table.tournament && (
          <a class="button" href={at(LEARN_PATH)} onClick={follow}>
            {text.lesson.offer}
          </a>
        )}
        {help.how.map((paragraph) => (
          <p key={paragraph}>{paragraph}</p>
        ))}
        <h3>{help.paceTitle[play]}</h3>
        {help.pace[play].map((paragraph) => (
          <p key={paragraph}>{paragraph}</p>
        ))}
        <h3>{help.rulesTitle}</h3>
        <ul>
          {help.tableRules(table.rule_values).map((rule) => (
            <li key={rule}>{rule}</li>
          ))}
        </ul>
        {sideBets && (
          <>
            <h3>{help.sideBetsTitle}</h3>
            <PayTables table={table} />
          </>
        )}
        <h3>{help.chartTitle}</h3>
        {table.tournament ? (
          <p>{text.tournament.noChart}</p>
        ) : (
          <StrategyChart ruling={table} jackpot={table.rule_values.jackpot} />
        )}
        <h3>{help.faqTitle}</h3>
        {help.faq.map(([question, answer]) => (
          <p key={question}>
            <strong>{question}</strong> {answer}
          </p>
        ))}
        <h3>{help.keysTitle}</h3>
        <dl class="keys">
          {ACTIONS.map((action) => (
            <div key={action}>
              <dt>{action === "chips" ? help.keys.chips(tray) : help.keys[action]}</dt>
              <dd>
                {KEYS[action].slice(0, action === "chips" ? tray.length : undefined).map((key) => (
                  <kbd key={key}>{key}</kbd>
                ))}
              </dd>
            </div>
          ))}
        </dl>
      </div>
    </Sheet>
  );
}
