import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { at } from "../base";
import { ROUNDS_KEPT } from "../fair/kept";
import { myRecord, myRounds } from "../net/api";
import { follow } from "../router";
import { text } from "../text";
import { format } from "../text/format";
import { useLoaded } from "../ui/loaded";
import { Page } from "../ui/page";
import { Pending } from "../ui/pending";
import type { Me, Round } from "../wire.gen";
import { DataActions } from "./data-actions";
import { type Figure, Figures } from "./figures";
import { BalanceGraph, LuckBars } from "./graphs";
import { RoundList } from "./rounds";
import { SeedForm } from "./seed-form";
import { Weaknesses } from "./weaknesses";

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

function figuresOf(me: Me): Figure[] {
  const accuracy = Math.floor((100 * (me.decisions - me.mistakes)) / me.decisions);
  const counts = ["rounds", "resets", "wins", "losses", "pushes", "blackjacks"] as const;
  return [
    [text.record.figures.chips, format.number(me.balance)],
    [text.record.figures.accuracy, me.decisions > 0 ? format.percent(accuracy) : "–"],
    ...counts.map((name): Figure => [text.record.figures[name], format.number(me[name])]),
  ];
}

function Sections({ me, rounds, erased }: { me: Me; rounds: Round[]; erased: () => void }): JSX.Element {
  return (
    <>
      <Figures class="figures" figures={figuresOf(me)} />
      {(rounds.length > 0 || me.trained) && <DataActions erased={erased} />}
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
