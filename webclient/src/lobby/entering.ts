import { createTable, explain, findTable, isRefusal } from "../net/api";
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

export async function tableOfMyOwn(): Promise<Table> {
  try {
    if (soloTable.value) return await findTable(soloTable.value);
  } catch (error) {
    if (!isRefusal(error, "unknown_table")) throw error;
  }
  const table = await createTable({ name: text.lobby.soloName, listed: false }).catch((error: unknown) => {
    if (!isRefusal(error, "muted")) throw error;
    return createTable({ listed: false });
  });
  soloTable.value = table.code;
  return table;
}
