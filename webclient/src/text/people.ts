import type { Rules } from "../wire.gen";

export const people = {
  menu: {
    name: "Your name",
    save: "Save",
    saved: "Name saved.",
    copy: "Copy",
    copied: "Copied.",
    sitOut: "Sit out",
    sitIn: "Come back in",
    leave: "Leave the table",
    leaveInPlay: ({ min_stand: least }: Rules): string =>
      least > 0 ? `your hands draw to ${least}, then stand` : "your hands stand",
    coach: "Coach and hints",
    speed: "Dealing speed",
    speeds: { relaxed: "Relaxed", normal: "Normal", fast: "Fast", instant: "Instant" },
    sound: "Sound and vibration",
    keys: "Keyboard shortcuts",
  },
  chat: {
    title: "Chat",
    empty: "Nothing said yet. Chat is not stored.",
    say: "Say something",
    send: "Send",
    show: "Show chat and reactions",
    mute: "Mute",
    unmute: "Unmute",
    muteWho: (name: string, muted: boolean): string => `${muted ? "Unmute" : "Mute"} ${name}`,
    reactions: ["👍", "👏", "😂", "😮", "😭", "🍀"],
  },
};
