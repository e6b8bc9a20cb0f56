import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { CodeToScan } from "../lobby/link-code";
import { madeUpNamesLike } from "../lobby/made-up";
import { text } from "../text";
import { format } from "../text/format";
import { nameOf } from "../text/names";
import { Button } from "../ui/button";
import { Ask, setTo, Toggle } from "../ui/fields";
import { orToast } from "../ui/loaded";
import { Sheet } from "../ui/sheet";
import type { Console, Guest, GuestChange, LinkCode } from "../wire.gen";
import { type Apply, findRecords, host, reattach } from "./api";
import { numberIn } from "./numbers";
import { Row } from "./row";

export function Guests({ party, apply }: { party: Console; apply: Apply }): JSX.Element {
  const opened = useSignal<Guest | undefined>(undefined);
  const found = useSignal<Guest[] | undefined>(undefined);
  // The console lists only those at a table, and tells of anyone else once, after an act on them.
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
  const where = ({ tables = [] }: Guest): string[] =>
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
            ...where(guest),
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

function holdingOf({ balance: chips, rounds }: Guest): string {
  return text.host.holding({ chips, rounds });
}

const told = (chips: number): string =>
  chips > 0 ? text.host.gave({ chips }) : text.host.tookBack({ chips: Math.abs(chips) });
const asTyped = (chips: number): number => chips;
const back = (chips: number): number => -Math.abs(chips);

function GuestSheet({ guest, apply, onClose }: { guest: Guest; apply: Apply; onClose: () => void }): JSX.Element {
  const link = useSignal<LinkCode | undefined>(undefined);
  const change = (wanted: GuestChange, done?: string): Promise<boolean> =>
    apply(host.changeGuest(guest.player, wanted), done);
  const move =
    (give: typeof host.give, signed: (chips: number) => number) =>
    async (typed: string): Promise<boolean> => {
      const chips = numberIn(typed, "chips");
      return chips !== undefined && apply(give(guest.player, signed(chips)), told(signed(chips)));
    };
  const makeLink = async (): Promise<void> => {
    link.value = await orToast(reattach(guest.player));
  };
  return (
    <Sheet title={nameOf(guest)} onClose={onClose}>
      {guest.night_chips !== undefined && (
        <>
          <p>{text.night.host.stack({ chips: guest.night_chips })}</p>
          <Ask label={text.night.host.stackMore} action={text.host.give} onAnswer={move(host.correctStack, asTyped)} />
          <Ask label={text.night.host.stackLess} action={text.host.takeBack} onAnswer={move(host.correctStack, back)} />
          <small>{text.night.host.stackHint}</small>
        </>
      )}
      <p>{holdingOf(guest)}</p>
      <Toggle
        label={text.host.muted}
        hint={text.host.mutedHint}
        on={guest.muted ?? false}
        onChange={(muted) => change({ muted })}
      />
      {guest.tables && <Button onPress={() => change({ kicked: true })}>{text.host.kick()}</Button>}
      {guest.kicked_from && (
        <Button onPress={() => change({ kicked: false })}>{text.host.letBack({ tables: guest.kicked_from })}</Button>
      )}
      <Toggle
        label={text.host.banned}
        hint={text.host.bannedHint}
        on={guest.banned ?? false}
        onChange={(banned) => change({ banned })}
      />
      <Ask
        label={text.host.name}
        action={text.host.rename}
        initial={nameOf(guest)}
        onAnswer={(name) => change(name === nameOf(guest) ? {} : { name }, text.host.saved)}
      />
      <Ask label={text.host.chips} action={text.host.give} onAnswer={move(host.give, asTyped)} />
      <Ask label={text.host.chipsBack} action={text.host.takeBack} onAnswer={move(host.give, back)} />
      {link.value ? (
        <CodeToScan link={link.value} />
      ) : (
        <Button onPress={() => makeLink()}>{text.host.reattach()}</Button>
      )}
    </Sheet>
  );
}
