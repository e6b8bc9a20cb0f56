import type { JSX } from "preact";
import { text } from "../text";
import { format } from "../text/format";
import type { Store } from "../wire.gen";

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
