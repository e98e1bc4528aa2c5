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

/** A model's verdict on a rare noun beside the usual one, `right`. Its range is the noun's first place in a text. */
export interface DriftVerdict extends Range {
  readonly paragraph: number;
  readonly right: string;
  readonly verdict: "slip" | "arguable" | "meant";
}

/**
 * By document, the verdicts on candidates for drift in `ja-local.train`. A candidate is missing if its two words are
 * plainly different things, or if no fit has doubted it.
 */
export function readDriftVerdicts(): Map<string, readonly DriftVerdict[]> {
  const rows = readRows<{ id: string; verdicts: DriftVerdict[] }>(
    new URL("ja-local.drift.jsonl", import.meta.url),
  );
  return new Map(rows.map(({ id, verdicts }) => [id, verdicts]));
}
