import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { SEAT_NUMBERS } from "../game/seats";
import { RulesFields } from "../lobby/house";
import { type House, PRESETS } from "../lobby/presets";
import { useRulesChoice } from "../lobby/rules-choice";
import { go } from "../router";
import { text } from "../text";
import { tidy } from "../typed";
import { Choice, Form, TextField } from "../ui/fields";
import { setTo } from "../ui/set-to";
import { Sheet } from "../ui/sheet";
import { toast } from "../ui/toast";
import { type Round, SEATS } from "../wire.gen";
import { dealOf, standInBet, standInSideBets } from "./deal";
import { replayPath } from "./link";
import { dealLinkedIn } from "./link-reading";
import { goneIn, houseIn, lengthOfNearSeed, seedIn } from "./pasted";

/** Opens the replay of a pasted seed: from the player's history, from the link that it came in, or else from what they say of the table. */
export function SeedForm({ rounds, player }: { rounds: Round[]; player: string }): JSX.Element {
  const pasted = useSignal("");
  const unknownSeed = useSignal("");
  const open = (): void => {
    const linked = dealLinkedIn(pasted.value);
    const seed = seedIn(linked?.seed ?? pasted.value);
    const round = rounds.find(({ result }) => result.seed === seed);
    if (!seed) toast(linked ? text.seedForm.cutShort : whyNoSeed(pasted.value));
    else if (round) go(replayPath(dealOf(round, round, player)));
    else if (linked) go(replayPath(linked));
    else unknownSeed.value = seed;
  };
  return (
    <>
      <Form class="inline" onSubmit={open}>
        <TextField label={text.seedForm.paste} value={pasted} />
        <button type="submit" class="button">
          {text.seedForm.find}
        </button>
      </Form>
      {unknownSeed.value && (
        <TableQuestions seed={unknownSeed.value} pasted={pasted.value} onClose={() => setTo(unknownSeed)("")} />
      )}
    </>
  );
}

function whyNoSeed(pasted: string): string {
  const length = lengthOfNearSeed(pasted);
  return length ? text.seedForm.wrongLength({ length }) : text.seedForm.notASeed;
}

interface QuestionsProps {
  seed: string;
  pasted: string;
  onClose: () => void;
}

/** Cards that were gone mean a shoe that lasts. Any cut will do for that, since the cut changes no card. */
function houseOf(pasted: string): House {
  const known = Object.entries(houseIn(pasted)).filter(([key]) => key in text.house.keys);
  return { ...(goneIn(pasted) && { cut: PRESETS.counter.house.cut }), ...Object.fromEntries(known) };
}

function TableQuestions({ seed, pasted, onClose }: QuestionsProps): JSX.Element {
  const gone = useSignal(goneIn(pasted));
  const choice = useRulesChoice(/\bclassic\b/i.test(pasted) ? PRESETS.classic : PRESETS.jackpot, houseOf(pasted));
  const ruling = choice.chosen();
  const shoeLasts = ruling.house?.cut !== undefined;
  const count = useSignal("1");
  const position = useSignal("1");
  const upTo = (most: number): { value: string; label: string }[] =>
    SEAT_NUMBERS.slice(0, most).map((n) => ({ value: `${n + 1}`, label: `${n + 1}` }));
  const open = (): void => {
    const first = Math.floor((SEATS - Number(count.value)) / 2);
    const seats = SEAT_NUMBERS.slice(first, first + Number(count.value));
    const mine = first + Math.min(Number(position.value), seats.length) - 1;
    const side = ruling.house?.side_bets ? standInSideBets(mine) : undefined;
    const digits = (shoeLasts && tidy(gone.value).replace(/\s/g, "")) || undefined;
    const bets = seats.map(() => standInBet(ruling.house));
    go(replayPath({ ...ruling, seed, gone: digits, bets, seats, side, mine: [mine] }));
  };
  return (
    <Sheet title={text.replay.title} onClose={onClose}>
      <Form class="fields" onSubmit={open}>
        <p>{text.seedForm.notInHistory}</p>
        <Choice legend={text.seedForm.seats} chosen={count} options={upTo(SEATS)} />
        {count.value !== "1" && (
          <Choice legend={text.seedForm.position} chosen={position} options={upTo(Number(count.value))} />
        )}
        <RulesFields choice={choice} withJackpot unfolded />
        {shoeLasts && <TextField label={text.seedForm.gone} value={gone} exact />}
        <button type="submit" class="button primary">
          {text.replay.open}
        </button>
      </Form>
    </Sheet>
  );
}
