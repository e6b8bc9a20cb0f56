import { soundOff } from "../settings";
import { afterPaint } from "../ui/frame";
import { audible, prepareSound } from "./audio";

/** A tune is notes as [pitch in Hz, start in s, length in s]. All sound is made here; none is loaded. */
type Tune = [number, number, number][];

const rising = (pitches: number[], gap: number): Tune => pitches.map((pitch, i) => [pitch, i * gap, gap * 3]);

const TUNES = {
  card: [[190, 0, 0.05]],
  chip: rising([2100, 2700], 0.02),
  turn: rising([659, 880], 0.12),
  win: rising([523, 659, 784], 0.08),
  blackjack: rising([523, 659, 784, 1047, 1319], 0.08),
  hit: rising([1047, 1319, 1568], 0.06),
  greatHit: rising([784, 1047, 1319, 1047, 1319, 1568, 2093], 0.08),
  streak: rising([392, 523, 440, 587, 494, 659, 784], 0.07),
  jackpot: rising([523, 659, 784, 1047, 784, 1047, 1319, 1568, 1319, 1568, 2093], 0.1),
} satisfies Record<string, Tune>;

export function play(tune: keyof typeof TUNES): void {
  // Its voices take a while to make, and what is seen comes first.
  if (audible.peek() && !soundOff.peek()) afterPaint(() => sound(TUNES[tune]));
}

function sound(tune: Tune): void {
  const audio = prepareSound();
  for (const [pitch, start, length] of tune) {
    const at = audio.currentTime + start;
    const voice = new OscillatorNode(audio, { type: "triangle", frequency: pitch });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.14, at).exponentialRampToValueAtTime(0.001, at + length);
    voice.connect(volume).connect(audio.destination);
    voice.start(at);
    voice.stop(at + length);
  }
}

export function vibrate(): void {
  if (audible.peek() && !soundOff.peek()) navigator.vibrate?.([60, 40, 60]);
}
