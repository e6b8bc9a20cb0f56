import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { CodeToScan } from "../lobby/link-code";
import { text } from "../text";
import { nameOf } from "../text/names";
import { Button } from "../ui/button";
import { Ask, Toggle } from "../ui/fields";
import { orToast } from "../ui/loaded";
import { Sheet } from "../ui/sheet";
import type { Console, Guest, GuestChange, LinkCode } from "../wire.gen";
import { type Apply, host, linkCodeFor } from "./api";
import { numberIn } from "./numbers";
import { RenameField } from "./rename";

export function holdingOf({ balance: chips, rounds }: Guest): string {
  return text.host.holding({ chips, rounds });
}

/** All that the host can do about one guest. */
export function GuestSheet({
  guest,
  apply,
  onClose,
}: {
  guest: Guest;
  apply: Apply;
  onClose: () => void;
}): JSX.Element {
  const link = useSignal<LinkCode | undefined>(undefined);
  const change = (wanted: GuestChange, done?: string): Promise<boolean> =>
    apply(host.changeGuest(guest.player, wanted), done);
  const makeLink = async (): Promise<void> => {
    link.value = await orToast(linkCodeFor(guest.player));
  };
  return (
    <Sheet title={nameOf(guest)} onClose={onClose}>
      {guest.night_chips !== undefined && (
        <>
          <p>{text.night.host.stack({ chips: guest.night_chips })}</p>
          <ChipFields
            giveLabel={text.night.host.stackMore}
            takeLabel={text.night.host.stackLess}
            give={(chips) => host.correctStack(guest.player, chips)}
            apply={apply}
          />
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
      <RenameField of={guest} change={change} />
      <ChipFields
        giveLabel={text.host.chips}
        takeLabel={text.host.chipsBack}
        give={(chips) => host.give(guest.player, chips)}
        apply={apply}
      />
      {link.value ? (
        <CodeToScan link={link.value} />
      ) : (
        <Button onPress={() => makeLink()}>{text.host.reattach()}</Button>
      )}
    </Sheet>
  );
}

interface ChipProps {
  giveLabel: string;
  takeLabel: string;
  /** A negative number takes chips back. */
  give: (chips: number) => Promise<Console>;
  apply: Apply;
}

function ChipFields({ giveLabel, takeLabel, give, apply }: ChipProps): JSX.Element {
  const send = async (typed: string, taking: boolean): Promise<boolean> => {
    const number = numberIn(typed, "chips");
    if (number === undefined) return false;
    const chips = Math.abs(number);
    if (taking || number <= 0) return apply(give(-chips), text.host.tookBack({ chips }));
    return apply(give(chips), text.host.gave({ chips }));
  };
  return (
    <>
      <Ask label={giveLabel} action={text.host.give} onAnswer={(typed) => send(typed, false)} />
      <Ask label={takeLabel} action={text.host.takeBack} onAnswer={(typed) => send(typed, true)} />
    </>
  );
}
