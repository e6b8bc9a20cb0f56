import type { JSX } from "preact";
import type { Session } from "../game/session";
import { nameOf } from "../text/names";
import { Emblem, lookClass } from "../ui/look";
import type { ChatLine } from "../wire.gen";
import { RisingReactions } from "./rising";

export function Line({ said }: { said: ChatLine }): JSX.Element {
  return (
    <p class={`said ${lookClass(said)}`}>
      <Emblem of={said} />
      <bdi class="speaker" translate={false}>
        {nameOf(said)}
      </bdi>{" "}
      <bdi>{said.text}</bdi>
    </p>
  );
}

/** What shows of the chat on the felt: the latest line, and the reactions. Neither takes a tap. */
export function Bubble({ session }: { session: Session }): JSX.Element {
  const said = session.chat.bubble.value;
  return (
    <>
      <div class="bubble" role="status">
        {said && session.chat.shows(said) && <Line key={said.id} said={said} />}
      </div>
      <RisingReactions session={session} />
    </>
  );
}
