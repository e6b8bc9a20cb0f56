import type { JSX } from "preact";
import { stakesOn } from "../game/seats";
import { text } from "../text";
import { format } from "../text/format";
import { seatName } from "../text/names";
import { toneOf } from "../ui/tone";
import { type Result, type ResultSeat, SIDE_KINDS, type Stake } from "../wire.gen";

function whatWasStakedOn({ seat, kind, hit, hand: index = 0 }: Stake, seats: ResultSeat[]): string {
  if (kind === "insurance") return text.receipt.insurance;
  if (kind === "jackpot") return text.jackpot.name;
  if (kind === "pair" && hit) return text.sideHits[hit];
  if (kind !== "hand") return format.facts(text.sideNames[kind], hit ? text.sideHits[hit] : text.sideBets.miss);
  const hand = seats.find((settled) => settled.seat === seat)?.hands[index];
  return hand ? format.facts(format.number(hand.total), text.outcomes[hand.outcome]) : "";
}

/** A small card shows only its first lines, so a jackpot comes first and missed side bets last. */
function rankOf({ kind, hit }: Stake): number {
  if (kind === "jackpot") return -1;
  return SIDE_KINDS.some((side) => side === kind) && !hit ? 1 : 0;
}

/** The settlement card's table: each of a player's stakes, with what came back. */
export function StakeLines({ result, seats }: { result: Result; seats: ResultSeat[] }): JSX.Element {
  // A replay that knows no pot has a jackpot of no amount.
  const stakes = stakesOn(result, seats).filter(({ stake, returned }) => stake > 0 || returned > 0);
  const lines = stakes.sort((a, b) => rankOf(a) - rankOf(b));
  return (
    <table>
      <thead>
        <tr>
          {[text.receipt.hand, text.receipt.stake, text.receipt.returned, text.receipt.net].map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {lines.map((line, i) => (
          <tr key={i}>
            <th scope="row">
              {seats.length > 1 && <small>{seatName(line.seat)} </small>}
              {whatWasStakedOn(line, seats)}
            </th>
            <td>{format.number(line.stake)}</td>
            <td>{format.number(line.returned)}</td>
            <td class={toneOf(line.net)}>{format.signed(line.net)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
