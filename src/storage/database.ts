import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import type { Content, Original, Summary } from "./content.ts";

export const STORES = ["summaries", "contents", "originals"] as const;

/** Three stores with the same keys, so that listing reads no text and typing rewrites no file. */
interface Schema extends DBSchema {
  summaries: { key: string; value: Summary };
  contents: { key: string; value: Content };
  originals: { key: string; value: Original };
}

export type Database = IDBPDatabase<Schema>;

type Upgrade = IDBPTransaction<Schema, ArrayLike<(typeof STORES)[number]>, "versionchange">;

/** Step n takes the stored format from version n to n + 1. Released steps never change. */
const MIGRATIONS: readonly ((upgrade: Upgrade) => void)[] = [
  ({ db }) => {
    db.createObjectStore("summaries", { keyPath: "id" });
    db.createObjectStore("contents");
    db.createObjectStore("originals");
  },
];

/** Rejects if storage is blocked or was written by a later release. `onClosed` means: open it again. */
export async function openDatabase(name: string, onClosed: () => void): Promise<Database> {
  const database: Database = await openDB<Schema>(name, MIGRATIONS.length, {
    upgrade(_, storedVersion, __, upgrade) {
      for (const migrate of MIGRATIONS.slice(storedVersion)) migrate(upgrade);
    },
    blocking() {
      database.close();
      onClosed();
    },
    terminated: onClosed,
  });
  return database;
}
