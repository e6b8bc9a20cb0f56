import type { JSX } from "preact";
import { text } from "../text";
import { format } from "../text/format";
import { CopyField } from "../ui/fields";
import type { Console, Store } from "../wire.gen";

function aboutTheFile({ mishap, saved_as, incomplete, unused }: Store): string | undefined {
  if (mishap === "written_over" && !saved_as) return text.host.beyondRescue;
  if (mishap === "written_over") return incomplete ? text.host.writtenOverAndBehind : text.host.writtenOver;
  if (mishap && !saved_as) return text.host.unsaved;
  if (mishap === "replaced") return text.host.replaced;
  return unused && text.host.unused({ file: unused });
}

function latestSnapshot(seconds: number | undefined): string {
  if (seconds === undefined) return text.host.noSnapshot;
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  if (minutes < 1) return text.host.freshSnapshot;
  if (hours < 2) return text.host.snapshot({ ago: format.ago(minutes, "minute") });
  return text.host.snapshot({
    ago: hours < 48 ? format.ago(hours, "hour") : format.ago(Math.floor(hours / 24), "day"),
  });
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
  return (
    <>
      {store.mishap === "deleted" && store.saved_as && <p class="warning">{text.host.writtenBack}</p>}
      <p>{latestSnapshot(store.snapshot_seconds)}</p>
      {store.snapshot_failed ? (
        <p class="warning">{text.host.snapshotFailed}</p>
      ) : (
        <small>{text.host.snapshotHint}</small>
      )}
    </>
  );
}
