import { readFileSync } from "node:fs";
import type { OpenOptions, SaveOptions } from "../../src/files/file.ts";
import { openFile } from "../../src/files/open.ts";
import type { Outcome } from "../../src/files/problem.ts";
import { saveFile } from "../../src/files/save.ts";

/** LibreOffice 7.4 wrote these; `bill.docx` from `bill.fodt`. */
export const fixture = (name: "bill.docx" | "encrypted.docx" | "word-97.doc") =>
  new Uint8Array(readFileSync(new URL(name, import.meta.url)));

export const utf8 = (text: string) => new TextEncoder().encode(text);

function unrefused<T>(outcome: Outcome<T>): T {
  if (!outcome.ok) throw new Error(`Refused: ${JSON.stringify(outcome.problem)}`);
  return outcome;
}

export const opened = async (bytes: Uint8Array, options?: OpenOptions) =>
  unrefused(await openFile(bytes, options));

export const saved = async (bytes: Uint8Array | undefined, text: string, options?: SaveOptions) =>
  unrefused(await saveFile(bytes, text, options));
