import type { JSX } from "preact";
import type { Said } from "../game/chat";
import type { Session } from "../game/session";
import { chatOn } from "../settings";
import { text } from "../text";
import { Button } from "../ui/button";
import { Ask, setTo, Toggle } from "../ui/fields";
import { Sheet } from "../ui/sheet";
import { show } from "./sheets";

export function Line({ said }: { said: Said }): JSX.Element {
  return (
    <p>
      <bdi class="speaker" translate={false}>
        {said.name}
      </bdi>{" "}
      <bdi>{said.text}</bdi>
    </p>
  );
}

/** The latest line, over the felt's print. It takes no tap. */
export function Bubble({ session }: { session: Session }): JSX.Element {
  const said = session.chat.bubble.value;
  return (
    <div class="bubble" role="status">
      {said && <Line key={said.id} said={said} />}
    </div>
  );
}

/** An empty line for each muted player here who has no other, so that they can be unmuted. */
function unheard({ chat, view }: Session): Said[] {
  return chat.silenced.value.flatMap((player) => {
    const seat = view.state.seats.find((seat) => seat.player === player);
    const listed = chat.lines.value.some((said) => said.player === player);
    return seat && !listed ? { type: "chat", id: -seat.seat, player, name: seat.name, text: "" } : [];
  });
}

export function ChatSheet({ session }: { session: Session }): JSX.Element {
  const { chat, connection, view } = session;
  const lines = [...chat.lines.value.slice().reverse(), ...unheard(session)];
  const say = (line: string): Promise<boolean> => connection.send({ type: "chat", text: line });
  const react = async (reaction: string): Promise<void> => {
    if (await say(reaction)) show(undefined)();
  };
  return (
    <Sheet title={text.chat.title} onClose={show(undefined)}>
      <ol class="chat-lines" aria-live="polite">
        {lines.length === 0 && <li class="quiet">{text.chat.empty}</li>}
        {lines.map((said) => {
          const silenced = chat.silenced.value.includes(said.player);
          return (
            <li key={said.id}>
              <Line said={silenced ? { ...said, text: "…" } : said} />
              {said.player !== view.state.you.player && (
                <Button
                  class="link"
                  label={text.chat.muteWho(said.name, silenced)}
                  onPress={() => chat.toggleSilence(said.player)}
                >
                  {silenced ? text.chat.unmute : text.chat.mute}
                </Button>
              )}
            </li>
          );
        })}
      </ol>
      <div class="actions reactions">
        {text.chat.reactions.map((reaction) => (
          <Button key={reaction} onPress={() => react(reaction)}>
            {reaction}
          </Button>
        ))}
      </div>
      <Ask label={text.chat.say} action={text.chat.send} onAnswer={say} />
      <Toggle label={text.chat.show} on={chatOn.value} onChange={setTo(chatOn)} />
    </Sheet>
  );
}
