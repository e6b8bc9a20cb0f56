import { text } from "../text";
import { locale } from "../text/format";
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

/** Chinese and Japanese count in ten thousands, as 万. */
function myriads(): [string, number][] {
  const [figure, word] = new Intl.NumberFormat(locale.value, { notation: "compact" }).formatToParts(10_000);
  return figure?.value === "1" && word ? [[word.value, 10_000]] : [];
}

/** Reads a field's number, or says why it cannot. */
export function numberIn(field: string, unit: keyof typeof UNITS): number | undefined {
  const unitWords: Record<string, string> = text.host.unitWords;
  const factors = Object.entries(UNITS[unit]).flatMap(([name, factor]) =>
    (unitWords[name] ?? "").split(" ").map((word) => [word.toLowerCase(), factor]),
  );
  const number = wholeNumberIn(field, Object.fromEntries([...factors, ...(unit === "chips" ? myriads() : [])]));
  const typed = field.trim().slice(0, LONGEST_QUOTE);
  if (number === undefined) toast(typed ? text.host.notANumber({ typed, unit }) : text.host.noNumber({ unit }));
  return number;
}
