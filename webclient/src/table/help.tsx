import type { JSX } from "preact";
import { at } from "../base";
import { trayFor } from "../game/chips";
import { follow, LEARN_PATH } from "../router";
import { StrategyChart } from "../study/chart";
import { text } from "../text";
import { format } from "../text/format";
import { among } from "../text/names";
import { KEYS } from "../ui/keys";
import { Sheet } from "../ui/sheet";
import type { Table } from "../wire.gen";
import { SEATS_PER_PLAYER, STARTING_CHIPS } from "../wire.gen";
import { PayTables } from "./pay-tables";
import { rulesTold } from "./rules-told";
import { show } from "./sheets";

const ACTIONS = Object.keys(KEYS) as (keyof typeof KEYS)[];

export function Help({ table }: { table: Table }): JSX.Element {
  const { play, side_bets: sideBets } = table.rule_values;
  const tray = trayFor(table.rule_values);
  return (
    <Sheet title={text.header.help} onClose={show(undefined)}>
      <div class="prose">
        {table.tournament && (
          <>
            <h3>{text.tournament.title}</h3>
            <ul>
              {Object.values(text.tournament.how).map((line) => (
                <li key={line}>{line}</li>
              ))}
            </ul>
          </>
        )}
        <h3>{text.help.howTitle}</h3>
        {!table.tournament && (
          <a class="button" href={at(LEARN_PATH)} onClick={follow}>
            {text.lesson.offer}
          </a>
        )}
        {[
          text.help.how.aim,
          text.help.how.betting({ seats: SEATS_PER_PLAYER }),
          text.help.how.moves,
          text.help.how.blackjack,
        ].map((paragraph) => (
          <p key={paragraph}>{paragraph}</p>
        ))}
        <h3>{text.help.paceTitle[play]}</h3>
        {Object.values(text.help.pace[play]).map((paragraph) => (
          <p key={paragraph}>{paragraph}</p>
        ))}
        <h3>{text.help.rulesTitle}</h3>
        <ul>
          {rulesTold(table.rule_values).map((rule) => (
            <li key={rule}>{rule}</li>
          ))}
        </ul>
        {sideBets && (
          <>
            <h3>{text.help.sideBetsTitle}</h3>
            <PayTables table={table} />
          </>
        )}
        <h3>{text.help.chartTitle}</h3>
        {table.tournament ? (
          <p>{text.tournament.noChart}</p>
        ) : (
          <StrategyChart ruling={table} jackpot={table.rule_values.jackpot} />
        )}
        <h3>{text.help.faqTitle}</h3>
        {Object.values(text.help.faq).map(({ question, answer }) => (
          <p key={question}>
            <strong>{question}</strong> {typeof answer === "string" ? answer : answer({ chips: STARTING_CHIPS })}
          </p>
        ))}
        <h3>{text.help.keysTitle}</h3>
        <dl class="keys">
          {ACTIONS.map((action) => (
            <div key={action}>
              <dt>
                {action === "chips"
                  ? text.help.keys.chips({ chips: format.list(tray.map(format.number), { type: "disjunction" }) })
                  : text.help.keys[action]}
              </dt>
              <dd>
                {KEYS[action].slice(0, action === "chips" ? tray.length : undefined).map((key) => (
                  <kbd key={key}>{among(text.help.keyNames, key) ?? key}</kbd>
                ))}
              </dd>
            </div>
          ))}
        </dl>
      </div>
    </Sheet>
  );
}
