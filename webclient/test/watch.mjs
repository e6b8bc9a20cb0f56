import { signal } from "@preact/signals";
import { Pacer } from "../src/game/pacer";
import { fakeTime } from "./time.mjs";

/** The felt as "seat / seat | dealer", with each total that shows in brackets and a face-down card as "?". */
export function felt({ spots, dealer }) {
  const pile = ({ cards, hole, total }) => [...cards, hole && "?", total && `(${total})`].filter(Boolean).join(" ");
  return `${spots.map(({ hands }) => hands.map(pile).join(", ")).join(" / ")} | ${pile(dealer)}`.trim();
}

/** A pacer that shows `first`, with a record of each view and landing from then on. */
export function watch(t, first, { speed = signal(1), play = "in_turn" } = {}) {
  const [page, views, landings] = [{ hidden: false }, [], []];
  const pass = fakeTime(t);
  const landed = (state, wasMoving) => landings.push({ state, wasMoving, at: Date.now() });
  const pacer = new Pacer({ page, speed, play: () => play, landed });
  if (first) pacer.push(first, true);
  pacer.view.subscribe((view) => views.push(view));
  views.length = landings.length = 0;
  return {
    pacer,
    page,
    pass,
    views,
    landings,
    push(...states) {
      for (const state of states) pacer.push(state, false);
    },
    landed: () => landings.map(({ state }) => state),
    felts: () => [...new Set(views.map(({ scene }) => felt(scene)))],
  };
}
