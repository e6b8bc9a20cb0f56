import { text } from "../text/later";
import type { Finish, Look, Night, Tournament } from "../wire.gen";

export const PODIUM = 3;

/** Someone's place in a night or a tournament, in the words that explain it. */
export interface Placed extends Look {
  player: string;
  name: string;
  bot?: boolean;
  place: number;
  /** A night's score, by which the figure is coloured. */
  score?: number;
  figure: string;
  why?: string;
}

export interface Honoured {
  title: string;
  who: Placed;
  figure: string;
}

/** How a night or a tournament ended. Every podium, and its picture, is made from this. */
export interface Ceremony {
  name: string;
  placed: Placed[];
  honours: Honoured[];
  raffle: Placed[];
  /** How long ago it finished, and when, where those are known. */
  finishedMs?: number;
  finished?: string;
}

function byChips(chips: number, finish: Finish = {}): Pick<Placed, "figure" | "why"> {
  return { figure: text.podium.chips(chips), why: text.podium.finish(finish) };
}

export function placedIn({ standings, tournament }: Night): Placed[] {
  return standings.map(({ player, name, colour, emblem, place = 0, score, chips, finish }) => ({
    ...{ player, name, colour, emblem, place, bot: player.startsWith("bot:") },
    ...(tournament ? byChips(chips, finish) : { score, figure: text.signed(score) }),
  }));
}

export function ceremonyOfNight(night: Night): Ceremony {
  const placed = placedIn(night);
  const find = (id: string): Placed[] => placed.filter(({ player }) => player === id);
  const honours = (night.honours ?? []).flatMap(({ kind, player, figure }) =>
    find(player).map((who) => ({ title: text.podium.honour(kind), who, figure: text.podium.figure(kind, figure) })),
  );
  const raffle = (night.raffle ?? []).flatMap(find);
  return { name: night.name, placed, honours, raffle, finishedMs: night.finished_ms, finished: night.finished };
}

export function ceremonyOfTournament({ name, placed = [], looks = {}, finished_ms: finishedMs }: Tournament): Ceremony {
  const all = placed.map((one) => ({ ...one, ...looks[one.player], ...byChips(one.chips, one.finish) }));
  return { name, placed: all, honours: [], raffle: [], finishedMs };
}

export function belowPodium(placed: Placed[]): Placed[] {
  return placed.filter(({ place }) => place > PODIUM);
}

/** The steps that someone stands on, the highest first. A tie leaves the next one out. */
export function stepsOf(placed: Placed[]): [place: number, on: Placed[]][] {
  const places = new Set(placed.map(({ place }) => place).filter((place) => place <= PODIUM));
  return [...places].map((step) => [step, placed.filter(({ place }) => place === step)]);
}

export function headlineOf({ placed }: Ceremony): string {
  const winners = placed.filter(({ place }) => place === 1).map(({ name }) => name);
  return winners.length > 0 ? text.podium.wonBy(winners) : text.podium.nobody;
}

export function honoursTitle({ honours }: Ceremony): string {
  return honours.some(({ who }) => who.place > PODIUM) ? text.podium.honoursBeyond : text.podium.honours;
}
