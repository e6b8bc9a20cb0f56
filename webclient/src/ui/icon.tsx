import type { JSX } from "preact";

const SPEAKER = "M4 9.5h3.5L12 5.5v13l-4.5-4H4z";

const PATHS = {
  back: "M14.5 5l-7 7 7 7",
  menu: "M4 7h16M4 12h16M4 17h16",
  help: "M8.5 9a3.5 3.5 0 1 1 5.2 3c-1.2.8-1.7 1.4-1.7 2.7M12 18.5v.1",
  sound: `${SPEAKER}M15.5 9a4 4 0 0 1 0 6M18 6.5a7.5 7.5 0 0 1 0 11`,
  muted: `${SPEAKER}M16 9.5l5 5M21 9.5l-5 5`,
  close: "M6 6l12 12M18 6L6 18",
  plus: "M12 5v14M5 12h14",
  undo: "M8 5L4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4",
  chat: "M5 5h14a1 1 0 0 1 1 1v9a1 1 0 0 1-1 1h-8l-4 4v-4H5a1 1 0 0 1-1-1V6a1 1 0 0 1 1-1z",
  edit: "M5 19l1-4L16 5l3 3L9 18z",
};

export function Icon({ name }: { name: keyof typeof PATHS }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
