import {
  type DBSchema,
  deleteDB,
  type IDBPDatabase,
  type IDBPTransaction,
  openDB,
  type StoreNames,
} from "idb";
import type { HouseSet } from "../models/house/house-set.ts";
import type { HouseWord } from "../models/house/word-list.ts";
import type { Content, Original, Summary } from "./content.ts";
import { type ContentOfVersion1, fromVersion1 } from "./version-1.ts";

interface Schema extends DBSchema {
  // Three stores with the same keys, so that listing reads no text and typing rewrites no file.
  summaries: { key: string; value: Summary };
  contents: { key: string; value: Content };
  originals: { key: string; value: Original };
  houseSets: { key: string; value: HouseSet };
  houseWords: { key: string; value: HouseWord };
}

type Upgrade = IDBPTransaction<Schema, ArrayLike<StoreNames<Schema>>, "versionchange">;

/** Step n takes the stored format from version n to n + 1. Released steps never change. */
const MIGRATIONS: readonly ((upgrade: Upgrade) => void | Promise<void>)[] = [
  ({ db }) => {
    db.createObjectStore("summaries", { keyPath: "id" });
    db.createObjectStore("contents");
    db.createObjectStore("originals");
    db.createObjectStore("houseSets", { keyPath: "id" });
  },
  async (upgrade) => {
    for await (const cursor of upgrade.objectStore("contents")) {
      await cursor.update(fromVersion1(cursor.value as unknown as ContentOfVersion1));
    }
  },
  ({ db }) => {
    db.createObjectStore("houseWords", { keyPath: "wrong" });
  },
];

/** If a step fails, the whole upgrade is undone, and the stored documents stay as they were. */
async function migrate(upgrade: Upgrade, storedVersion: number): Promise<void> {
  const runSteps = async () => {
    for (const step of MIGRATIONS.slice(storedVersion)) await step(upgrade);
  };
  // The failure reaches the caller as that of opening the database.
  await Promise.allSettled([runSteps().catch(() => upgrade.abort()), upgrade.done]);
}

const SUBJECTS = ["documents", "houseSets", "houseWords"] as const;
type Subject = (typeof SUBJECTS)[number];

/** The one IndexedDB database that all tabs share, and their word to each other of what they change in it. */
export class Database {
  /** True if the last attempt to connect found the format of a later release. */
  isSuperseded = false;
  readonly #name: string;
  readonly #tabs: BroadcastChannel;
  #connection: Promise<IDBPDatabase<Schema>> | undefined;

  constructor(name: string) {
    this.#name = name;
    this.#tabs = new BroadcastChannel(name);
  }

  /**
   * Runs one transaction, and once more on a new connection if it fails: browsers can break a connection
   * without closing it. Rejects if storage is full, is blocked or was written by a later release.
   */
  use<T>(transact: (connection: IDBPDatabase<Schema>) => Promise<T>): Promise<T> {
    const attempt = async () => {
      this.#connection ??= this.#connect();
      const connection = this.#connection;
      try {
        return await transact(await connection);
      } catch (error) {
        this.isSuperseded = error instanceof Error && error.name === "VersionError";
        if (this.#connection === connection) this.#forget();
        await connection.then((open) => open.close());
        throw error;
      }
    };
    return attempt().catch(attempt);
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
      upgrade: (_, storedVersion, __, upgrade) => migrate(upgrade, storedVersion),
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
