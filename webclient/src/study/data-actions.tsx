import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { forgetKept } from "../fair/kept";
import { eraseMyRecord, myRoundsAsCsv } from "../net/api";
import { forgetProfile } from "../profile";
import { text } from "../text";
import { Button } from "../ui/button";
import { download } from "../ui/download";
import { orToast } from "../ui/loaded";
import { setTo } from "../ui/set-to";
import { Sheet } from "../ui/sheet";
import { STARTING_CHIPS } from "../wire.gen";

/** Lets a player download their rounds, or erase their record. */
export function DataActions({ erased }: { erased: () => void }): JSX.Element {
  const asking = useSignal(false);
  const save = async (): Promise<void> => {
    const file = await orToast(myRoundsAsCsv());
    if (file) download(file, "blackjack-rounds.csv");
  };
  const erase = async (): Promise<void> => {
    if (!(await orToast(eraseMyRecord()))) return;
    forgetProfile();
    forgetKept();
    erased();
  };
  return (
    <div class="actions">
      <Button onPress={save}>{text.record.csv}</Button>
      <Button onPress={() => setTo(asking)(true)}>{text.record.erase}</Button>
      {asking.value && (
        <Sheet title={text.record.erase} onClose={() => setTo(asking)(false)}>
          <p>{text.record.eraseWarning({ chips: STARTING_CHIPS })}</p>
          <p>{text.record.eraseCopies}</p>
          <Button class="button danger" onPress={erase}>
            {text.record.eraseNow}
          </Button>
        </Sheet>
      )}
    </div>
  );
}
