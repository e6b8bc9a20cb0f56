// The browser's sound, which it allows only after a gesture unless it is set up as a kiosk.
import { signal } from "@preact/signals-core";

declare global {
  interface Navigator {
    /** Safari alone has it. */
    readonly audioSession?: { type: string };
  }
}

// Ambient sound mixes with the music that an iPhone is playing, where any other kind may stop it.
if (navigator.audioSession) navigator.audioSession.type = "ambient";

let context: AudioContext | undefined;

export const audible = signal(false);

/** It takes a slow phone a tenth of a second, so a table does it while it waits for the network, and not in a tap. */
export function prepareSound(): AudioContext {
  if (context) return context;
  const made = new AudioContext();
  made.onstatechange = () => {
    audible.value = made.state === "running";
  };
  audible.value = made.state === "running";
  context = made;
  return made;
}

export function startSound(): void {
  const sound = prepareSound();
  if (!audible.value) sound.resume().catch(() => undefined);
}

for (const gesture of ["pointerup", "keyup"]) addEventListener(gesture, startSound);
