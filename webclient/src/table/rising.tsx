import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Rising } from "../game/reactions";
import { mySeats } from "../game/seats";
import type { Session } from "../game/session";
import { text } from "../text";
import { among, nameOf } from "../text/names";
import { classes } from "../ui/classes";
import { Emblem, lookClass } from "../ui/look";
import { EMOJI } from "./emoji";

/** Reactions that follow each other take these paths in turn, so that none hides the last. */
const DRIFTS = [0, 1, -1];

/** How far along a compact row a reaction starts: past its cards. */
const ALONG_ROW = 0.8;

interface Point {
  x: number;
  y: number;
}

/** Where on the screen a player's reactions start, if the felt shows that player. */
function placeOf(felt: Element, player: string, mine: boolean): Point | undefined {
  const theirs = `[data-player="${CSS.escape(player)}"]`;
  const onArc = felt.querySelectorAll(mine ? ".arc .name.own" : `.arc ${theirs}`);
  const name = onArc[Math.floor(onArc.length / 2)]?.getBoundingClientRect();
  if (name) return { x: name.x + name.width / 2, y: name.top };
  const row = mine ? felt.querySelector(".stage") : felt.querySelector(theirs)?.closest(".seat, li");
  const box = row?.getBoundingClientRect();
  return box && { x: box.x + box.width * ALONG_ROW, y: box.bottom };
}

function Riser({ rising, mine }: { rising: Rising; mine: boolean }): JSX.Element {
  const self = useRef<HTMLDivElement>(null);
  const [start, setStart] = useState<Point | undefined>(undefined);
  useLayoutEffect(() => {
    const layer = self.current?.parentElement;
    const place = layer?.parentElement && placeOf(layer.parentElement, rising.player, mine);
    if (!place) return;
    const { x, y } = layer.getBoundingClientRect();
    setStart({ x: place.x - x, y: place.y - y });
  }, [rising, mine]);
  return (
    <div
      ref={self}
      class={classes("riser", lookClass(rising), !start && "from-edge", rising.id % 2 === 0 && "far")}
      style={{
        left: start && `${start.x}px`,
        top: start && `${start.y}px`,
        "--drift": DRIFTS[rising.id % DRIFTS.length],
      }}
    >
      <b>{EMOJI[rising.reaction]}</b>
      {!start && (
        <span>
          <Emblem of={rising} /> <bdi translate={false}>{nameOf(rising)}</bdi>
        </span>
      )}
    </div>
  );
}

/** Reactions rise over their senders' seats, and a watcher's from the table's edge with their name. */
export function RisingReactions({ session }: { session: Session }): JSX.Element {
  const { chat, view } = session;
  const me = view.state.you.player;
  const seated = mySeats(view.state).length > 0;
  const shown = chat.reactions.rising.value.filter((rising) => chat.shows(rising));
  return (
    <>
      <div class="rising" aria-hidden="true">
        {shown.map((rising) => (
          <Riser key={rising.id} rising={rising} mine={seated && rising.player === me} />
        ))}
      </div>
      <div class="unseen" aria-live="polite">
        {shown
          .filter(({ player, repeat }) => player !== me && !repeat)
          .map((sent) => (
            <p key={sent.id}>
              {text.reactions.spoken({
                name: nameOf(sent),
                reaction: among(text.reactions.names, sent.reaction) ?? "",
              })}
            </p>
          ))}
      </div>
    </>
  );
}
