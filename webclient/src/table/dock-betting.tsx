import type { JSX } from "preact";
import { colourOf, trayFor } from "../game/chips";
import type { Session } from "../game/session";
import { isCleanedOut, NightPart } from "../night/later";
import { sideways } from "../settings";
import { text } from "../text";
import { Button } from "../ui/button";
import { Icon } from "../ui/icon";
import { KEYS } from "../ui/keys";
import { STARTING_CHIPS } from "../wire.gen";
import { Controls } from "./controls";
import { showLater } from "./later";
import { placing } from "./placing";

export function BettingControls({ session }: { session: Session }): JSX.Element {
  return (
    <Controls class="betting-controls">
      <BettingButtons session={session} />
    </Controls>
  );
}

function BettingButtons({ session }: { session: Session }): JSX.Element {
  const { betting, locked, table } = session;
  const repeated = betting.repeated();
  const odds = table.rule_values.side_bets && <SideOdds />;
  return (
    <>
      <div class="tray">
        <Button class="tool" keys={KEYS.undo} off={!betting.canUndo()} busy={locked} onPress={() => betting.undo()}>
          <Icon name="undo" />
          {text.betting.undo}
        </Button>
        {trayFor(table.rule_values).map((chip, i) => {
          const bets = betting.withChip(chip);
          const obstacle = betting.obstacle(bets);

          return (
            <Button
              key={chip}
              class={`chip chip-${colourOf(chip)}`}
              label={
                obstacle
                  ? text.betting.hindered({ chips: chip, obstacle: text.betting.obstacles[obstacle].brief })
                  : text.betting.chip({ chips: chip })
              }
              {...placing(session, bets, [KEYS.chips[i]])}
            >
              {chip}
            </Button>
          );
        })}
        <Button class="tool" {...placing(session, betting.cleared(), KEYS.clear)}>
          <Icon name="close" />
          {text.betting.clear}
        </Button>
        {sideways.value && odds}
      </div>
      <div class="actions">
        {!sideways.value && odds}
        <Button {...placing(session, betting.total(repeated) > 0 ? repeated : betting.current(), KEYS.repeat)}>
          {text.betting.repeat}
        </Button>
        <Button {...placing(session, betting.sameOnAll(), KEYS.sameOnAll)}>{text.betting.sameOnAll}</Button>
        <MainButton session={session} />
      </div>
    </>
  );
}

function SideOdds(): JSX.Element {
  return (
    <Button class={`${sideways.value ? "tool" : "button"} side-odds`} keys={KEYS.payTables} onPress={showLater("odds")}>
      {sideways.value && <Icon name="help" />}
      {text.sideBets.open}
    </Button>
  );
}

/** Deals what is in the circles, or the last bets while they are empty. */
function MainButton({ session }: { session: Session }): JSX.Element {
  const { betting, ready } = session;
  if (isBroke(session)) return <ResetButton session={session} />;
  if (betting.total() === 0 && betting.canPlace(betting.repeated()))
    return <AgainButton session={session} keys={KEYS.go} />;

  return (
    <Button
      class="button primary"
      keys={KEYS.go}
      off={ready || betting.total() === 0}
      busy={session.locked}
      onPress={() => session.deal()}
    >
      {ready ? text.betting.ready : text.betting.deal}
    </Button>
  );
}

export function AgainButton({ session, keys }: { session: Session; keys: string[] }): JSX.Element {
  const bets = session.betting.repeated();
  return (
    <Button class="button primary again" {...placing(session, bets, keys, () => session.betAndDeal(bets))}>
      {text.betting.again({ chips: session.betting.total(bets) })}
    </Button>
  );
}

export function DoubleButton({ session }: { session: Session }): JSX.Element {
  const { betting } = session;
  const bets = betting.doubled();
  const obstacle = betting.obstacle(bets);
  return (
    <Button {...placing(session, bets, KEYS.doubleIt, () => session.betAndDeal(bets))}>
      {text.betting.double}{" "}
      <small>
        {obstacle ? text.betting.obstacles[obstacle].brief : text.betting.doubled({ chips: betting.total(bets) })}
      </small>
    </Button>
  );
}

/** Whether the main button offers more chips: a reset, or at a night's table a rebuy. */
export function isBroke(session: Session): boolean {
  return session.own.you.can_reset || isCleanedOut(session);
}

export function ResetButton({ session }: { session: Session }): JSX.Element {
  if (session.table.night) return <NightPart needed part={({ RebuyButton }) => <RebuyButton session={session} />} />;
  return (
    <Button class="button primary" keys={KEYS.go} busy={session.locked} onPress={() => session.reset()}>
      {text.betting.reset({ chips: STARTING_CHIPS })}
    </Button>
  );
}
