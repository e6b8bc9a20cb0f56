import type { JSX } from "preact";
import { text } from "../text/later";
import { CopyField } from "../ui/fields";
import type { Console, Store } from "../wire.gen";

function aboutTheFile({ mishap, saved_as, incomplete, unused }: Store): string | undefined {
  const words = text.host;
  if (mishap === "written_over") return saved_as ? words.writtenOver(!incomplete) : words.beyondRescue;
  if (mishap && !saved_as) return words.unsaved;
  if (mishap === "replaced") return words.replaced;
  return unused && words.unused(unused);
}

/** What the host must see to. */
export function Troubles({ party: { store, cannot_save, full } }: { party: Console }): JSX.Element {
  const file = aboutTheFile(store);
  const pausedByIt = store.mishap === "written_over" || (store.mishap && !store.saved_as);
  return (
    <>
      {file && <Alert words={file} command={store.restore} />}
      {store.repair && !pausedByIt && <Alert words={text.host.damaged} command={store.repair} />}
      {cannot_save && !pausedByIt && !store.repair && <Alert words={text.host.cannotSave} />}
      {full && <Alert words={text.host.full} />}
    </>
  );
}

function Alert({ words, command }: { words: string; command?: string | undefined }): JSX.Element {
  return (
    <section class="checklist" role="alert">
      {words}
      {command && <CopyField label={text.host.command} value={command} />}
    </section>
  );
}

export function Snapshots({ store }: { store: Store }): JSX.Element {
  const words = text.host;
  return (
    <>
      {store.mishap === "deleted" && store.saved_as && <p class="warning">{words.writtenBack}</p>}
      <p>{words.snapshot(store.snapshot_seconds)}</p>
      {store.snapshot_failed ? <p class="warning">{words.snapshotFailed}</p> : <small>{words.snapshotHint}</small>}
    </>
  );
}
