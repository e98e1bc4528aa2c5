import type { BillForm } from "../amendment/index.ts";
import type { Dependant } from "../checks/references/affected.ts";
import { ChangedLaw } from "../checks/references/dependants.ts";
import { problemWithSize } from "../files/limits.ts";
import { openFile } from "../files/open.ts";
import type { Source } from "../law/index.ts";
import { pulse } from "./supervisor.ts";

/** A file, or a stored document with its text from before any of its citations was mended. */
export type Searched = { readonly name: string } & (
  | { readonly file: File }
  | { readonly source: Source; readonly citedBy: Source | undefined }
);

export interface SearchResult {
  /** Of the changed law. Undefined if it has none, and then nothing was searched. */
  readonly title: string | undefined;
  readonly read: number;
  readonly dependants: readonly (Dependant & { readonly name: string })[];
  readonly unreadable: readonly string[];
}

async function readFile(file: File): Promise<Source | undefined> {
  const buffer = problemWithSize(file.size) ? undefined : await file.arrayBuffer().catch(() => undefined);
  const opened = buffer && (await openFile(new Uint8Array(buffer), { name: file.name }));
  return opened?.ok ? opened : undefined;
}

export const followWork = {
  async search(
    was: Source,
    now: Source,
    documents: readonly Searched[],
    onProgress: (done: number) => void,
  ): Promise<SearchResult> {
    const law = new ChangedLaw(was, now);
    const dependants: (Dependant & { name: string })[] = [];
    const unreadable: string[] = [];
    for (const [done, document] of law.title ? documents.entries() : []) {
      pulse();
      onProgress(done);
      const source = "file" in document ? await readFile(document.file) : document.source;
      const dependant = source && law.search(source, "citedBy" in document ? document.citedBy : undefined);
      if (!source) unreadable.push(document.name);
      if (dependant) dependants.push({ ...dependant, name: document.name });
    }
    return { title: law.title, read: documents.length - unreadable.length, dependants, unreadable };
  },

  writeOmnibus: async (cause: string, dependants: readonly Dependant[], form: BillForm, asTable: boolean) =>
    (await import("../files/omnibus-docx.ts")).writeOmnibus(cause, dependants, form, asTable),
};

export type FollowWork = typeof followWork;
