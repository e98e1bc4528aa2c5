import type { LanguageCode } from "../../languages/language.ts";
import type { HouseSet } from "../../models/house/house-set.ts";
import type { HouseTraining } from "../../models/house/train-house-set.ts";
import type { HouseStore } from "../../storage/house-store.ts";
import { trainInWorker } from "../../worker/house-trainer.ts";
import type { Editor } from "./editor.ts";
import { Observable } from "./observable.ts";

export type Training =
  | HouseTraining
  | { readonly outcome: "waiting" }
  | { readonly outcome: "underWay"; readonly done: number }
  | { readonly outcome: "failed"; readonly error: Error };

export interface HouseEntry {
  readonly set: HouseSet;
  readonly training: Training;
}

/** A stored set only ever gains documents, so their number tells whether it has changed. */
const isSame = (a: HouseSet, b: HouseSet) => a.id === b.id && a.phrases.length === b.phrases.length;

const trainedIn = (entries: readonly HouseEntry[]) =>
  entries.flatMap(({ training }) => (training.outcome === "trained" ? [training.trained] : []));

/** The user's own term sets. Only their phrases are stored, so each visit trains those that it needs. */
export class HouseSets {
  readonly entries = new Observable<readonly HouseEntry[]>([]);
  readonly #store: HouseStore;
  readonly #editor: Editor;
  /** Training Japanese takes its dictionary, which a Slovak user must not be made to download. */
  readonly #wanted = new Set<LanguageCode>();
  #underWay: { set: HouseSet; training: AbortController } | undefined;

  constructor(store: HouseStore, editor: Editor) {
    this.#store = store;
    this.#editor = editor;
    store.onChangeElsewhere(() => this.refresh());
  }

  /** Follows the store. One that cannot be read is reported by the documents' banner. */
  async refresh(): Promise<void> {
    const sets = await this.#store.list().catch(() => undefined);
    if (!sets) return;
    const known = (set: HouseSet) => this.entries.value.find((entry) => isSame(entry.set, set));
    this.#update(sets.map((set) => known(set) ?? { set, training: { outcome: "waiting" } }));
  }

  /** Trains the sets of a language, now and as they come. */
  want(language: LanguageCode): void {
    this.#wanted.add(language);
    this.#trainNext();
  }

  /** Rejects if the store is full or unavailable. */
  async add(sets: readonly HouseSet[]): Promise<void> {
    await this.#store.add(sets);
    await this.refresh();
  }

  /** Rejects if the store is unavailable. */
  async delete({ id }: HouseSet): Promise<void> {
    await this.#store.delete(id);
    await this.refresh();
  }

  retry(set: HouseSet): void {
    this.#note(set, { outcome: "waiting" });
  }

  #note(set: HouseSet, training: Training): void {
    this.#update(this.entries.value.map((entry) => (entry.set === set ? { set, training } : entry)));
  }

  #update(entries: readonly HouseEntry[]): void {
    const [before, after] = [trainedIn(this.entries.value), trainedIn(entries)];
    this.entries.value = entries;
    const differs = before.length !== after.length || before.some((trained, i) => trained !== after[i]);
    if (differs) this.#editor.checkWith(after);
    if (!entries.some(({ set }) => set === this.#underWay?.set)) this.#underWay?.training.abort();
    this.#trainNext();
  }

  /** One at a time, since each takes a worker with a dictionary of its own. */
  async #trainNext(): Promise<void> {
    const set = this.entries.value.find(
      ({ set, training }) => training.outcome === "waiting" && this.#wanted.has(set.language),
    )?.set;
    if (!set || this.#underWay) return;
    const underWay = { set, training: new AbortController() };
    const onProgress = (done: number) =>
      this.#underWay === underWay && this.#note(set, { outcome: "underWay", done });
    this.#underWay = underWay;
    onProgress(0);
    const training = await trainInWorker(set, onProgress, underWay.training.signal).catch(
      (error: Error): Training => ({ outcome: "failed", error }),
    );
    this.#underWay = undefined;
    this.#note(set, training);
  }
}
