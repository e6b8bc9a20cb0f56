import { text } from "../text/later";
import { wholeNumberIn } from "../typed";
import { toast } from "../ui/toast";

/** Reads a field's number, or says why it cannot. */
export function numberIn(typed: string, kind: keyof typeof text.host.units): number | undefined {
  const number = wholeNumberIn(typed, text.host.units[kind]);
  if (number === undefined) toast(text.host.notANumber(typed.trim(), kind));
  return number;
}
