import { asPlayer, type Ruling, request, rulingQuery } from "../net/api";
import type { Answered, Flashcard, Training } from "../wire.gen";

export function flashcardFor(ruling: Ruling, cell: string): Promise<Flashcard> {
  return request(`flashcard?${rulingQuery(ruling)}&cell=${encodeURIComponent(cell)}`);
}

export function myTraining(ruling: Ruling): Promise<Training> {
  return asPlayer(`me/training?${rulingQuery(ruling)}`);
}

export function saveAnswer(ruling: Ruling, answered: Answered): Promise<Training> {
  const init = { method: "POST", body: JSON.stringify(answered), keepalive: true };
  return asPlayer(`me/training?${rulingQuery(ruling)}`, init);
}
