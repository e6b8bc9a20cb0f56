import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { at } from "../base";
import { forgetKept } from "../fair/kept";
import { eraseMyRecord, explain, myRecord, myRounds, myRoundsAsCsv } from "../net/api";
import { forgetProfile } from "../profile";
import { follow } from "../router";
import { text } from "../text";
import { format } from "../text/format";
import { Button } from "../ui/button";
import { download } from "../ui/download";
import { Choice, setTo } from "../ui/fields";
import { useLoaded } from "../ui/loaded";
import { Page } from "../ui/page";
import { Pending } from "../ui/pending";
import { Sheet } from "../ui/sheet";
import { toast } from "../ui/toast";
import type { Me, Round, Weakness } from "../wire.gen";
import { STARTING_CHIPS } from "../wire.gen";
import { StrategyChart } from "./chart";
import { BalanceGraph, LuckBars } from "./graphs";
import { RoundList } from "./rounds";
import { rulingName } from "./ruling";
import { SeedForm } from "./seed-form";
import { lifetimeCostOf, mistakeIn } from "./wording";

const ROUNDS_KEPT = 200;
const WORST_SHOWN = 5;

export function RecordPage(): JSX.Element {
  const erasures = useSignal(0);
  const { value, trouble, retry } = useLoaded(() => Promise.all([myRecord(), myRounds(ROUNDS_KEPT)]), erasures.value);
  const practice = (
    <a class="button primary" href={at("/practice")} onClick={follow}>
      {text.practice.title}
    </a>
  );
  return (
    <Page title={text.record.title} class="record" action={practice}>
      <Pending trouble={trouble} retry={retry}>
        {text.record.private}
      </Pending>
      {value && <Sections me={value[0]} rounds={value[1]} erased={() => erasures.value++} />}
    </Page>
  );
}

function figuresOf(me: Me): [name: string, figure: string][] {
  const accuracy = Math.floor((100 * (me.decisions - me.mistakes)) / me.decisions);
  const counts = ["rounds", "resets", "wins", "losses", "pushes", "blackjacks"] as const;
  return [
    [text.record.figures.chips, format.number(me.balance)],
    [text.record.figures.accuracy, me.decisions > 0 ? format.percent(accuracy) : "–"],
    ...counts.map((name): [string, string] => [text.record.figures[name], format.number(me[name])]),
  ];
}

function Sections({ me, rounds, erased }: { me: Me; rounds: Round[]; erased: () => void }): JSX.Element {
  return (
    <>
      <dl class="figures">
        {figuresOf(me).map(([name, figure]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      {(rounds.length > 0 || me.trained) && <Keeping erased={erased} />}
      <div class="columns">
        <section>
          <h2>{text.record.rounds}</h2>
          {rounds.length > 0 ? <RoundList rounds={rounds} player={me.player} /> : <p>{text.record.empty}</p>}
          <SeedForm rounds={rounds} player={me.player} />
        </section>
        {me.rounds > 0 && (
          <div class="insights">
            <section>
              <h2>{text.record.balance}</h2>
              <BalanceGraph me={me} rounds={rounds.filter((round) => !round.tournament && !round.night)} />
            </section>
            <section>
              <h2>{text.record.skillAndLuck}</h2>
              <LuckBars me={me} />
              <small>{text.record.luckNote}</small>
            </section>
            {me.weaknesses.length > 0 && <Weaknesses all={me.weaknesses} />}
          </div>
        )}
      </div>
    </>
  );
}

function Weaknesses({ all }: { all: Weakness[] }): JSX.Element {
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

function Keeping({ erased }: { erased: () => void }): JSX.Element {
  const asking = useSignal(false);
  const failed = (error: unknown): void => toast(explain(error));
  const erase = async (): Promise<void> => {
    await eraseMyRecord();
    forgetProfile();
    forgetKept();
    erased();
  };
  return (
    <div class="actions">
      <Button onPress={() => myRoundsAsCsv().then((file) => download(file, "blackjack-rounds.csv"), failed)}>
        {text.record.csv}
      </Button>
      <Button onPress={() => setTo(asking)(true)}>{text.record.erase}</Button>
      {asking.value && (
        <Sheet title={text.record.erase} onClose={() => setTo(asking)(false)}>
          <p>{text.record.eraseWarning({ chips: STARTING_CHIPS })}</p>
          <p>{text.record.eraseCopies}</p>
          <Button class="button danger" onPress={() => erase().catch(failed)}>
            {text.record.eraseNow}
          </Button>
        </Sheet>
      )}
    </div>
  );
}
