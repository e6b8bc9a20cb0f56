import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { CodeToScan } from "../lobby/linking";
import { text } from "../text";
import { Button } from "../ui/button";
import { Ask, setTo, Toggle } from "../ui/fields";
import { orToast } from "../ui/loaded";
import { Sheet } from "../ui/sheet";
import type { Console, Guest, GuestChange, LinkCode } from "../wire.gen";
import { type Apply, findRecords, host, reattach } from "./api";
import { wholeNumber } from "./numbers";
import { Row } from "./row";

export function Guests({ party, apply }: { party: Console; apply: Apply }): JSX.Element {
  const words = text.host;
  const opened = useSignal<Guest | undefined>(undefined);
  const found = useSignal<Guest[] | undefined>(undefined);
  const current = (guest: Guest): Guest =>
    party.guests.find(({ player }) => player === guest.player) ?? {
      ...guest,
      tables: undefined,
      kicked_from: undefined,
      muted: false,
      banned: false,
    };
  const where = ({ tables = [] }: Guest): string[] =>
    party.tables.filter(({ code }) => tables.includes(code)).map(({ name }) => name);
  const list = (guests: Guest[]): JSX.Element => (
    <ul class="list">
      {guests.map(current).map((guest) => (
        <Row
          key={guest.player}
          name={guest.name}
          detail={[words.holding(guest), ...where(guest)].join(" · ")}
          marks={[guest.muted && words.muted, guest.kicked_from && words.kicked, guest.banned && words.banned]}
          onOpen={() => setTo(opened)(guest)}
        />
      ))}
    </ul>
  );
  const search = async (name: string): Promise<void> => {
    found.value = await orToast(findRecords(name));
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

function GuestSheet({ guest, apply, onClose }: { guest: Guest; apply: Apply; onClose: () => void }): JSX.Element {
  const words = text.host;
  const link = useSignal<LinkCode | undefined>(undefined);
  const change = (wanted: GuestChange, done?: string): Promise<boolean> =>
    apply(host.changeGuest(guest.player, wanted), done);
  const give = (typed: string): Promise<boolean> =>
    apply(host.give(guest.player, wholeNumber(typed)), words.gave(wholeNumber(typed)));
  const makeLink = async (): Promise<void> => {
    link.value = await orToast(reattach(guest.player));
  };
  return (
    <Sheet title={guest.name} onClose={onClose}>
      <p>{words.holding(guest)}</p>
      <Toggle
        label={words.muted}
        hint={words.mutedHint}
        on={guest.muted ?? false}
        onChange={(muted) => change({ muted })}
      />
      {guest.tables && (
        <Button onPress={() => void change({ kicked: true })}>
          {words.kick} <small>{words.kickHint}</small>
        </Button>
      )}
      {guest.kicked_from && (
        <Button onPress={() => void change({ kicked: false })}>{words.letBack(guest.kicked_from)}</Button>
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
      <Ask label={words.chips} action={words.give} onAnswer={give} />
      {link.value ? (
        <CodeToScan link={link.value} />
      ) : (
        <Button onPress={() => void makeLink()}>
          {words.reattach} <small>{words.reattachHint}</small>
        </Button>
      )}
    </Sheet>
  );
}
