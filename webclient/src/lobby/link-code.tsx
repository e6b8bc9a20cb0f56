import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { text } from "../text";
import { Qr } from "../ui/qr";
import type { LinkCode } from "../wire.gen";

export const inFours = (code: string): string => code.replace(/(.{4})(?=.)/g, "$1-");

/** The code that makes another browser this player, to scan or to type. */
export function CodeToScan({ link }: { link: LinkCode }): JSX.Element {
  const figure = useRef<HTMLElement>(null);
  useEffect(() => {
    figure.current?.scrollIntoView({ block: "center" });
  }, [link]);
  return (
    <figure ref={figure} class="scan">
      <Qr svg={link.qr} alt={text.linking.qr} />
      <figcaption>
        <b translate={false}>{inFours(link.code)}</b>
        <small>{text.linking.lasts({ minutes: Math.round((link.seconds ?? 0) / 60) })}</small>
      </figcaption>
    </figure>
  );
}
