import type { JSX } from "preact";
import { text } from "../text";
import { CopyField } from "../ui/fields";
import type { Console, Store } from "../wire.gen";

function aboutTheFile({ mishap, saved_as, incomplete, unused }: Store): string | undefined {
  if (mishap === "written_over" && !saved_as) return text.host.beyondRescue;
  if (mishap === "written_over") return incomplete ? text.host.writtenOverAndBehind : text.host.writtenOver;
  if (mishap && !saved_as) return text.host.unsaved;
  if (mishap === "replaced") return text.host.replaced;
  return unused && text.host.unused({ file: unused });
}

/** What the host must see to. */
export function Troubles({ party: { store, cannot_save, full } }: { party: Console }): JSX.Element {
  const mishap = aboutTheFile(store);
  const pausedByMishap = store.mishap === "written_over" || (store.mishap && !store.saved_as);
  return (
    <>
      {mishap && <Alert words={mishap} command={store.restore} />}
      {store.repair && !pausedByMishap && <Alert words={text.host.damaged} command={store.repair} />}
      {cannot_save && !pausedByMishap && !store.repair && <Alert words={text.host.cannotSave} />}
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

/** What to check while no guest has reached the party. */
export function NoGuests({ address }: { address: string }): JSX.Element {
  return (
    <section class="checklist">
      <h2>{text.host.noGuests}</h2>
      <p>{text.host.ifUnreachable({ address })}</p>
      <ol>
        {Object.entries(text.host.checks).map(([name, check]) => (
          <li key={name}>{check()}</li>
        ))}
      </ol>
    </section>
  );
}
