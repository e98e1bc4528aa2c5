import type { Content, Original, Summary } from "./content.ts";
import type { Database } from "./database.ts";

export interface StoredDocument {
  readonly id: string;
  /** The revision that this was read from; 0 if it has never been saved. */
  readonly revision: number;
  readonly content: Content;
  readonly original?: Original | undefined;
  readonly isCopy?: Summary["isCopy"];
}

const STORES = ["summaries", "contents", "originals"] as const;
const TITLE_LENGTH = 60;

/** The file's name, or else how the text begins, after any mark of a Markdown heading. */
export function documentTitle(text: string, original: Original | undefined): string {
  return original?.name ?? text.match(new RegExp(`[^\\s#].{0,${TITLE_LENGTH}}`, "u"))?.[0] ?? "";
}

/** The documents on this device. Every method rejects if the browser's storage is full or unavailable. */
export class DocumentStore {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** Calls `listener` whenever another tab saves or deletes. */
  onChangeElsewhere(listener: () => void): void {
    this.#database.onChangeElsewhere("documents", listener);
  }

  /** True once a later release has upgraded the storage, which this one can then no longer use. */
  get isSuperseded(): boolean {
    return this.#database.isSuperseded;
  }

  /** The latest first. */
  async list(): Promise<Summary[]> {
    const summaries = await this.#database.use((connection) => connection.getAll("summaries"));
    return summaries.sort((a, b) => b.savedAt - a.savedAt);
  }

  read(id: string): Promise<StoredDocument | undefined> {
    return this.#database.use(async (connection) => {
      const transaction = connection.transaction(STORES);
      const [summary, content, original] = await Promise.all([
        transaction.objectStore("summaries").get(id),
        transaction.objectStore("contents").get(id),
        transaction.objectStore("originals").get(id),
        transaction.done,
      ]);
      return (
        summary && content && { id, revision: summary.revision, isCopy: summary.isCopy, content, original }
      );
    });
  }

  /** Saves the next revision. Returns false, and writes nothing, if another tab has saved or deleted it. */
  async write({ id, revision, content, original, isCopy }: StoredDocument): Promise<boolean> {
    const [isWritten] = await this.#database.use((connection) => {
      const transaction = connection.transaction(STORES, "readwrite", { durability: "strict" });
      const summaries = transaction.objectStore("summaries");
      const writeIfCurrent = async () => {
        if (((await summaries.get(id))?.revision ?? 0) !== revision) return false;
        const title = documentTitle(content.text, original);
        // The summary comes last: if a write throws, the revision must not have moved.
        await transaction.objectStore("contents").put(content, id);
        if (original && revision === 0) await transaction.objectStore("originals").put(original, id);
        const wasSent = content.sent !== undefined;
        await summaries.put({ id, title, savedAt: Date.now(), revision: revision + 1, isCopy, wasSent });
        return true;
      };
      return Promise.all([writeIfCurrent(), transaction.done]);
    });
    if (isWritten) this.#database.announce("documents");
    return isWritten;
  }

  async delete(id: string): Promise<void> {
    await this.#database.use((connection) => {
      const transaction = connection.transaction(STORES, "readwrite", { durability: "strict" });
      return Promise.all([
        ...STORES.map((store) => transaction.objectStore(store).delete(id)),
        transaction.done,
      ]);
    });
    this.#database.announce("documents");
  }

  /** Removes the whole database, and so the house terms too. */
  deleteAll(): Promise<void> {
    return this.#database.delete();
  }
}
