import type { JSX } from "preact";
import { openSheet, show } from "../table/sheets";
import { text } from "../text";
import { Button } from "../ui/button";
import { Sheet } from "../ui/sheet";
import { NightStandings, NightTables, useWholeNight } from "./lists";

/** The standings, or the tables to move to. */
export function NightSheet(): JSX.Element {
  const { value: now, trouble } = useWholeNight();
  const tables = openSheet.value === "tables";
  return (
    <Sheet title={tables ? text.night.tables : text.night.standings} onClose={show(undefined)}>
      {trouble && <p role="status">{trouble}</p>}
      {now?.status === "running" && (
        <Button onPress={show(tables ? "standings" : "tables")}>
          {tables ? text.night.standings : text.night.changeTable}
        </Button>
      )}
      {now && (tables && now.status === "running" ? <NightTables now={now} /> : <NightStandings now={now} />)}
    </Sheet>
  );
}
