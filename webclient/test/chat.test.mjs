import "./page.mjs";
import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { Chat } from "../src/game/chat";
import { MOST_RISING, MOST_RISING_EACH, RISE_MS } from "../src/game/reactions";
import { chatOn, silenced } from "../src/settings";

const from = (player, reaction = "clap") => ({ type: "reaction", player, name: player, reaction });
const rising = (chat, field = "player") => chat.reactions.rising.value.map((one) => one[field]);

beforeEach((t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  chatOn.value = true;
  silenced.write(undefined);
});

test("a reaction rises for a while, and is neither a line nor a bubble", (t) => {
  const chat = new Chat();
  chat.hear(from("ada"));
  t.mock.timers.tick(RISE_MS - 1);
  chat.hear(from("ben"));
  assert.deepEqual([rising(chat), chat.lines.value, chat.bubble.value], [["ada", "ben"], [], undefined]);
  t.mock.timers.tick(1);
  assert.deepEqual(rising(chat), ["ben"]);
});

test("one busy sender pushes out only their own reactions, and is spoken once", () => {
  const chat = new Chat();
  chat.hear(from("ada"));
  chat.hear(from("ben"));
  chat.hear(from("ben"));
  assert.deepEqual(rising(chat, "repeat"), [false, false, true]);
  for (let i = 0; i < MOST_RISING; i++) chat.hear(from("ben"));
  assert.deepEqual(rising(chat), ["ada", ...Array(MOST_RISING_EACH).fill("ben")]);
});

test("of a whole room's reactions the newest show", () => {
  const chat = new Chat();
  const room = Array.from({ length: 40 }, (_, i) => `guest ${i}`);
  for (const guest of room) chat.hear(from(guest));
  assert.deepEqual(rising(chat), room.slice(-MOST_RISING));
});

test("a muted watcher's reactions do not rise, but keep them listed so that they can be unmuted", () => {
  new Chat().toggleSilence("ada");
  const chat = new Chat();
  chat.hear(from("ada"));
  chat.hear(from("ada", "wow"));
  assert.deepEqual([rising(chat), chat.reactors.value], [[], [from("ada", "wow")]]);
  chat.toggleSilence("ada");
  chat.hear(from("ada"));
  assert.deepEqual(rising(chat), ["ada"]);
});

test("nothing comes of an unknown reaction, nor of anything while chat is off", () => {
  const chat = new Chat();
  chat.hear(from("ada", "fireworks"));
  chatOn.value = false;
  chat.hear(from("ben"));
  chat.hear({ type: "chat", player: "ben", name: "Ben", text: "Hello" });
  assert.deepEqual([rising(chat), chat.reactors.value, chat.lines.value], [[], [], []]);
});
