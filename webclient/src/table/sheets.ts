import { signal } from "@preact/signals";

export type SheetName =
  "menu" | "look" | "odds" | "help" | "chat" | "invite" | "standings" | "tables" | "count" | "quiz";

/** Which panel is open over the table. */
export const openSheet = signal<SheetName | undefined>(undefined);

export function show(sheet: SheetName | undefined): () => void {
  return () => {
    openSheet.value = sheet;
  };
}
