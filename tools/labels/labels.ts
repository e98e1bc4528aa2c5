import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Range } from "../../src/text/range.ts";
import { type CorpusDocument, readCorpus } from "../corpora.ts";

/** A real mistake, as a model labelled it by reading every line. Its range counts in its paragraph. */
export interface Mistake extends Range {
  readonly paragraph: number;
  /** Such as `typo`, `grammar` or `usage` (official spelling). */
  readonly kind: string;
  /** What belongs in the range, if that is known. */
  readonly right: string | null;
  /** It need not be caught, and an alarm on it is right. */
  readonly isArguable?: boolean;
}

export interface LabelledDocument extends CorpusDocument {
  readonly mistakes: readonly Mistake[];
}

const readRows = <Row>(path: string | URL): Row[] =>
  readFileSync(path, "utf8")
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));

/** A dev set, with the labels that lie beside it. */
export function readLabelledDev(corpora: string, corpus: string): LabelledDocument[] {
  const labels = readRows<Mistake & { id: string }>(join(corpora, `${corpus}.dev.mistakes.jsonl`));
  return Array.from(readCorpus(corpora, `${corpus}.dev`), (document) => ({
    ...document,
    mistakes: labels.filter(({ id }) => id === document.id),
  }));
}

/** A training corpus, parted into the documents that have labels in this folder and the rest. */
export function readLabelled(
  corpora: string,
  corpus: string,
): { labelled: LabelledDocument[]; unlabelled: CorpusDocument[] } {
  const rows = readRows<Omit<LabelledDocument, "text">>(new URL(`${corpus}.train.jsonl`, import.meta.url));
  const labels = new Map(rows.map(({ id, mistakes }) => [id, mistakes]));
  const documents = [...readCorpus(corpora, `${corpus}.train`)];
  return {
    labelled: documents.flatMap((document) => {
      const mistakes = labels.get(document.id);
      return mistakes ? { ...document, mistakes } : [];
    }),
    unlabelled: documents.filter(({ id }) => !labels.has(id)),
  };
}
