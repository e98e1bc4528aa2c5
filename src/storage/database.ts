import {
  type DBSchema,
  deleteDB,
  type IDBPDatabase,
  type IDBPTransaction,
  openDB,
  type StoreNames,
} from "idb";
import type { HouseSet } from "../models/house/house-set.ts";
import type { Content, Original, Summary } from "./content.ts";

interface Schema extends DBSchema {
  // Three stores with the same keys, so that listing reads no text and typing rewrites no file.
  summaries: { key: string; value: Summary };
  contents: { key: string; value: Content };
  originals: { key: string; value: Original };
  houseSets: { key: string; value: HouseSet };
}

type Upgrade = IDBPTransaction<Schema, ArrayLike<StoreNames<Schema>>, "versionchange">;

/** Step n takes the stored format from version n to n + 1. Released steps never change. */
const MIGRATIONS: readonly ((upgrade: Upgrade) => void)[] = [
  ({ db }) => {
    db.createObjectStore("summaries", { keyPath: "id" });
    db.createObjectStore("contents");
    db.createObjectStore("originals");
    db.createObjectStore("houseSets", { keyPath: "id" });
  },
];

const SUBJECTS = ["documents", "houseSets"] as const;
type Subject = (typeof SUBJECTS)[number];

/** The one IndexedDB database that all tabs share, and their word to each other of what they change in it. */
export class Database {
  readonly #name: string;
  readonly #tabs: BroadcastChannel;
  #connection: Promise<IDBPDatabase<Schema>> | undefined;

  constructor(name: string) {
    this.#name = name;
    this.#tabs = new BroadcastChannel(name);
  }

  /** Rejects if storage is blocked or was written by a later release; calling it again retries. */
  open(): Promise<IDBPDatabase<Schema>> {
    this.#connection ??= this.#connect();
    this.#connection.catch(() => this.#forget());
    return this.#connection;
  }

  announce(subject: Subject): void {
    this.#tabs.postMessage(subject);
  }

  onChangeElsewhere(subject: Subject, listener: () => void): void {
    this.#tabs.addEventListener("message", ({ data }) => data === subject && listener());
  }

  async delete(): Promise<void> {
    await deleteDB(this.#name);
    for (const subject of SUBJECTS) this.announce(subject);
  }

  async #connect(): Promise<IDBPDatabase<Schema>> {
    const connection: IDBPDatabase<Schema> = await openDB<Schema>(this.#name, MIGRATIONS.length, {
      upgrade(_, storedVersion, __, upgrade) {
        for (const migrate of MIGRATIONS.slice(storedVersion)) migrate(upgrade);
      },
      blocking: () => {
        connection.close();
        this.#forget();
      },
      terminated: () => this.#forget(),
    });
    return connection;
  }

  #forget(): void {
    this.#connection = undefined;
  }
}
