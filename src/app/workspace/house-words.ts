import type { HouseWord } from "../../models/house/word-list.ts";
import type { HouseWordStore } from "../../storage/house-word-store.ts";
import type { Editor } from "./editor.ts";
import { Observable } from "./observable.ts";

const withoutFlags = (wrong: string) => wrong.replace(/^(\/.+\/)[a-z]*$/, "$1");

const meaningOf = ({ right, note = "", deletes = false, unlessGroup }: HouseWord) =>
  [right, note, deletes, unlessGroup].join("\n");

/** The user's own list of wrong and right words. Its changes reject if the store is full or unavailable. */
export class HouseWords {
  readonly entries = new Observable<readonly HouseWord[]>([]);
  readonly #store: HouseWordStore;
  readonly #editor: Editor;

  constructor(store: HouseWordStore, editor: Editor) {
    this.#store = store;
    this.#editor = editor;
    store.onChangeElsewhere(() => this.refresh());
  }

  /** Follows the store. One that cannot be read is reported by the documents' banner. */
  async refresh(): Promise<void> {
    const words = await this.#store.list().catch(() => undefined);
    if (!words || words.length + this.entries.value.length === 0) return;
    this.entries.value = words;
    this.#editor.checkWithWords(words);
  }

  /** Those of the words that the list has no entry for, each once. */
  newAmong(words: readonly HouseWord[]): HouseWord[] {
    const known = new Set(this.entries.value.map(({ wrong }) => wrong));
    return words.filter(({ wrong }) => !known.has(wrong) && known.add(wrong));
  }

  /**
   * What importing a list would do. An entry is `outdated` if the list has it the other way round, as after a reading
   * with the columns swapped, or has its expression with other flags.
   */
  compare(words: readonly HouseWord[]): Record<"added" | "changed" | "outdated", HouseWord[]> {
    const stored = new Map(this.entries.value.map((word) => [word.wrong, word]));
    const listed = new Map(words.map((word) => [word.wrong, word]));
    const sources = new Set(words.map(({ wrong }) => withoutFlags(wrong)));
    const isOutdated = ({ wrong, right }: HouseWord) =>
      !listed.has(wrong) && (listed.get(right)?.right === wrong || sources.has(withoutFlags(wrong)));
    return {
      added: this.newAmong(words),
      changed: words.filter((word) => meaningOf(stored.get(word.wrong) ?? word) !== meaningOf(word)),
      outdated: this.entries.value.filter(isOutdated),
    };
  }

  async put(words: readonly HouseWord[], removed: readonly HouseWord[] = []): Promise<void> {
    await this.#store.put(words, removed);
    await this.refresh();
  }

  delete(words: readonly HouseWord[]): Promise<void> {
    return this.put([], words);
  }
}
