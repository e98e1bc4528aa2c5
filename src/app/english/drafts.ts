import QuickLRU from "quick-lru";
import type { EnglishDraft } from "../../english/draft.ts";
import type { KanaOrder } from "../../english/rules/labels.ts";
import { Drafter } from "../../worker/drafter.ts";
import { Observable } from "../workspace/observable.ts";

export interface Drafting {
  /** Those of the wanted paragraphs, in order, as far as they have been made. */
  readonly drafts: readonly EnglishDraft[];
  readonly isComplete: boolean;
  readonly failure?: Error | undefined;
}

/** Makes the English drafts of the paragraphs last asked for, one at a time, and remembers recent ones. */
export class Drafts {
  readonly state = new Observable<Drafting>({ drafts: [], isComplete: true });
  /** In percent, while the model is being downloaded. */
  readonly download = new Observable<number | undefined>(undefined);
  readonly #drafter = new Drafter((percent) => {
    this.download.value = percent;
  });
  readonly #made = new QuickLRU<string, EnglishDraft>({ maxSize: 10_000 });
  #wanted: readonly string[] = [];
  #kanaOrder: KanaOrder;
  #isWorking = false;

  want(paragraphs: readonly string[], kanaOrder?: KanaOrder): void {
    this.#kanaOrder = kanaOrder;
    this.#wanted = paragraphs;
    this.resume();
  }

  /** Goes on with what is wanted, after a failure too. */
  async resume(): Promise<void> {
    const next = this.#publish();
    if (next === undefined || this.#isWorking) return;
    this.#isWorking = true;
    const key = this.#keyOf(next);
    const outcome = await this.#drafter.draft(next, this.#kanaOrder).catch((error: Error) => error);
    this.#isWorking = false;
    if (outcome instanceof Error) this.#publish(outcome);
    else {
      this.#made.set(key, outcome);
      this.resume();
    }
  }

  #keyOf(paragraph: string): string {
    return `${this.#kanaOrder}\n${paragraph}`;
  }

  /** Returns the first paragraph that has no draft yet. */
  #publish(failure?: Error): string | undefined {
    const missing = this.#wanted.findIndex((paragraph) => !this.#made.has(this.#keyOf(paragraph)));
    const done = missing < 0 ? this.#wanted : this.#wanted.slice(0, missing);
    const drafts = done.flatMap((paragraph) => this.#made.get(this.#keyOf(paragraph)) ?? []);
    this.state.value = { drafts, isComplete: missing < 0, failure };
    return this.#wanted[missing];
  }
}
