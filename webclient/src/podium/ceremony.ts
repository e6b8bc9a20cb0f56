import { text } from "../text";
import { format } from "../text/format";
import { nameOf } from "../text/names";
import type { Finish, Look, Night, Tournament } from "../wire.gen";
import { finishOf, honourFigure } from "./wording";

export const PODIUM = 3;
/** A step has room for this many who share it. The rest are listed with the other places. */
const ON_A_STEP = 3;

/** Someone's place in a night or a tournament, in the words that explain it. */
export interface Placed extends Look {
  player: string;
  name: string;
  unnamed?: boolean;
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
  return { figure: format.number(chips), why: finishOf(finish) };
}

export function placedIn({ standings, tournament }: Night): Placed[] {
  return standings.map(({ player, name, unnamed, colour, emblem, place = 0, score, chips, finish }) => ({
    ...{ player, name, unnamed, colour, emblem, place, bot: player.startsWith("bot:") },
    ...(tournament ? byChips(chips, finish) : { score, figure: format.signed(score) }),
  }));
}

export function ceremonyOfNight(night: Night): Ceremony {
  const placed = placedIn(night);
  const find = (id: string): Placed[] => placed.filter(({ player }) => player === id);
  const honours = (night.honours ?? []).flatMap(({ kind, player, figure }) =>
    find(player).map((who) => ({ title: text.podium.kinds[kind], who, figure: honourFigure(kind, figure) })),
  );
  const raffle = (night.raffle ?? []).flatMap(find);
  return { name: nameOf(night), placed, honours, raffle, finishedMs: night.finished_ms, finished: night.finished };
}

export function ceremonyOfTournament(tournament: Tournament): Ceremony {
  const { placed = [], looks = {}, finished_ms: finishedMs } = tournament;
  const all = placed.map((one) => ({ ...one, ...looks[one.player], ...byChips(one.chips, one.finish) }));
  return { name: nameOf(tournament), placed: all, honours: [], raffle: [], finishedMs };
}

export interface Step {
  place: number;
  on: Placed[];
  /** How many more share it. */
  more: number;
}

/** The steps that someone stands on, the highest first. A tie leaves the next one out. */
export function stepsOf(placed: Placed[]): Step[] {
  return [...new Set(placed.map(({ place }) => place).filter((place) => place <= PODIUM))].map((place) => {
    const level = placed.filter((one) => one.place === place);
    return { place, on: level.slice(0, ON_A_STEP), more: Math.max(0, level.length - ON_A_STEP) };
  });
}

export function offPodium(placed: Placed[]): Placed[] {
  const shown = stepsOf(placed).flatMap(({ on }) => on);
  return placed.filter((one) => !shown.includes(one));
}

export function headlineOf({ placed }: Ceremony): string {
  const winners = placed.filter(({ place }) => place === 1).map(nameOf);
  if (winners.length > ON_A_STEP) return text.podium.shared({ players: winners.length });
  return winners.length > 0 ? text.tournament.wonBy({ names: winners }) : text.podium.nobody;
}

export function honoursTitle({ honours }: Ceremony): string {
  return honours.some(({ who }) => who.place > PODIUM) ? text.podium.honoursBeyond : text.podium.honours;
}
