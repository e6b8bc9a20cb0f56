import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { at } from "../base";
import { rulingName } from "../game/ruling";
import { NewTableSheet } from "../lobby/new-table";
import { text } from "../text";
import { format } from "../text/format";
import { nameOf } from "../text/names";
import { Button } from "../ui/button";
import { Confirm } from "../ui/confirm";
import { Ask, Toggle } from "../ui/fields";
import { setTo } from "../ui/set-to";
import { Sheet } from "../ui/sheet";
import type { ConsoleTable, NewTable, TableChange } from "../wire.gen";
import { type Apply, host } from "./api";
import { numberIn } from "./numbers";
import { RenameField } from "./rename";
import { Row } from "./row";

export function Tables({ tables, apply }: { tables: ConsoleTable[]; apply: Apply }): JSX.Element {
  const making = useSignal(false);
  const opened = useSignal("");
  const table = tables.find(({ code }) => code === opened.value);
  const make = async (wanted: NewTable): Promise<void> => {
    making.value = !(await apply(host.makeTable(wanted)));
  };
  return (
    <section>
      <h2>{text.lobby.tables}</h2>
      <ul class="list">
        {tables.map(({ code, people, bots = 0, paused, locked, listed, night, rule_values: { play }, ...named }) => (
          <Row
            key={code}
            name={nameOf(named)}
            detail={format.facts(code, text.lobby.people({ people }), bots > 0 && text.host.bots({ bots }))}
            marks={[
              play === "at_once" && text.host.atOnce,
              paused && text.host.paused,
              locked && text.host.locked,
              night ? text.night.title : !listed && text.host.unlisted,
            ]}
            onOpen={() => setTo(opened)(code)}
          />
        ))}
      </ul>
      <Button onPress={() => setTo(making)(true)}>{text.lobby.newTable}</Button>
      {making.value && <NewTableSheet onClose={() => setTo(making)(false)} onCreate={make} />}
      {table && <TableSheet table={table} apply={apply} onClose={() => setTo(opened)("")} />}
    </section>
  );
}

function TableSheet({
  table,
  apply,
  onClose,
}: {
  table: ConsoleTable;
  apply: Apply;
  onClose: () => void;
}): JSX.Element {
  const change = (wanted: TableChange, done?: string): Promise<boolean> =>
    apply(host.changeTable(table.code, wanted), done);
  const ordinary = !table.tournament && !table.night;
  const setClock =
    (clock: "turn_seconds" | "bet_seconds") =>
    async (typed: string): Promise<void> => {
      const seconds = numberIn(typed, "seconds");
      if (seconds !== undefined) await change({ [clock]: seconds }, text.host.saved);
    };
  return (
    <Sheet title={nameOf(table)} onClose={onClose}>
      <small>{rulingName(table)}</small>
      {ordinary && (
        <>
          <Toggle
            label={text.host.paused}
            hint={text.host.pausedHint}
            on={table.paused ?? false}
            onChange={(paused) => change({ paused })}
          />
          <Toggle
            label={text.host.locked}
            hint={text.host.lockedHint}
            on={table.locked ?? false}
            onChange={(locked) => change({ locked })}
          />
        </>
      )}
      <RenameField of={table} change={change} />
      <Ask
        label={text.host.turnClock}
        action={text.host.set}
        initial={`${table.turn_seconds}`}
        onAnswer={setClock("turn_seconds")}
      />
      <Ask
        label={text.host.betClock}
        action={text.host.set}
        initial={`${table.bet_seconds}`}
        onAnswer={setClock("bet_seconds")}
      />
      <a class="button" href={at(`/tv/${table.code}`)} target="_blank" rel="noopener">
        {text.invite.bigScreen}
      </a>
      {ordinary && (
        <Confirm
          action={text.host.closeTable}
          warning={text.host.closeWarning}
          onConfirm={() => apply(host.closeTable(table.code))}
        />
      )}
    </Sheet>
  );
}
