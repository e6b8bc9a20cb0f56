import { signal } from "@preact/signals";
import { type Command, type Rules, type Seat, SIDE_KINDS, type State } from "../wire.gen";
import { mySeats, type OwnState, sum } from "./seats";
import { chipsIn, NO_WAGER, PLACES, type Place, twice, type Wager, wagerOf } from "./wager";

/** Whole wagers by seat. */
export type Bets = Map<number, Wager>;

export type Obstacle = "over_limit" | "not_enough_chips" | "no_bet" | "above_bet";

/** One of the player's circles. */
export interface Target {
  seat: number;
  place: Place;
}

interface Change extends Target {
  amount: number;
  rise: number;
}

interface BettingTable {
  state(): OwnState;
  rules(): Rules;
  send(command: Command): Promise<boolean>;
}

function drawNonce(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

function commandFor({ seat, place, amount }: Change, round: number): Command {
  return place === "bet"
    ? { type: "bet", round, seat, amount, nonce: drawNonce() }
    : { type: "side_bet", round, seat, kind: place, amount };
}

/** What is lowered goes first, since the rest may need its chips, and a side bet is never above its bet meanwhile. */
function sendingOrder({ place, rise }: Change): number {
  return Math.sign(rise) * (place === "bet" ? 1 : 2);
}

/** The player's wagers in the round that a state shows, whether it is in play or settled. */
function dealtBets(state: State): Bets {
  const { result, you } = state;
  if (state.phase !== "betting") {
    const dealt = mySeats(state).filter(({ hands }) => hands.length > 0);
    return new Map(dealt.map(({ seat, bet, side_bets }) => [seat, wagerOf(bet, side_bets)]));
  }
  return new Map(
    result?.seats.flatMap(({ seat, player, side_bets }, i): [number, Wager][] =>
      player === you.player ? [[seat, wagerOf(result.bets[i] ?? 0, side_bets)]] : [],
    ),
  );
}

/** Turns taps on chips into whole bets. A tap shows at once, ahead of the server's answer. */
export class Betting {
  private readonly chosen = signal<Target | undefined>(undefined);
  private readonly unanswered = signal<Change[]>([]);
  /** The bets as they were before each change in this round. */
  private readonly undoSteps = signal<Bets[]>([]);
  private readonly lastDealt = signal<Bets>(new Map());
  private round = 0;

  constructor(private readonly table: BettingTable) {}

  /** Takes note of a state that has come into view. */
  notice(state: State): void {
    if (state.round !== this.round) this.undoSteps.value = [];
    this.round = state.round;
    const dealt = dealtBets(state);
    if (state.you.visitor && this.lastDealt.value.size > 0)
      this.lastDealt.value = new Map(); // They were erased.
    else if (dealt.size > 0) this.lastDealt.value = dealt;
  }

  private seats(): Seat[] {
    return mySeats(this.table.state());
  }

  /** The circle that takes the next chip. A side bet that is empty or full passes the choice to its seat's bet. */
  selected(): Target | undefined {
    const chosen = this.chosen.value;
    const wager = chosen && this.current().get(chosen.seat);
    if (!wager) return this.seats().map(({ seat }): Target => ({ seat, place: "bet" }))[0];
    const chips = wager[chosen.place];
    return chips > 0 && chips < wager.bet ? chosen : { ...chosen, place: "bet" };
  }

  select(seat: number, place: Place = "bet"): void {
    this.chosen.value = { seat, place };
  }

  private accepted(): Bets {
    return new Map(this.seats().map(({ seat, bet, side_bets }) => [seat, wagerOf(bet, side_bets)]));
  }

  current(): Bets {
    const bets = this.accepted();
    for (const { seat, place, amount } of this.unanswered.value) {
      const wager = bets.get(seat);
      if (wager) wager[place] = amount;
    }
    return bets;
  }

  total(bets: Bets = this.current()): number {
    return sum([...bets.values()].map(chipsIn));
  }

  // Each of these gives the bets that a button would lead to.

  withChip(chip: number, on = this.selected()): Bets {
    return this.withChanged(on, (wager, place) => ({ ...wager, [place]: wager[place] + chip }));
  }

  /** A bet takes its side bets with it. */
  cleared(): Bets {
    return this.withChanged(this.selected(), (wager, place) => (place === "bet" ? NO_WAGER : { ...wager, [place]: 0 }));
  }

  sameOnAll(): Bets {
    const bets = this.current();
    const chosen = bets.get(this.selected()?.seat ?? -1);
    const [highest = NO_WAGER] = [...bets.values()].sort((a, b) => b.bet - a.bet);
    return new Map([...bets.keys()].map((seat) => [seat, chosen?.bet ? chosen : highest]));
  }

  /** The last bets on the same seats, or in order if the player has moved. */
  repeated(): Bets {
    const last = this.lastDealt.value;
    const stayed = this.seats().some(({ seat }) => last.has(seat));
    const inOrder = [...last.values()];
    return new Map(this.seats().map(({ seat }, i) => [seat, (stayed ? last.get(seat) : inOrder[i]) ?? NO_WAGER]));
  }

  /** Twice the last bets, each cut to the table's limit. If no bet can rise they stay uncut, which is an obstacle. */
  doubled(): Bets {
    const last = [...this.repeated()];
    const { max_bet } = this.table.rules();
    const limit = last.some(([, { bet }]) => bet > 0 && bet < max_bet) ? max_bet : Number.POSITIVE_INFINITY;
    return new Map(last.map(([seat, wager]) => [seat, twice(wager, limit)]));
  }

  private withChanged(on: Target | undefined, change: (wager: Wager, place: Place) => Wager): Bets {
    return new Map(
      [...this.current()].map(([seat, wager]) => [seat, seat === on?.seat ? change(wager, on.place) : wager]),
    );
  }

  /** Why the table would refuse those bets, if it would. */
  obstacle(bets: Bets): Obstacle | undefined {
    const wagers = [...bets.values()];
    if (wagers.some(({ bet }) => bet > this.table.rules().max_bet)) return "over_limit";
    const lopsided = wagers.find((wager) => SIDE_KINDS.some((kind) => wager[kind] > wager.bet));
    if (lopsided) return lopsided.bet > 0 ? "above_bet" : "no_bet";
    const chips = this.table.state().you.balance + this.total(this.accepted());
    return this.total(bets) > chips ? "not_enough_chips" : undefined;
  }

  canPlace(bets: Bets): boolean {
    return this.changesTo(bets).length > 0 && !this.obstacle(bets);
  }

  /** The circles that those bets would add chips to, with how many. */
  raises(bets: Bets): Change[] {
    return this.changesTo(bets).filter(({ rise }) => rise > 0);
  }

  place(bets: Bets): Promise<boolean> {
    this.undoSteps.value = [...this.undoSteps.value, this.current()];
    return this.send(bets);
  }

  canUndo(): boolean {
    return this.lastUndoStep() >= 0;
  }

  undo(): void {
    const step = this.lastUndoStep();
    const before = this.undoSteps.value[step];
    if (!before) return;
    this.undoSteps.value = this.undoSteps.value.slice(0, step);
    void this.send(before);
  }

  /** A refused change leaves a step that would change nothing, which is passed over. */
  private lastUndoStep(): number {
    return this.undoSteps.value.map((bets) => this.changesTo(bets).length > 0).lastIndexOf(true);
  }

  private changesTo(bets: Bets): Change[] {
    return [...this.current()]
      .flatMap(([seat, now]) => {
        const next = bets.get(seat) ?? NO_WAGER;
        return PLACES.map((place) => ({ seat, place, amount: next[place], rise: next[place] - now[place] }));
      })
      .filter(({ rise }) => rise !== 0)
      .sort((a, b) => sendingOrder(a) - sendingOrder(b));
  }

  private async send(bets: Bets): Promise<boolean> {
    const changes = this.changesTo(bets);
    // A side bet that has passed the choice on must not get it back by this change.
    this.chosen.value &&= this.selected();
    this.unanswered.value = [...this.unanswered.value, ...changes];
    const { round } = this.table.state();
    const answers = changes.map(async (change) => {
      const taken = await this.table.send(commandFor(change, round));
      this.unanswered.value = this.unanswered.value.filter((other) => other !== change);
      return taken;
    });
    return (await Promise.all(answers)).every(Boolean);
  }
}
