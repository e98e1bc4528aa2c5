import { problemWithSize } from "../../files/limits.ts";
import type { Problem } from "../../files/problem.ts";
import { withFileWorker } from "../../worker/file-worker.ts";

/** A file that the user gave to learn from. It is read for its phrases and never stored. */
export type SourceFile = { readonly name: string } & (
  | { readonly ok: true; readonly text: string }
  | { readonly ok: false; readonly problem: Problem }
);

export function readSourceFiles(files: readonly File[]): Promise<SourceFile[]> {
  return withFileWorker(async ({ openFile }) => {
    const read: SourceFile[] = [];
    for (const file of files) {
      const { name } = file;
      const problem = problemWithSize(file.size);
      if (problem) read.push({ name, ok: false, problem });
      else read.push({ name, ...(await openFile(new Uint8Array(await file.arrayBuffer()), { name })) });
    }
    return read;
  });
}
