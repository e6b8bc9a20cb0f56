import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { ceremonyOfNight } from "../podium/ceremony";
import { Results } from "../podium/results";
import { occasionOf } from "../podium/wording";
import { text } from "../text";
import { nameOf } from "../text/names";
import { Button } from "../ui/button";
import { download } from "../ui/download";
import { orToast, useLoaded } from "../ui/loaded";
import { setTo } from "../ui/set-to";
import { Sheet } from "../ui/sheet";
import type { Console, Night } from "../wire.gen";
import { pastNights, standingsAsCsv } from "./api";
import { Row } from "./row";

/** Without this mark, Excel takes the file for another encoding and garbles names. */
const UTF8_MARK = "\uFEFF";

export function CsvButton({ night }: { night: Night }): JSX.Element {
  const save = async (): Promise<void> => {
    const file = await orToast(standingsAsCsv(night.id ?? 0));
    if (file) download(new Blob([UTF8_MARK, file], { type: file.type }), `standings-${night.id}.csv`);
  };
  return <Button onPress={save}>{text.night.host.csv}</Button>;
}

export function PastNights({ party: { night, tournament } }: { party: Console }): JSX.Element | null {
  const opened = useSignal<number | undefined>(undefined);
  // Opening one asks again, since a guest may have erased their name meanwhile.
  const nights = useLoaded(pastNights, `${night.status} ${tournament.status} ${opened.value}`).value ?? [];
  const shown = nights.find(({ id }) => id === opened.value);
  if (nights.length === 0) return null;
  return (
    <section>
      <h2>{text.night.host.past}</h2>
      <ul class="list">
        {nights.map((past) => (
          <Row
            key={past.id}
            name={nameOf(past)}
            detail={occasionOf(past.finished, past.guests ?? 0)}
            marks={[past.tournament && text.tournament.title]}
            onOpen={() => setTo(opened)(past.id)}
          />
        ))}
      </ul>
      {shown && (
        <Sheet title={nameOf(shown)} onClose={() => setTo(opened)(undefined)}>
          <CsvButton night={shown} />
          <Results ceremony={{ ...ceremonyOfNight(shown), finishedMs: undefined }} />
        </Sheet>
      )}
    </section>
  );
}
