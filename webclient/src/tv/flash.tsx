import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { play } from "../game/sound";
import type { Flash } from "../night/flashes";
import { lettersIn } from "../text/width";
import { classes } from "../ui/classes";
import { Emblem, lookClass } from "../ui/look";

const TUNES = {
  line: "turn",
  clock: "turn",
  leader: "streak",
  jackpot: "jackpot",
  hit: "greatHit",
  raffle: "jackpot",
} as const;

/** A flash on the big screen, with its tune. */
export function FlashCard({ flash }: { flash: Flash }): JSX.Element {
  const { kind, who } = flash;
  const [title, words] = [flash.title(), flash.words()];
  useEffect(() => play(TUNES[kind]), [kind]);
  return (
    <div class={classes("flash", `flash-${kind}`, who && lookClass(who))} style={{ "--letters": lettersIn(words) }}>
      {who && <Emblem of={who} />}
      <b>{title}</b> <p>{kind === "line" || kind === "raffle" ? <bdi>{words}</bdi> : words}</p>
    </div>
  );
}
