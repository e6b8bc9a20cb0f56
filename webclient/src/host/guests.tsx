import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { CodeToScan } from "../lobby/linking";
import { text } from "../text/later";
import { Button } from "../ui/button";
import { Ask, setTo, Toggle } from "../ui/fields";
import { orToast } from "../ui/loaded";
import { Sheet } from "../ui/sheet";
import type { Console, Guest, GuestChange, LinkCode } from "../wire.gen";
import { type Apply, findRecords, host, reattach } from "./api";
import { numberIn } from "./numbers";
import { Row } from "./row";

export function Guests({ party, apply }: { party: Console; apply: Apply }): JSX.Element {
  const words = text.host;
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
    party.tables.filter(({ code }) => tables.includes(code)).map(({ name }) => name);
  const list = (guests: Guest[]): JSX.Element => (
    <ul class="list">
      {guests.map(current).map((guest) => (
        <Row
          key={guest.player}
          name={guest.name}
          look={guest}
          detail={[
            guest.night_chips === undefined ? words.holding(guest) : text.night.host.stack(guest.night_chips),
            ...where(guest),
          ].join(" · ")}
          marks={[guest.muted && words.muted, guest.kicked_from && words.kicked, guest.banned && words.banned]}
          onOpen={() => setTo(opened)(guest)}
        />
      ))}
    </ul>
  );
  const search = async (name: string): Promise<void> => {
    const records = await orToast(findRecords(name));
    hear(records ?? []);
    found.value = records;
  };
  return (
    <section>
      <h2>{words.players(party.guests.length)}</h2>
      {party.guests.length > 0 ? list(party.guests) : <p>{words.nobody}</p>}
      <Ask label={words.findRecord} action={words.find} onAnswer={search} />
      {found.value && (found.value.length > 0 ? list(found.value) : <p>{words.noRecord}</p>)}
      {opened.value && (
        <GuestSheet guest={current(opened.value)} apply={apply} onClose={() => setTo(opened)(undefined)} />
      )}
    </section>
  );
}

const asTyped = (chips: number): number => chips;
const back = (chips: number): number => -Math.abs(chips);

function GuestSheet({ guest, apply, onClose }: { guest: Guest; apply: Apply; onClose: () => void }): JSX.Element {
  const words = text.host;
  const link = useSignal<LinkCode | undefined>(undefined);
  const change = (wanted: GuestChange, done?: string): Promise<boolean> =>
    apply(host.changeGuest(guest.player, wanted), done);
  const move =
    (give: typeof host.give, signed: (chips: number) => number) =>
    async (typed: string): Promise<boolean> => {
      const chips = numberIn(typed, "chips");
      return chips !== undefined && apply(give(guest.player, signed(chips)), words.gave(signed(chips)));
    };
  const makeLink = async (): Promise<void> => {
    link.value = await orToast(reattach(guest.player));
  };
  return (
    <Sheet title={guest.name} onClose={onClose}>
      {guest.night_chips !== undefined && (
        <>
          <p>{text.night.host.stack(guest.night_chips)}</p>
          <Ask label={text.night.host.stackMore} action={words.give} onAnswer={move(host.correctStack, asTyped)} />
          <Ask label={text.night.host.stackLess} action={words.takeBack} onAnswer={move(host.correctStack, back)} />
          <small>{text.night.host.stackHint}</small>
        </>
      )}
      <p>{words.holding(guest)}</p>
      <Toggle
        label={words.muted}
        hint={words.mutedHint}
        on={guest.muted ?? false}
        onChange={(muted) => change({ muted })}
      />
      {guest.tables && (
        <Button onPress={() => change({ kicked: true })}>
          {words.kick} <small>{words.kickHint}</small>
        </Button>
      )}
      {guest.kicked_from && (
        <Button onPress={() => change({ kicked: false })}>{words.letBack(guest.kicked_from)}</Button>
      )}
      <Toggle
        label={words.banned}
        hint={words.bannedHint}
        on={guest.banned ?? false}
        onChange={(banned) => change({ banned })}
      />
      <Ask
        label={words.name}
        action={words.rename}
        initial={guest.name}
        onAnswer={(name) => change({ name }, words.saved)}
      />
      <Ask label={words.chips} action={words.give} onAnswer={move(host.give, asTyped)} />
      <Ask label={words.chipsBack} action={words.takeBack} onAnswer={move(host.give, back)} />
      {link.value ? (
        <CodeToScan link={link.value} />
      ) : (
        <Button onPress={() => makeLink()}>
          {words.reattach} <small>{words.reattachHint}</small>
        </Button>
      )}
    </Sheet>
  );
}
