import { signal } from "@preact/signals";
import { text } from "../text";
import { format } from "../text/format";
import { nameOf } from "../text/names";
import type { Seat } from "../wire.gen";
import { type Feat, featsIn, type Grade, type Payout, payoutsIn, summed } from "./feats";
import type { View } from "./pacer";
import { sum } from "./seats";
import type { Session } from "./session";
import { play } from "./sound";

const MOMENT_MS: Record<Grade, number> = { small: 1800, good: 2200, great: 3000, jackpot: 4000 };

/** One player's feats that came into view together. */
export interface Moment {
  round: number;
  /** Whose they are, unless that player has left. */
  who: Seat | undefined;
  best: Feat;
  others: Feat[];
}

/** Gives a win its moment. */
export class Celebration {
  readonly moments = signal<Moment[]>([]);
  /** Those of the last round that was settled before this page's eyes. */
  readonly payouts = signal<Payout[]>([]);

  readonly stop: () => void;

  /** Whether the page has been cut off since the last view, so that the next is old news. */
  private wasCutOff = false;

  constructor(
    readonly session: Session,
    private readonly say: (line: string) => void,
  ) {
    this.stop = session.connection.status.subscribe((status) => {
      this.wasCutOff ||= status !== "open";
    });
  }

  /** Hears of each view that has landed, with the one before it. */
  notice(before: View | undefined, view: View): void {
    // A replay deals its first view before the player's eyes.
    const live = this.session.sandbox || (before && !this.wasCutOff);
    this.wasCutOff = this.session.connection.status.peek() !== "open";
    if (!live) return;
    const earlier = before?.scene.round === view.scene.round ? before : undefined;
    const known = earlier ? featsIn(earlier).map(({ id }) => id) : [];
    const feats = featsIn(view).filter((feat) => !known.includes(feat.id) && this.cheers(feat, view));
    const payouts = earlier?.scene.result ? [] : payoutsIn(view);
    if (payouts.length > 0) this.payouts.value = payouts;
    for (const player of new Set(feats.map((feat) => feat.player))) {
      const theirs = feats.filter((feat) => feat.player === player);
      this.begin(summed(theirs), view);
    }
    this.sound(feats[0], payouts);
  }

  /** A phone cheers its own player, and anyone's jackpot. The big screen cheers everyone. */
  private cheers({ kind, player }: Feat, { state }: View): boolean {
    return kind === "jackpot" ? !this.session.sandbox : this.session.bigScreen || player === state.you.player;
  }

  private sound(best: Feat | undefined, payouts: Payout[]): void {
    const nets = payouts.filter(({ mine }) => mine || this.session.bigScreen).map(({ won, lost }) => won - lost);
    if (best) play(best.kind === "hit" && best.grade === "great" ? "greatHit" : best.kind);
    else if ((this.session.bigScreen ? Math.max(...nets) : sum(nets)) > 0) play("win");
  }

  private begin([best, ...rest]: Feat[], { scene, state }: View): void {
    if (!best) return;
    // A jackpot is a blackjack.
    const others = best.kind === "jackpot" ? rest.filter(isNoBlackjack) : rest;
    const who = state.seats.find(({ player }) => player === best.player);
    const moment = { round: scene.round, who, best, others };
    for (const feat of [best, ...others].filter(isNoBlackjack)) this.say(spoken(feat, nameOf(who ?? {})));
    this.moments.value = [...this.moments.peek().filter((other) => other.best.player !== best.player), moment];
    setTimeout(() => {
      this.moments.value = this.moments.peek().filter((other) => other !== moment);
    }, MOMENT_MS[best.grade]);
  }
}

function spoken({ title, chips }: Feat, name: string): string {
  return chips === undefined
    ? text.feat.spoken({ name, title })
    : text.feat.spokenWin({ name, title, net: format.signed(chips) });
}

function isNoBlackjack({ kind }: Feat): boolean {
  return kind !== "blackjack";
}
