import type { JSX } from "preact";
import type { Bets } from "../game/betting";
import { colourOf, trayFor } from "../game/chips";
import { mySeats } from "../game/seats";
import type { Session } from "../game/session";
import { play } from "../game/sound";
import { text } from "../text";
import { Button } from "../ui/button";
import { Icon } from "../ui/icon";
import { KEYS } from "../ui/keys";

export function BettingControls({ session }: { session: Session }): JSX.Element {
  const { betting, locked } = session;
  const leadsTo = (bets: Bets): { off: boolean; busy: boolean; onPress: () => void } => ({
    off: !betting.canPlace(bets),
    busy: locked,
    onPress: () => {
      play("chip");
      void betting.place(bets);
    },
  });
  const repeated = betting.repeated();
  return (
    <div class="controls betting-controls">
      <div class="tray">
        <Button class="tool" keys={KEYS.undo} off={!betting.canUndo()} busy={locked} onPress={() => betting.undo()}>
          <Icon name="undo" />
          {text.betting.undo}
        </Button>
        {trayFor(session.table.rule_values).map((chip, i) => {
          const obstacle = betting.obstacle(betting.withChip(chip));
          const label = obstacle ? `${text.betting.chip(chip)} ${text.reason(obstacle)}` : text.betting.chip(chip);
          return (
            <Button
              key={chip}
              class={`chip chip-${colourOf(chip)}`}
              label={label}
              keys={[KEYS.chips[i]]}
              {...leadsTo(betting.withChip(chip))}
            >
              {chip}
            </Button>
          );
        })}
        <Button class="tool" keys={KEYS.clear} {...leadsTo(betting.cleared())}>
          <Icon name="close" />
          {text.betting.clear}
        </Button>
      </div>
      <div class="actions">
        <Button keys={KEYS.repeat} {...leadsTo(betting.total(repeated) > 0 ? repeated : betting.current())}>
          {text.betting.repeat}
        </Button>
        <Button keys={KEYS.sameOnAll} {...leadsTo(betting.sameOnAll())}>
          {text.betting.sameOnAll}
        </Button>
        {session.view.state.you.can_reset ? <ResetButton session={session} /> : <DealButton session={session} />}
      </div>
    </div>
  );
}

function DealButton({ session }: { session: Session }): JSX.Element {
  const ready = mySeats(session.view.state).some((seat) => seat.ready);
  return (
    <Button
      class="button primary"
      keys={KEYS.go}
      off={ready || session.betting.total() === 0}
      busy={session.locked}
      onPress={() => session.deal()}
    >
      {ready ? text.betting.ready : text.betting.deal}
    </Button>
  );
}

export function ResetButton({ session }: { session: Session }): JSX.Element {
  return (
    <Button class="button primary" keys={KEYS.go} busy={session.locked} onPress={() => session.reset()}>
      {text.betting.reset}
    </Button>
  );
}
