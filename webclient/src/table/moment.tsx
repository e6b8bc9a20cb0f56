import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Celebration, Moment } from "../game/celebration";
import type { Grade } from "../game/feats";
import type { View } from "../game/pacer";
import { inBrief } from "../game/wording";
import { sideways, wide } from "../settings";
import { text } from "../text";
import { format } from "../text/format";
import type { Tag } from "../text/message";
import { nameOf } from "../text/names";
import { classes } from "../ui/classes";
import { Emblem, lookClass } from "../ui/look";
import { flyPayout } from "./flights";

/** The dealer goes round the table. */
const SEAT_BY_SEAT_MS = 40;

const SPARKS: Record<Grade, number> = { small: 6, good: 12, great: 20, jackpot: 28 };

/** Where a fanfare must keep clear of hands that the player has yet to decide on: by a little, or off the felt. */
function clearance({ scene, state }: View): string | undefined {
  const open = scene.spots.filter(
    ({ player, hands }) => player === state.you.player && hands.some(({ done }) => !done),
  );
  if (open.length === 0) return undefined;
  const roomy = wide.value && !sideways.value && open.every(({ hands }) => hands.length === 1);
  return roomy ? "level" : "level ribbon";
}

/** The fanfares over the felt, and the chips that settle a round. It takes no tap, and the live region says the same. */
export function Fanfare({ celebration }: { celebration: Celebration }): JSX.Element | null {
  const { view, bigScreen } = celebration.session;
  const payouts = celebration.payouts.value;
  useEffect(() => {
    const timers = payouts.map((payout, i) => setTimeout(flyPayout, i * SEAT_BY_SEAT_MS, payout));
    return () => timers.forEach(clearTimeout);
  }, [payouts]);
  const moments = celebration.moments.value.filter(({ round }) => round === view.scene.round);
  if (moments.length === 0) return null;
  return (
    <div class={classes("moments", clearance(view))} style={{ "--count": moments.length }} aria-hidden="true">
      {moments.map((moment) => (
        <Banner key={moment.best.id} {...moment} named={bigScreen} />
      ))}
    </div>
  );
}

function Banner({ who, best, others, named }: Moment & { named: boolean }): JSX.Element {
  const sparks = SPARKS[best.grade];
  const name = who && (named || best.kind === "jackpot") ? nameOf(who) : undefined;
  const winner: Tag = (words) => <bdi translate={false}>{words}</bdi>;
  return (
    <div class={`moment ${best.grade} ${lookClass(who)}`}>
      {Array.from({ length: sparks }, (_, i) => (
        <i key={i} class="chip" style={{ "--turn": i / sparks, "--wave": i % 3 }} />
      ))}
      <p>
        <b>{text.feat.cheer({ title: best.title })}</b>
        {(name || best.chips !== undefined) && (
          <span class="winner">
            {name && <Emblem of={who} />}{" "}
            {best.chips === undefined
              ? winner(name)
              : name
                ? text.feat.wins({ name, chips: best.chips, who: winner })
                : format.signed(best.chips)}
          </span>
        )}
        {others.length > 0 && <small>{format.facts(...others.map(inBrief))}</small>}
      </p>
    </div>
  );
}
