import { text } from "../text";
import { wholeNumberIn } from "../typed";
import { toast } from "../ui/toast";

/** What may follow each kind of number, and what that multiplies it by. */
const UNITS = {
  chips: { chips: 1, thousands: 1000 },
  minutes: { minutes: 1, hours: 60 },
  seconds: { seconds: 1, minutes: 60 },
  rebuys: { rebuys: 1 },
  hands: { hands: 1 },
};

const LONGEST_QUOTE = 20;

/** Reads a field's number, or says why it cannot. */
export function numberIn(field: string, unit: keyof typeof UNITS): number | undefined {
  const unitWords: Record<string, string> = text.host.unitWords;
  const factors = Object.entries(UNITS[unit]).flatMap(([name, factor]) =>
    (unitWords[name] ?? "").split(" ").map((word) => [word.toLowerCase(), factor]),
  );
  const number = wholeNumberIn(field, Object.fromEntries(factors));
  const typed = field.trim().slice(0, LONGEST_QUOTE);
  if (number === undefined) toast(typed ? text.host.notANumber({ typed, unit }) : text.host.noNumber({ unit }));
  return number;
}
