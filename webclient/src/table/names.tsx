import type { JSX } from "preact";
import type { Session } from "../game/session";
import { text } from "../text";
import { Button } from "../ui/button";
import { Icon } from "../ui/icon";
import type { SeatProps } from "./seat";
import { show } from "./sheets";

/** Someone else's name. A bot's mark stands outside it, where no typed name can reach. */
export function TheirName({ name, bot }: { name: string; bot?: boolean }): JSX.Element {
  // The number that tells two alike apart must outlast the cutting of a long name.
  const [, chosen = name, number] = /^(.*) (\(\d+\))$/.exec(name) ?? [];
  return (
    <span class="name theirs">
      {bot && <b class="bot">{text.company.bot} </b>}
      <bdi translate={false}>{chosen}</bdi>
      {number && <span> {number}</span>}
    </span>
  );
}

/** The player's own name, which opens the menu to change it. */
export function MyName({ session, seat }: { session: Session; seat?: SeatProps["seat"] }): JSX.Element {
  const name = seat?.name ?? session.view.state.you.name ?? "";
  return (
    <Button class="name own" label={text.seats.rename(name)} onPress={show("menu")}>
      <bdi translate={false}>{name}</bdi>
      <Icon name="edit" />
    </Button>
  );
}

/** Whose seat it is. Only at an ordinary table can the player's own name be changed. */
export function SeatName({ session, seat }: SeatProps): JSX.Element {
  const mine = seat.player === session.view.state.you.player;
  return mine && !session.sandbox && !session.table.tournament ? (
    <MyName session={session} seat={seat} />
  ) : (
    <TheirName {...seat} />
  );
}
