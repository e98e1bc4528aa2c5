import { readdir, readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import type { Encoding } from "../../src/files/encodings.ts";
import type { OpenedFile } from "../../src/files/file.ts";
import { problemWithSize } from "../../src/files/limits.ts";
import { openFile } from "../../src/files/open.ts";
import { describeProblem } from "../../src/files/wording.ts";
import type { CorpusDocument } from "../corpora.ts";

const SYSTEM_ERRORS: Readonly<Record<string, string>> = {
  ENOENT: "There is no such file.",
  ENOTDIR: "There is no such file.",
  EISDIR: "This is a folder. Name the files in it.",
  EACCES: "You have no permission to read this file.",
};

function explained(error: NodeJS.ErrnoException): never {
  throw new Error(SYSTEM_ERRORS[error.code ?? ""] ?? error.message, { cause: error });
}

/** Opens a file as the editor would. An error's message says what is wrong and what to do. */
export async function readDocument(path: string, encoding?: Encoding): Promise<OpenedFile> {
  const tooLarge = problemWithSize((await stat(path).catch(explained)).size);
  if (tooLarge) throw new Error(describeProblem(tooLarge, "en"));
  const outcome = await openFile(await readFile(path).catch(explained), { name: path, encoding });
  if (!outcome.ok) throw new Error(describeProblem(outcome.problem, "en"));
  return outcome;
}

/** The e-Gov law files in a folder and those under it, in order of name, as rows of a corpus. */
export async function* readLawFolder(folder: string): AsyncGenerator<CorpusDocument> {
  const names = (await readdir(folder, { recursive: true })).filter((name) => /\.xml$/i.test(name));
  for (const id of names.sort()) {
    const { text } = await readDocument(join(folder, id)).catch((error: Error) => {
      throw new Error(`${id}: ${error.message}`, { cause: error });
    });
    yield { id, text };
  }
}
