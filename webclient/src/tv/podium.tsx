import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { play } from "../game/sound";
import { type Flash, noticesBetween } from "../night/flashes";
import { useFlash } from "../night/flashing";
import { type Ceremony, headlineOf, honoursTitle, offPodium, PODIUM } from "../podium/ceremony";
import { Honours, Places, Raffle } from "../podium/places";
import { Podium } from "../podium/podium";
import { useReveal } from "../podium/reveal";
import { pace } from "../settings";
import { text } from "../text";
import { nameOf } from "../text/names";
import { classes } from "../ui/classes";
import type { Night } from "../wire.gen";
import { FlashCard } from "./flash";
import { WaysIn } from "./join";
import { usePage } from "./paging";

const PLACES_AT_ONCE = { plain: 10, explained: 9 };
const RAFFLE_SHOWN = 4;
const RAFFLE_MS = 7000;
const CONFETTI = 36;

function flashesBetween(before: Night | undefined, now: Night): Flash[] {
  const drawn = (now.raffle ?? []).slice(before ? before.drawn : now.drawn);
  const winners = now.standings.filter(({ player }) => drawn.includes(player));
  return [
    ...noticesBetween(before, now),
    ...winners.map(
      (who): Flash => ({
        id: who.player,
        kind: "raffle",
        title: () => text.podium.raffleWinner,
        who,
        words: () => nameOf(who),
        ms: RAFFLE_MS,
      }),
    ),
  ];
}

/** The podium from third to first, then honours and the other places, and always the way in. */
export function TvPodium({ ceremony, night }: { ceremony: Ceremony; night?: Night }): JSX.Element {
  const { name, placed, honours } = ceremony;
  const { upTo, done } = useReveal(ceremony);
  const [flash] = useFlash(done ? night : undefined, flashesBetween);
  const cameLate = useRef(done).current;
  useEffect(() => {
    if (!cameLate && upTo <= PODIUM) play(upTo === 1 ? "jackpot" : "blackjack");
  }, [upTo]);
  return (
    <main class={classes("tv ceremony", done && "done")} style={{ "--pace": pace.value }}>
      <section>
        <h1 dir="auto">{name}</h1>
        <p role="status" class={classes(upTo === 1 && placed[1]?.place === 1 && "joint")}>
          {upTo === 1 ? headlineOf(ceremony) : text.podium.suspense}
        </p>
        <Podium placed={placed} upTo={upTo} />
        {upTo === 1 && placed.length > 0 && <Confetti />}
        {night && (
          <footer>
            {flash ? (
              <FlashCard key={flash.id} flash={flash} />
            ) : (
              done &&
              honours.length > 0 && (
                <>
                  <h2>{honoursTitle(ceremony)}</h2>
                  <Honours honours={honours} />
                </>
              )
            )}
          </footer>
        )}
      </section>
      <aside>
        {done && <OtherPlaces {...ceremony} />}
        <WaysIn />
      </aside>
    </main>
  );
}

function OtherPlaces({ placed, raffle }: Ceremony): JSX.Element {
  const room = PLACES_AT_ONCE[placed.some(({ why }) => why) ? "explained" : "plain"];
  const raffleRows = raffle.length > 0 ? 1 + Math.min(raffle.length, RAFFLE_SHOWN) : 0;
  const rest = usePage(offPodium(placed), room - raffleRows);
  return (
    <div class="other-places">
      {raffle.length > 0 && <h2>{text.podium.raffle}</h2>}
      {raffle.length > 0 && <Raffle raffle={raffle} latest={RAFFLE_SHOWN} />}
      {rest.length > 0 && <h2>{text.podium.rest}</h2>}
      <Places rows={rest} />
    </div>
  );
}

function Confetti(): JSX.Element {
  return (
    <div class="confetti" aria-hidden="true">
      {Array.from({ length: CONFETTI }, (_, i) => (
        <i key={i} class="chip" style={{ "--across": i / CONFETTI, "--late": ((i * 7) % 12) / 12 }} />
      ))}
    </div>
  );
}
