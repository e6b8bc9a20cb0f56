import { batch, signal } from "@preact/signals";
import { stayAside } from "../game/live";
import { explain, myRecord, type Ruling } from "../net/api";
import { text } from "../text";
import { toast } from "../ui/toast";
import type { Answer, Flashcard, Training } from "../wire.gen";
import { flashcardFor, myTraining, saveAnswer } from "./api";
import { type Focus, nextCell, poolOf } from "./schedule";

/** A run of flashcards under one set of rules. */
export class Trainer {
  readonly training = signal<Training | undefined>(undefined);
  readonly card = signal<Flashcard | undefined>(undefined);
  readonly answer = signal<Answer | undefined>(undefined);
  readonly score = signal({ right: 0, cards: 0 });
  /** Why there is no card. */
  readonly trouble = signal<string | undefined>(undefined);

  private focus: Focus = "all";
  private missedAtTables: string[] = [];
  private readonly shown: string[] = [];
  /** The card to come. It is fetched while the verdict on this one is read. */
  private coming: Promise<Flashcard> | undefined;
  /** Answers go to the server one after another, so that the map it sends last is the latest. */
  private saving: Promise<unknown> = Promise.resolve();

  constructor(private readonly ruling: Ruling) {}

  focusOn(focus: Focus): Promise<void> {
    this.focus = focus;
    this.coming = undefined;
    return this.next();
  }

  async next(): Promise<void> {
    const coming = this.coming ?? this.draw();
    this.coming = coming;
    const { card, trouble }: { card?: Flashcard; trouble?: string } = await coming.then(
      (card) => ({ card }),
      (error: unknown) => ({ trouble: explain(error) }),
    );
    if (this.coming !== coming) return;
    this.coming = undefined;
    batch(() => {
      this.card.value = card;
      this.trouble.value = trouble;
      this.answer.value = undefined;
    });
    if (card) this.shown.push(card.cell);
  }

  choose(answer: Answer): void {
    const card = this.card.value;
    if (!card || this.answer.value) return;
    const { right, cards } = this.score.value;
    this.answer.value = answer;
    this.score.value = { right: right + Number(answer.right), cards: cards + 1 };
    stayAside();
    this.saving = this.saving.then(() => this.save(card.cell, answer.right));
    this.coming ??= this.draw();
    this.coming.catch(() => undefined); // `next` shows the failure, once the card is wanted.
  }

  private async save(cell: string, right: boolean): Promise<void> {
    try {
      this.training.value = await saveAnswer(this.ruling, { cell, right });
    } catch (error) {
      toast(text.train.notSaved({ why: explain(error) }));
    }
  }

  private async draw(): Promise<Flashcard> {
    const training = this.training.peek() ?? (await this.load());
    const pool = poolOf(this.focus, training, this.missedAtTables);
    return flashcardFor(this.ruling, nextCell(pool, training, this.shown));
  }

  private async load(): Promise<Training> {
    const [training, me] = await Promise.all([myTraining(this.ruling), myRecord()]);
    this.missedAtTables = me.weaknesses.map(({ cell }) => cell);
    this.training.value = training;
    return training;
  }
}
