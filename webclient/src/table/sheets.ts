import { signal } from "@preact/signals";

/** Which panel is open over the table. */
export const openSheet = signal<
  "menu" | "look" | "odds" | "help" | "chat" | "invite" | "standings" | "tables" | "count" | "quiz" | undefined
>(undefined);

export function show(sheet: typeof openSheet.value): () => void {
  return () => {
    openSheet.value = sheet;
  };
}
