import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { CardBack, CardFace } from "../art/card";
import { text } from "../text";
import { cardName } from "../text/names";
import { beforePaint } from "../ui/frame";

interface CardProps {
  /** Undefined for a card that is face down. */
  card?: string;
  /** How long it takes to arrive, if it is arriving now. */
  arrivesInMs?: number;
  /** It turns over where it lies, instead of coming from the shoe. */
  turns?: boolean;
}

function fromShoe(card: Element): Keyframe[] {
  const to = card.getBoundingClientRect();
  const from = document.querySelector(".shoe")?.getBoundingClientRect() ?? to;
  const start = `translate(${from.x - to.x}px, ${from.y - to.y}px) rotate(-24deg) scale(${from.width / to.width})`;
  return [{ transform: start, opacity: 0 }, { opacity: 1, offset: 0.25 }, { transform: "none" }];
}

const TURN: Keyframe[] = [{ transform: "perspective(500px) rotateY(90deg) scale(1.1)" }, { transform: "none" }];

function Card({ card, arrivesInMs, turns }: CardProps): JSX.Element {
  const element = useRef<HTMLSpanElement>(null);
  // A flight keeps the time that it set out with, whatever else moves meanwhile.
  useLayoutEffect(() => {
    const art = element.current?.firstElementChild;
    if (!art || !arrivesInMs) return;
    let motion: Animation | undefined;
    const callOff = beforePaint(() => {
      const path = turns ? TURN : fromShoe(art);
      return () => {
        motion = art.animate(path, { duration: arrivesInMs, easing: "cubic-bezier(.2,.7,.3,1)" });
      };
    });
    return () => {
      callOff();
      motion?.cancel();
    };
  }, [card, Boolean(arrivesInMs), turns]);
  return (
    <span ref={element} class="card" role="img" aria-label={card ? cardName(card) : text.holeCard}>
      {card ? <CardFace card={card} /> : <CardBack />}
    </span>
  );
}

interface FanProps {
  cards: (string | undefined)[];
  /** Applies to the last card, as does `turns`. */
  arrivesInMs?: number;
  turns?: boolean;
}

export function Fan({ cards, arrivesInMs, turns }: FanProps): JSX.Element {
  return (
    <span class="fan">
      {cards.map((card, i) => (
        <Card key={i} card={card} arrivesInMs={i === cards.length - 1 ? arrivesInMs : undefined} turns={turns} />
      ))}
    </span>
  );
}
