import type { HouseWord } from "../models/house/word-list.ts";
import type { Database } from "./database.ts";

/** The user's list of wrong and right words, by wrong word. Every method rejects if the storage is full or unavailable. */
export class HouseWordStore {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  onChangeElsewhere(listener: () => void): void {
    this.#database.onChangeElsewhere("houseWords", listener);
  }

  list(): Promise<HouseWord[]> {
    return this.#database.use((connection) => connection.getAll("houseWords"));
  }

  /** Makes all of the changes or none. Each word takes the place of a stored entry for the same wrong word. */
  async put(words: readonly HouseWord[], removed: readonly HouseWord[] = []): Promise<void> {
    await this.#database.use((connection) => {
      const { store, done } = connection.transaction("houseWords", "readwrite");
      return Promise.all([
        ...removed.map(({ wrong }) => store.delete(wrong)),
        ...words.map((word) => store.put(word)),
        done,
      ]);
    });
    this.#database.announce("houseWords");
  }
}
