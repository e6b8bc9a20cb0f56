import type { JSX } from "preact";
import { text } from "../text/later";
import type { Console, Store } from "../wire.gen";

function troubleOf({ store: { mishap, saved_as }, cannot_save }: Console): string[] {
  const words = text.host;
  if (mishap === "written_over") return [words.writtenOver(saved_as)];
  if (mishap && !saved_as) return [words.unsaved];
  const moved = saved_as ? [mishap === "replaced" ? words.replaced(saved_as) : words.writtenBack] : [];
  return cannot_save ? [words.cannotSave, ...moved] : moved;
}

export function StoreAlert({ party }: { party: Console }): JSX.Element {
  return (
    <>
      {troubleOf(party).map((trouble) => (
        <section key={trouble} class="checklist" role="alert">
          {trouble}
        </section>
      ))}
    </>
  );
}

export function SnapshotAge({ store }: { store: Store }): JSX.Element {
  const words = text.host;
  return (
    <small class={store.snapshot_failed ? "warning" : undefined}>
      {words.snapshot(store.snapshot_seconds)} {store.snapshot_failed ? words.snapshotFailed : words.snapshotHint}
    </small>
  );
}
