import { createTable, explain, findTable, isUnknownTable, listTables } from "../net/api";
import { go, tablePath } from "../router";
import { soloTable } from "../settings";
import { text } from "../text";
import { toast } from "../ui/toast";
import type { Table } from "../wire.gen";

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

/** The liveliest listed table with a seat free or a bot in one, or a new one. */
export async function tableWithCompany(): Promise<Table> {
  const open = (await listTables()).filter(
    (table) => table.free_seats + (table.bots ?? 0) > 0 && !table.locked && !table.paused,
  );
  const appeal = (table: Table): number => 2 * table.people + Number(table.rule_values.jackpot);
  return open.sort((a, b) => appeal(b) - appeal(a))[0] ?? createTable({});
}

export async function tableOfMyOwn(): Promise<Table> {
  try {
    if (soloTable.value) return await findTable(soloTable.value);
  } catch (error) {
    if (!isUnknownTable(error)) throw error;
  }
  const table = await createTable({ name: text.lobby.soloName, listed: false });
  soloTable.value = table.code;
  return table;
}

/** Takes a code as people type it, or a whole pasted link. */
export function tableByCode(typed: string): Promise<Table> {
  const code = /\/t\/(\w+)/.exec(typed)?.[1] ?? typed.replace(/[^\p{L}\p{N}]/gu, "");
  return findTable(code || "-");
}
