import type { JSX } from "preact";
import type { Session } from "../game/session";
import { chatOn, wide } from "../settings";
import { text } from "../text";
import { nameOf } from "../text/names";
import { Button } from "../ui/button";
import { Ask, Toggle } from "../ui/fields";
import { setTo } from "../ui/set-to";
import { Sheet } from "../ui/sheet";
import type { ChatLine } from "../wire.gen";
import { Line } from "./chat";
import { EMOJI } from "./emoji";
import { show } from "./sheets";

/** The lines, the newest first, then one for each who has said nothing but can be muted or unmuted. */
function listed({ chat, view }: Session): (ChatLine & { id: number | string })[] {
  const lines = chat.lines.value.slice().reverse();
  const muted = view.state.seats.filter(({ player }) => chat.silenced.value.includes(player));
  const wordless = new Map([...muted, ...chat.reactors.value].map((person) => [person.player, person]));
  for (const { player } of lines) wordless.delete(player);
  return [
    ...lines,
    ...[...wordless.values()].map((person) => ({
      ...person,
      type: "chat",
      id: person.player,
      text: "reaction" in person ? (EMOJI[person.reaction] ?? "") : "",
    })),
  ];
}

export function ChatSheet({ session }: { session: Session }): JSX.Element {
  const { chat, view } = session;
  const lines = listed(session);
  const say = (line: string): Promise<boolean> => session.send({ type: "chat", text: line });
  return (
    <Sheet title={text.chat.title} onClose={show(undefined)}>
      <Ask label={text.chat.say} action={text.chat.send} onAnswer={say} />
      <ol class={wide.value ? "chat-lines" : "chat-lines on-tall"} aria-live="polite">
        {lines.length === 0 && <li class="quiet">{text.chat.empty}</li>}
        {lines.map((said) => {
          const silenced = chat.silenced.value.includes(said.player);
          return (
            <li key={said.id}>
              <Line said={silenced ? { ...said, text: "…" } : said} />
              {said.player !== view.state.you.player && (
                <Button
                  class="link"
                  label={(silenced ? text.chat.unmuteWho : text.chat.muteWho)({ name: nameOf(said) })}
                  onPress={() => chat.toggleSilence(said.player)}
                >
                  {silenced ? text.chat.unmute : text.chat.mute}
                </Button>
              )}
            </li>
          );
        })}
      </ol>
      <Toggle label={text.chat.show} on={chatOn.value} onChange={setTo(chatOn)} />
    </Sheet>
  );
}
