import { createTable, explain, findTable } from "../net/api";
import { isRefusal } from "../net/http";
import { go, tablePath } from "../router";
import { soloTable } from "../settings";
import { toast } from "../ui/toast";
import type { Table } from "../wire.gen";
import { SPEED_TABLE } from "./presets";

let entering = false;

/** Goes to a table once it is found, or says why not. A second tap meanwhile makes no second table. */
export async function enter(find: () => Promise<Table>, options: { sit: boolean }): Promise<void> {
  if (entering) return;
  entering = true;
  try {
    go(tablePath((await find()).code), options);
  } catch (error) {
    toast(explain(error));
  } finally {
    entering = false;
  }
}

export async function tableOfMyOwn(): Promise<Table> {
  try {
    const kept = soloTable.value ? await findTable(soloTable.value) : undefined;
    // A table's rules never change, so one from a release without side bets gives way to a new one.
    if (kept?.rule_values.side_bets) return kept;
  } catch (error) {
    if (!isRefusal(error, "unknown_table")) throw error;
  }
  const table = await createTable({ listed: false, solo: true, house: SPEED_TABLE });
  soloTable.value = table.code;
  return table;
}
