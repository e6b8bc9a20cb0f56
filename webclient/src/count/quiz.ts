import { signal } from "@preact/signals";
import { FULL_SHOE } from "../fair/deck";
import { tabMemory } from "../memory";
import { quizOn } from "../settings";
import type { Result } from "../wire.gen";

/** A quiz follows one round in so many, by the seed, so that nobody sees it coming. */
const ROUNDS_PER_QUIZ = 4;

/** The cards that were gone at the last quiz that was answered. */
const lastQuiz = tabMemory<string>("quiz");
const quizzedOn = signal(lastQuiz.read());

export function endQuiz(gone: string): void {
  quizzedOn.value = gone;
  lastQuiz.write(gone);
}

export function isQuizDue({ seed }: Result, gone: string | undefined): boolean {
  const chosen = Number.parseInt(seed.slice(-1), 16) % ROUNDS_PER_QUIZ === 0;
  return quizOn.value && chosen && ![FULL_SHOE, quizzedOn.value].includes(gone);
}
