import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { madeUpNamesLike } from "../lobby/made-up";
import { text } from "../text";
import { format } from "../text/format";
import { nameOf } from "../text/names";
import { Ask } from "../ui/fields";
import { orToast } from "../ui/loaded";
import { setTo } from "../ui/set-to";
import type { Console, Guest } from "../wire.gen";
import { type Apply, findRecords } from "./api";
import { GuestSheet, holdingOf } from "./guest-sheet";
import { Row } from "./row";

export function Guests({ party, apply }: { party: Console; apply: Apply }): JSX.Element {
  const opened = useSignal<Guest | undefined>(undefined);
  const found = useSignal<Guest[] | undefined>(undefined);
  // The console lists only those at a table. Anyone else is known from a search, or from the answer to an act on them.
  const lastHeard = useRef(new Map<string, Guest>()).current;
  const hear = (guests: Guest[]): void => {
    for (const guest of guests) lastHeard.set(guest.player, guest);
  };
  hear(party.guests.concat(party.player ?? []));
  const current = (guest: Guest): Guest =>
    party.guests.find(({ player }) => player === guest.player) ?? {
      ...(lastHeard.get(guest.player) ?? guest),
      tables: undefined,
      kicked_from: undefined,
      muted: false,
      banned: false,
      night_chips: undefined,
    };
  const tableNamesOf = ({ tables = [] }: Guest): string[] =>
    party.tables.filter(({ code }) => tables.includes(code)).map(nameOf);
  const list = (guests: Guest[]): JSX.Element => (
    <ul class="list">
      {guests.map(current).map((guest) => (
        <Row
          key={guest.player}
          name={nameOf(guest)}
          look={guest}
          detail={format.facts(
            guest.night_chips === undefined ? holdingOf(guest) : text.night.host.stack({ chips: guest.night_chips }),
            ...tableNamesOf(guest),
          )}
          marks={[
            guest.muted && text.host.muted,
            guest.kicked_from && text.host.kicked,
            guest.banned && text.host.banned,
          ]}
          onOpen={() => setTo(opened)(guest)}
        />
      ))}
    </ul>
  );
  const search = async (name: string): Promise<void> => {
    const lists = await orToast(Promise.all([name, ...(await madeUpNamesLike(name))].map(findRecords)));
    const records = lists && [...new Map(lists.flat().map((guest) => [guest.player, guest])).values()];
    hear(records ?? []);
    found.value = records;
  };
  return (
    <section>
      <h2>{text.host.players({ players: party.guests.length })}</h2>
      {party.guests.length > 0 ? list(party.guests) : <p>{text.host.nobody}</p>}
      <Ask label={text.host.findRecord} action={text.host.find} onAnswer={search} />
      {found.value && (found.value.length > 0 ? list(found.value) : <p>{text.host.noRecord}</p>)}
      {opened.value && (
        <GuestSheet guest={current(opened.value)} apply={apply} onClose={() => setTo(opened)(undefined)} />
      )}
    </section>
  );
}
