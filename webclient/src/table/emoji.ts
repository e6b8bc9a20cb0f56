import type { REACTIONS } from "../wire.gen";

export const EMOJI: Record<string, string> = {
  thumbs_up: "👍",
  clap: "👏",
  laugh: "😂",
  wow: "😮",
  cry: "😭",
  luck: "🍀",
} satisfies Record<(typeof REACTIONS)[number], string>;
