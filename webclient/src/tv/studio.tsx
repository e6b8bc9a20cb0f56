import type { ComponentChildren, JSX } from "preact";
import type { Flash } from "../night/flashes";
import { pace } from "../settings";
import { text } from "../text";
import { nameOf } from "../text/names";
import { lettersIn } from "../text/width";
import { classes } from "../ui/classes";
import type { Table } from "../wire.gen";
import { useCamera } from "./camera";
import { Felt, Headline } from "./felt";
import { FlashCard } from "./flash";
import { WaysIn } from "./join";
import { SoundHint } from "./sound-hint";

interface Props {
  title: string;
  /** Stands beside the title. */
  clock?: ComponentChildren;
  /** The tables whose play is shown in turn. */
  tables: Table[];
  flash?: Flash;
  /** Stands under the large way in while there is no table. */
  welcome?: string;
  /** Nobody new can join. */
  closed?: boolean;
  trouble?: string;
  children: ComponentChildren;
}

/** The big screen of a party in play: a board of people, one table's felt, the way in, and what has just happened. */
export function Studio({ title, clock, tables, flash, welcome, closed, trouble, children }: Props): JSX.Element {
  const session = useCamera(tables.map(({ code }) => code));
  const empty = tables.length === 0;
  return (
    <main class={classes("tv wide studio", empty && "empty")} style={{ "--pace": pace.value }}>
      <section class="people">
        <header>
          <h1 dir="auto" style={{ "--letters": lettersIn(title) }}>
            {title}
          </h1>
          {clock}
        </header>
        {children}
      </section>
      <div class="on-air">
        {session && <Felt key={session.table.code} session={session} />}
        {session && (
          <header>
            <h2 dir="auto">{nameOf(session.table)}</h2>
            {tables.length > 1 &&
              tables.map(({ code }) => <i key={code} class={classes(code === session.table.code && "shown")} />)}
          </header>
        )}
        {empty && !closed && <h2>{text.night.tv.welcome}</h2>}
      </div>
      <WaysIn closed={closed} />
      <div class="caption" role="status">
        {trouble ? (
          <p class="warning">{trouble}</p>
        ) : flash ? (
          <FlashCard key={flash.id} flash={flash} />
        ) : session ? (
          <>
            <Headline session={session} />
            <SoundHint />
          </>
        ) : (
          empty && <p>{welcome}</p>
        )}
      </div>
    </main>
  );
}
