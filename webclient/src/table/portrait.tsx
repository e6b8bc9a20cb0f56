import type { JSX } from "preact";
import { seatToTake, sum } from "../game/seats";
import type { Session } from "../game/session";
import { sideways } from "../settings";
import { text } from "../text";
import { nameOf, seatName } from "../text/names";
import { Standings } from "../tournament/standings";
import { Button } from "../ui/button";
import { classes } from "../ui/classes";
import { Icon } from "../ui/icon";
import { KEYS } from "../ui/keys";
import type { Seat } from "../wire.gen";
import { Circle } from "./circle";
import { Featured, featuredHand } from "./featured";
import { hasSeveralHands, otherSeats, ownSeatsAs } from "./layout";
import { MyName } from "./names";
import { useLagging } from "./piecemeal";
import { MyRow, TheirRow } from "./row";
import { betsOpen, spotOf } from "./seat";

/** With more seats taken than this, a watcher's screen goes to the other players' rows. */
const MOST_SEATS_BESIDE_CIRCLE = 4;

/** The seats where the arc does not fit: other players as compact rows, then this player's own. */
export function Portrait({ session }: { session: Session }): JSX.Element {
  const { state } = session.view;
  const mine = session.own.seats;
  const others = otherSeats(session);
  const stage = ownSeatsAs(session);
  // Bets are hidden, so the standings are what there is to see of the others.
  const heat = betsOpen(session) && state.heat;
  return (
    <>
      {heat && <Standings heat={heat} you={state.you.player} />}
      {others.length > 0 && !heat && (
        <section class={classes("others", mine.length === 0 && "roomy")} aria-label={text.felt.others}>
          {others.map((seat) => (
            <TheirRow key={seat.seat} session={session} seat={seat} />
          ))}
        </section>
      )}
      <section
        key={stage}
        class={classes(
          "stage",
          stage === "circles" && "for-bets",
          mine.length === 0 && others.length > MOST_SEATS_BESIDE_CIRCLE && "vacant",
        )}
        aria-label={text.felt.mine}
      >
        {stage === "hands" && <MyHands session={session} seats={mine} />}
        {stage === "circles" && <MyCircles session={session} seats={mine} />}
      </section>
    </>
  );
}

interface MineProps {
  session: Session;
  seats: Seat[];
}

/** How many card widths the seats' hands take side by side. */
function widthInCards({ session, seats }: MineProps): number {
  const seatWidth = (seat: Seat): number =>
    sum(spotOf({ session, seat })?.hands.map((hand) => 0.75 + 0.34 * hand.cards.length) ?? []);
  return sum(seats.map((seat) => Math.max(2, seatWidth(seat))));
}

function MyHands(props: MineProps): JSX.Element {
  const { session, seats } = props;
  // Sideways, the large hand is in the dock.
  const large = !sideways.value && featuredHand(session);
  const several = hasSeveralHands(session);
  return (
    <>
      {large && <Featured session={session} {...large} withStake={!several} />}
      {(several || sideways.value) && (
        <div class="strip" style={{ "--width": widthInCards(props) }}>
          {seats.map((seat) => (
            <MyRow key={seat.seat} session={session} seat={seat} />
          ))}
        </div>
      )}
    </>
  );
}

function MyCircles({ session, seats: taken }: MineProps): JSX.Element {
  const { state } = session.view;
  // Sitting down lays the whole table out anew, which is enough for one frame.
  const seats = useLagging(taken);
  return (
    <>
      <div class="circles">
        {seats.map((seat) => (
          <div key={seat.seat} class="seat mine">
            <Circle session={session} seat={seat} />
            <span class={classes("name", seats.length === 1 && "unseen")}>{seatName(seat.seat)}</span>
          </div>
        ))}
        {(seats.length > 0 || state.seats.length <= MOST_SEATS_BESIDE_CIRCLE) &&
          session.seatsOnOffer &&
          seatToTake(state) !== undefined && (
            <Button class="circle add" keys={KEYS.sit} busy={session.seatsLocked} onPress={() => session.sit()}>
              <Icon name="plus" />
              {seats.length > 0 ? text.seats.add : text.seats.take}
            </Button>
          )}
      </div>
      <p class="playing-as" hidden={state.heat !== undefined}>
        {text.seats.playingAs({ name: nameOf(state.you), who: () => <MyName session={session} /> })}
      </p>
    </>
  );
}
