import type { JSX } from "preact";

const SPEAKER = "M4 9.5h3.5L12 5.5v13l-4.5-4H4z";

const PATHS = {
  back: "M14.5 5l-7 7 7 7",
  up: "M5 15.5l7-7 7 7",
  menu: "M4 7h16M4 12h16M4 17h16",
  help: "M8.5 9a3.5 3.5 0 1 1 5.2 3c-1.2.8-1.7 1.4-1.7 2.7M12 18.5v.1",
  sound: `${SPEAKER}M15.5 9a4 4 0 0 1 0 6M18 6.5a7.5 7.5 0 0 1 0 11`,
  muted: `${SPEAKER}M16 9.5l5 5M21 9.5l-5 5`,
  close: "M6 6l12 12M18 6L6 18",
  plus: "M12 5v14M5 12h14",
  undo: "M8 5L4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4",
  chat: "M5 5h14a1 1 0 0 1 1 1v9a1 1 0 0 1-1 1h-8l-4 4v-4H5a1 1 0 0 1-1-1V6a1 1 0 0 1 1-1z",
  hit: "M7.5 3.5h9a2 2 0 0 1 2 2v13a2 2 0 0 1-2 2h-9a2 2 0 0 1-2-2v-13a2 2 0 0 1 2-2zM12 9v6M9 12h6",
  stand: "M8 13V6M11.5 11V3.5M15 11V4.5M18.5 7.5V15a6 6 0 0 1-11.5 2.5L4.5 12",
  double: "M3.5 10l6 6M9.5 10l-6 6M13.5 9a3.5 3.5 0 1 1 6 2.4L13.5 18h7",
  split: "M12 21v-7L5 6M12 14l7-8M4.5 11V5.5H10M19.5 11V5.5H14",
  surrender: "M6 21V4M6 5h13l-3 4 3 4H6",
  globe: "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
  edit: "M5 19l1-4L16 5l3 3L9 18z",
};

export function Icon({ name }: { name: keyof typeof PATHS }): JSX.Element {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
