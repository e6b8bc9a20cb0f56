import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import type { Session } from "../game/session";
import { text } from "../text";
import { type Named, nameOf } from "../text/names";
import { Button } from "../ui/button";
import { Icon } from "../ui/icon";
import { Emblem, Looks, lookClass, lookOf } from "../ui/look";
import type { Look, Seat } from "../wire.gen";
import { showLater } from "./later";
import type { SeatProps } from "./seat";

export interface Person extends Look, Named {
  bot?: boolean;
  /** Finds their look among `Looks` where they bring none, and tells their reactions where to rise. */
  player?: string;
}

/** Who sits in a seat, without what they have on the felt. */
export function personIn(seat: Seat): Person {
  const { name, unnamed, bot, player } = seat;
  return { name, unnamed, bot, player, ...lookOf(seat) };
}

/** Someone else's name, after their emblem. A bot's mark stands outside it, where no typed name can reach. */
export function TheirName(person: Person): JSX.Element {
  const name = nameOf(person);
  const { bot, player, colour } = person;
  const looks = useContext(Looks);
  const look = (!colour && player && looks?.[player]) || person;
  // The number that tells two alike apart must outlast the cutting of a long name.
  const [, chosen = name, number] = /^(.*) (\(\d+\))$/.exec(name) ?? [];
  return (
    <span class={`name theirs ${lookClass(look)}`} data-player={player}>
      {(player || colour) && <Emblem of={look} />}
      {bot && <b class="bot">{text.company.bot} </b>}
      <bdi translate={false}>{chosen}</bdi>
      {number && <span> {number}</span>}
    </span>
  );
}

/** The player's own name, which opens the sheet that changes it and their look. */
export function MyName({ session, seat }: { session: Session; seat?: Seat }): JSX.Element {
  const me = seat ?? session.view.state.you;
  const name = nameOf(me);
  const label = session.table.tournament ? text.look.changeFor({ name }) : text.seats.rename({ name });
  return (
    <Button class={`name own ${lookClass(me)}`} label={label} onPress={showLater("look")}>
      <Emblem of={me} />
      <bdi translate={false}>{name}</bdi>
      <Icon name="edit" />
    </Button>
  );
}

/** Whose seat it is. */
export function SeatName({ session, seat }: SeatProps): JSX.Element {
  const mine = seat.player === session.view.state.you.player;
  return mine && !session.sandbox ? <MyName session={session} seat={seat} /> : <TheirName {...seat} />;
}
