import type { JSX } from "preact";
import { useCallback } from "preact/hooks";
import { peopleAmong } from "../lobby/seated";
import { placedIn } from "../podium/ceremony";
import { Places } from "../podium/places";
import { TheirName } from "../table/names";
import { show } from "../table/sheets";
import { text } from "../text";
import { nameOf } from "../text/names";
import { Button } from "../ui/button";
import { type Loaded, usePolled } from "../ui/loaded";
import { type Night, type NightEntry, SEATS } from "../wire.gen";
import { brief, takeSeat, wholeNight } from "./state";
import { isOn } from "./status";
import { holdingOf } from "./wording";

/** The whole night grows with the guests, so a phone asks for it only while it shows it, and seldom. */
const LIVE_MS = 5000;
const FINISHED_MS = 60_000;

export function useWholeNight(): Loaded<Night> {
  const { id, status, drawn } = brief.value ?? {};
  return usePolled(
    useCallback(() => wholeNight(), [id, status, drawn]),
    isOn(status) ? LIVE_MS : FINISHED_MS,
  );
}

export function NightStandings({ now }: { now: Night }): JSX.Element {
  const { you } = now;
  return (
    <>
      {you && (
        <p class="my-standing">
          {you.place && <b>{text.night.place({ place: you.place, guests: now.guests ?? 0 })}</b>} {holdingOf(you)}
        </p>
      )}
      {now.status === "closing" ? <p>{text.night.hidden}</p> : <Places rows={placedIn(now)} you={you?.player} />}
      <small>{text.night.scoreNote}</small>
    </>
  );
}

/** Who sits where, for a guest to join a friend. */
export function NightTables({ now }: { now: Night }): JSX.Element {
  const move = (entry: NightEntry) => (): Promise<void> => takeSeat(entry).then(show(undefined));
  return (
    <>
      <ul class="night-tables">
        {now.tables.map(({ code, seated = [], people, waiting = 0, ...named }) => {
          const name = nameOf(named);
          const [mine, full] = [code === now.you?.table, people + waiting >= SEATS];
          return (
            <li key={code}>
              <h3 dir="auto">{name}</h3>
              {now.you && (
                <Button off={mine || full} onPress={move({ table: code })}>
                  {mine ? text.night.myTable : full ? text.night.full : text.night.moveTo({ table: name })}
                </Button>
              )}
              <p>
                {peopleAmong(seated).map((sitter) => (
                  <TheirName key={sitter.name} {...sitter} />
                ))}
              </p>
            </li>
          );
        })}
      </ul>
      {now.you && <Button onPress={move({ new_table: true })}>{text.night.newTable()}</Button>}
    </>
  );
}
