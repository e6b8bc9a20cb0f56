import type { Bets } from "../game/betting";
import type { Session } from "../game/session";
import { play } from "../game/sound";
import { text } from "../text";
import { flyBet } from "./flights";

/** What makes a `Button` place some bets, or say why it cannot. */
interface Placing {
  keys: (string | undefined)[];
  off: boolean;
  excuse: string | undefined;
  busy: boolean;
  onPress: () => void;
}

/** A button's part in placing those bets. `place` may do more than that, such as deal. */
export function placing(
  session: Session,
  bets: Bets,
  keys: Placing["keys"],
  place = (): unknown => session.betting.place(bets),
): Placing {
  const { betting } = session;
  const obstacle = betting.obstacle(bets);
  return {
    keys,
    off: !betting.canPlace(bets),
    excuse: obstacle && text.betting.obstacles[obstacle].full,
    busy: session.locked,
    onPress: () => {
      play("chip");
      for (const raise of betting.raises(bets)) flyBet(raise.rise, session.view.state.you, keys[0], raise);
      place();
    },
  };
}
