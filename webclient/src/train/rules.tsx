import { type Signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { live } from "../game/live";
import { rulingName } from "../game/ruling";
import { RulesFields } from "../lobby/house";
import { PRESETS } from "../lobby/presets";
import { sameRules, useRulesChoice } from "../lobby/rules-choice";
import { browserMemory } from "../memory";
import { findTable, listTables, type Ruling } from "../net/api";
import { soloTable } from "../settings";
import { text } from "../text";
import { among, nameOf } from "../text/names";
import { Form, Select } from "../ui/fields";
import { useLoaded } from "../ui/loaded";
import { setTo } from "../ui/set-to";
import { Sheet } from "../ui/sheet";
import type { Table } from "../wire.gen";

const OTHER = "other";

const lastChosen = browserMemory<Ruling>("training");

/** Starts on the rules of the table that the player came from, or else on those that they last trained on. */
export function useTrainingRules(): Signal<Ruling> {
  const { rules, house }: Ruling = live.peek()?.connection.table.peek() ?? lastChosen.read() ?? PRESETS.classic;
  return useSignal<Ruling>({ rules, house });
}

async function tablesInReach(): Promise<Table[]> {
  const own = soloTable.value ? await findTable(soloTable.value).catch(() => undefined) : undefined;
  return [live.value?.connection.table.value, ...(await listTables()).tables, own].filter(
    (table) => table !== undefined,
  );
}

/** Offers each table's rules and each preset's, once, and any others behind them. */
export function TrainingRules({ chosen }: { chosen: Signal<Ruling> }): JSX.Element {
  const asking = useSignal(false);
  const tables = useLoaded(tablesInReach, undefined).value ?? [];
  const known = [
    ...tables.map((table) => ({ ...table, name: nameOf(table) })),
    ...Object.entries(PRESETS).map(([id, preset]) => ({ ...preset, name: among(text.presets, id)?.name ?? id })),
    { ...chosen.value, name: rulingName(chosen.value) },
  ];
  const offered = known.filter((one, i) => known.findIndex((other) => sameRules(one, other)) === i);
  const choose = ({ rules, house }: Ruling): void => {
    chosen.value = { rules, house };
    asking.value = false;
    lastChosen.write(chosen.value);
  };
  const pick = (value: string): void => {
    const picked = offered[Number(value)];
    if (picked) choose(picked);
    else asking.value = true;
  };
  return (
    <>
      <Select
        label={text.newTable.rules}
        value={asking.value ? OTHER : String(offered.findIndex((one) => sameRules(one, chosen.value)))}
        options={[
          ...offered.map(({ name }, i) => ({ value: String(i), label: name })),
          { value: OTHER, label: text.train.otherRules },
        ]}
        onChange={pick}
      />
      {asking.value && <OtherRules initial={chosen.value} onChoose={choose} onClose={() => setTo(asking)(false)} />}
    </>
  );
}

interface OtherProps {
  initial: Ruling;
  onChoose: (ruling: Ruling) => void;
  onClose: () => void;
}

function OtherRules({ initial, onChoose, onClose }: OtherProps): JSX.Element {
  const choice = useRulesChoice(initial);
  return (
    <Sheet title={text.newTable.rules} onClose={onClose}>
      <Form class="fields" onSubmit={() => onChoose(choice.chosen())}>
        <RulesFields choice={choice} withJackpot unfolded />
        <button type="submit" class="button primary">
          {text.train.useRules}
        </button>
      </Form>
    </Sheet>
  );
}
