import type { JSX } from "preact";
import { rulingName } from "../game/ruling";
import type { Session } from "../game/session";
import { soundOff } from "../settings";
import { text } from "../text";
import { format } from "../text/format";
import { nameOf } from "../text/names";
import { handOf } from "../tournament/wording";
import { Back } from "../ui/back";
import { Button } from "../ui/button";
import { Icon } from "../ui/icon";
import { KEYS } from "../ui/keys";
import { setTo } from "../ui/set-to";
import { showLater } from "./later";
import { ReactionBar, reactionsInHeader } from "./reaction-bar";
import { show } from "./sheets";

export function Header({ session }: { session: Session }): JSX.Element {
  const { table, view, sandbox } = session;
  return (
    <header class="bar">
      <Back />
      <div class="table-name">
        <h1 dir="auto">{nameOf(table)}</h1>
        {sandbox ? (
          <small>{rulingName(table)}</small>
        ) : view.state.heat ? (
          <Button class="invite" keys={KEYS.invite} onPress={show("standings")}>
            <small>{handOf(view.state.heat)}</small>
            <span class="unseen">: {text.tournament.standings}</span>
          </Button>
        ) : (
          <Button
            class="invite"
            label={text.invite.open({ code: table.code })}
            keys={table.night ? undefined : KEYS.invite}
            onPress={showLater("invite")}
          >
            <small>{text.header.code({ code: table.code })}</small>
          </Button>
        )}
      </div>
      {reactionsInHeader.value && <ReactionBar session={session} />}
      {sandbox ? (
        <p class="no-chips">{text.replay.noChips}</p>
      ) : (
        <p class={table.tournament || table.night ? "balance borrowed" : "balance"}>
          <i class="chip chip-gold" />
          <span class="unseen">
            {table.tournament ? text.tournament.chips : table.night ? text.night.chips : text.balance}{" "}
          </span>
          <b>{format.number(view.state.you.balance)}</b>
        </p>
      )}
      <Tools withChat={!sandbox} />
    </header>
  );
}

function Tools({ withChat }: { withChat: boolean }): JSX.Element {
  return (
    <nav>
      {withChat && (
        <Button class="icon-button" label={text.chat.title} keys={KEYS.chat} onPress={showLater("chat")}>
          <Icon name="chat" />
        </Button>
      )}
      <Button
        class="icon-button"
        label={soundOff.value ? text.header.unmute : text.header.mute}
        keys={KEYS.mute}
        onPress={() => setTo(soundOff)(!soundOff.value)}
      >
        <Icon name={soundOff.value ? "muted" : "sound"} />
      </Button>
      <Button class="icon-button" label={text.header.help} keys={KEYS.help} onPress={showLater("help")}>
        <Icon name="help" />
      </Button>
      <Button class="icon-button" label={text.header.menu} keys={KEYS.menu} onPress={showLater("menu")}>
        <Icon name="menu" />
      </Button>
    </nav>
  );
}
