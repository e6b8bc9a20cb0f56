import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Session } from "../game/session";
import { nameDeclined } from "../settings";
import { text } from "../text";
import { nameOf } from "../text/names";
import { Ask } from "../ui/fields";
import { Emblem } from "../ui/look";
import { Sheet } from "../ui/sheet";
import { toast } from "../ui/toast";
import { COLOURS, EMBLEMS, type Look } from "../wire.gen";
import { show } from "./sheets";

/** Who the player is to the others. A tournament fixes the name, but not the look. */
export function LookSheet({ session }: { session: Session }): JSX.Element {
  const { you } = session.view.state;
  // The choice shows ahead of the table, which may be busy dealing, so that a quick second one builds on it.
  const wanted = useSignal<Required<Look> | undefined>(undefined);
  const look = wanted.value ?? { colour: you.colour ?? COLOURS[0], emblem: you.emblem ?? EMBLEMS[0] };
  const wear = async (part: Look): Promise<void> => {
    const next = { ...look, ...part };
    wanted.value = next;
    if (!(await session.identity.wear(next))) wanted.value = undefined;
  };
  const who = useRef<HTMLDivElement>(null);
  // A newcomer came to type over the name that the server made up.
  useLayoutEffect(() => {
    const field = you.unnamed ? who.current?.querySelector("input") : undefined;
    field?.focus();
    field?.select();
  }, []);
  return (
    <Sheet title={session.table.tournament ? text.look.titleAlone : text.look.title} onClose={show(undefined)}>
      <div ref={who} class="who">
        <Emblem of={look} />
        {session.table.tournament ? (
          <p>
            <bdi translate={false}>{nameOf(you)}</bdi> <small>{text.look.nameFixed}</small>
          </p>
        ) : (
          <NameForm session={session} />
        )}
      </div>
      <Swatches
        legend={text.look.colour}
        names={text.look.colours}
        chosen={look.colour}
        onChoose={(colour) => wear({ colour })}
      >
        {(colour) => <Emblem of={{ ...look, colour }} />}
      </Swatches>
      <div class="emblems">
        <Swatches
          legend={text.look.emblem}
          names={text.look.emblems}
          chosen={look.emblem}
          onChoose={(emblem) => wear({ emblem })}
        >
          {(emblem) => <Emblem of={{ ...look, emblem }} />}
        </Swatches>
      </div>
    </Sheet>
  );
}

export function NameForm({ session }: { session: Session }): JSX.Element {
  const { you } = session.view.state;
  const name = nameOf(you);
  const save = async (typed: string): Promise<void> => {
    // A made-up name that is kept stays one, so that the others go on reading it in their languages.
    const kept = you.unnamed && typed.trim() === name;
    if (kept) nameDeclined.value = true;
    if (kept || (await session.identity.rename(typed))) toast(text.menu.saved);
  };
  return <Ask key={name} label={text.menu.name} action={text.menu.save} initial={name} onAnswer={save} />;
}

interface SwatchesProps {
  legend: string;
  /** What each value is called. */
  names: Record<string, string>;
  chosen: string;
  onChoose: (value: string) => void;
  children: (value: string) => JSX.Element;
}

function Swatches({ legend, names, chosen, onChoose, children: picture }: SwatchesProps): JSX.Element {
  return (
    <fieldset class="swatches">
      <legend>
        {legend} <b aria-hidden="true">{names[chosen]}</b>
      </legend>
      {Object.entries(names).map(([value, name]) => (
        <label key={value}>
          <input
            type="radio"
            name={legend}
            aria-label={name}
            checked={value === chosen}
            onChange={() => onChoose(value)}
          />
          {picture(value)}
        </label>
      ))}
    </fieldset>
  );
}
