import type { ComponentChildren, JSX } from "preact";
import { text } from "../text";
import { Button } from "../ui/button";
import { type Ceremony, headlineOf, honoursTitle, offPodium } from "./ceremony";
import { savePicture } from "./picture";
import { Honours, Places, Raffle } from "./places";
import { Podium } from "./podium";
import { useReveal } from "./reveal";

interface Props {
  ceremony: Ceremony;
  you?: string;
  /** Leaves out the places below the podium. */
  brief?: boolean;
  /** Comes once all has been revealed. */
  children?: ComponentChildren;
}

/** The podium on a phone or in the console, revealed in step with the TV's. */
export function Results({ ceremony, you, brief, children }: Props): JSX.Element {
  const { placed, honours, raffle } = ceremony;
  const { upTo, done } = useReveal(ceremony);
  const mine = placed.find(({ player }) => player === you);
  const rest = brief ? [] : offPodium(placed);
  return (
    <div class="results">
      <p role="status">{upTo === 1 ? headlineOf(ceremony) : text.podium.suspense}</p>
      <Podium placed={placed} upTo={upTo} you={you} />
      {done && (
        <>
          {mine && (
            <h2 class="my-place">{text.tournament.youFinished({ place: mine.place, players: placed.length })}</h2>
          )}
          {children}
          {raffle.length > 0 && <h3>{text.podium.raffle}</h3>}
          {raffle.length > 0 && <Raffle raffle={raffle} />}
          {honours.length > 0 && <h3>{honoursTitle(ceremony)}</h3>}
          {honours.length > 0 && <Honours honours={honours} />}
          {rest.length > 0 && <h3>{text.podium.rest}</h3>}
          {rest.length > 0 && <Places rows={rest} you={you} />}
          {placed.length > 0 && <Button onPress={() => savePicture(ceremony)}>{text.podium.picture}</Button>}
        </>
      )}
    </div>
  );
}
