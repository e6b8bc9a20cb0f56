import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { keptFor } from "../fair/kept";
import { FairMark } from "../fair/mark";
import { rulingName } from "../game/ruling";
import { netOf, seatsIn, stakesOn } from "../game/seats";
import { dealersEnding } from "../game/wording";
import { follow } from "../router";
import { coachOn, wide } from "../settings";
import { Fan } from "../table/cards";
import { text } from "../text";
import { format } from "../text/format";
import { seatName, sideBetName } from "../text/names";
import { Button } from "../ui/button";
import { setTo } from "../ui/set-to";
import { toneOf } from "../ui/tone";
import type { Round, Stake } from "../wire.gen";
import { CoachLine } from "./coach";
import { dealOf } from "./deal";
import { replayPath } from "./link";

/** In one column, a long list would push the rest of the record far down. */
const FIRST_SHOWN = { beside: 12, above: 3 };

export function RoundList({ rounds, player }: { rounds: Round[]; player: string }): JSX.Element {
  const all = useSignal(false);
  const shown = all.value ? rounds : rounds.slice(0, wide.value ? FIRST_SHOWN.beside : FIRST_SHOWN.above);
  return (
    <>
      <ol class="rounds">
        {shown.map((round) => (
          <PastRound key={round.result.seed} round={round} player={player} />
        ))}
      </ol>
      {shown.length < rounds.length && (
        <Button onPress={() => setTo(all)(true)}>{text.record.showAll({ rounds: rounds.length })}</Button>
      )}
    </>
  );
}

function besideHand({ kind, stake: chips, hit }: Stake): string {
  if (kind === "jackpot") return text.jackpot.name;
  if (kind === "insurance") return text.record.insurance({ chips });
  return format.facts(
    text.record.sideBet({ bet: sideBetName(kind), chips }),
    hit ? text.sideHits[hit] : text.record.noHit,
  );
}

function PastRound({ round, player }: { round: Round; player: string }): JSX.Element {
  const { result, verdict } = round;
  const mine = seatsIn(result, player);
  const net = netOf(result, mine);
  return (
    <li>
      <header>
        <small>
          {format.facts(
            format.date(round.time, { dateStyle: "medium", timeStyle: "short" }),
            rulingName(round),
            round.tournament && text.tournament.chips,
            round.night && text.night.chips,
          )}
        </small>
        <b class={toneOf(net)}>{format.signed(net)}</b>
      </header>
      <div class="dealt">
        {mine
          .flatMap((seat) => seat.hands)
          .map((hand, i) => (
            <p key={i}>
              <Fan cards={hand.cards} /> {hand.total} · {text.outcomes[hand.outcome]}
            </p>
          ))}
        <small>{dealersEnding(result)}</small>
      </div>
      {stakesOn(result, mine)
        .filter(({ kind }) => kind !== "hand")
        .map((stake) => (
          <p key={`${stake.seat} ${stake.kind}`} class="side-line">
            <span>
              {mine.length > 1 && <small>{seatName(stake.seat)} </small>}
              {besideHand(stake)}
            </span>
            <span class={toneOf(stake.net)}>{format.signed(stake.net)}</span>
          </p>
        ))}
      {coachOn.value && (verdict.mistakes ?? verdict.departures) && <CoachLine verdict={verdict} seats={mine.length} />}
      <div class="links">
        <a class="link" href={replayPath(dealOf(round, round, player))} onClick={follow}>
          {text.replay.open}
        </a>
        <FairMark result={result} rules={round.rule_values} seen={keptFor(result.seed)} />
      </div>
    </li>
  );
}
