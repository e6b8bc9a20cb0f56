import type { JSX } from "preact";
import { audible } from "../game/audio";
import { soundOff } from "../settings";
import { text } from "../text";

/** A browser plays no sound until its page has been tapped. */
export function SoundHint(): JSX.Element | null {
  return audible.value || soundOff.value ? null : <small>{text.tv.tapForSound}</small>;
}
