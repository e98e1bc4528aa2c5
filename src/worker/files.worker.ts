import { takeInventory } from "../files/inventory.ts";
import type { NewWordOptions } from "../files/new-word/new-word.ts";
import { openFile } from "../files/open.ts";
import { saveFile } from "../files/save.ts";
import type { Source } from "../law/index.ts";
import { expectSilence } from "./supervisor.ts";

/** The least of a file that a slow computer gets through in a second. A Word file may unzip a thousandfold. */
const BYTES_PER_SECOND = 1000;
const LONGEST_SILENCE = 300;

/** Reading and writing cannot stop to pulse, so the supervisor is told first how long they may take. */
function announced<Args extends [Uint8Array | undefined, ...unknown[]], T>(work: (...args: Args) => T) {
  return (...args: Args) => {
    expectSilence(Math.min((args[0]?.length ?? 0) / BYTES_PER_SECOND, LONGEST_SILENCE));
    return work(...args);
  };
}

export const fileWork = {
  openFile: announced(openFile),
  saveFile: announced(saveFile),
  takeInventory(text: string, origin: Uint8Array | string, isBodyOnly?: boolean) {
    expectSilence(Math.min(origin.length / BYTES_PER_SECOND, LONGEST_SILENCE));
    return takeInventory(text, origin, isBodyOnly);
  },
  /** The library that makes Word files is large, and opening a file should not wait for it. */
  async saveAsWord(source: Source, options: NewWordOptions) {
    return (await import("../files/new-word/new-word.ts")).saveAsWord(source, options);
  },
};

export type FileWork = typeof fileWork;
