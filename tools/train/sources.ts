import type { LanguageCode } from "../../src/languages/language.ts";
import { leadInAt } from "../../src/law/index.ts";
import type { Genre } from "../../src/models/grid.ts";
import { count } from "../../src/text/count.ts";

/** A body of training text, and its part in the network's diet. */
export interface TrainingSource {
  readonly name: string;
  readonly corpus: string;
  readonly genre: Genre;
  /** The paragraphs of a document that are fit to learn from, each item with the line that leads into it. */
  readonly paragraphsOf: (document: string) => { text: string; leadIn?: string | undefined }[];
  /** Which documents are used, by their number and text. */
  readonly takes: (document: number, text: string) => boolean;
  /** True of text rewritten as it would be dictated. Only the network learns from it. */
  readonly isDictated: boolean;
  /** What each of its documents counts for when the vocabulary is chosen. */
  readonly vocabularyWeight: number;
  /** Its share of the network's batches at the start and at the end of training. */
  readonly share: readonly [first: number, last: number];
  /** The same while the network is polished. */
  readonly polishShare: number;
  /** The share of its passages that the network sees with commas missing. */
  readonly bareShare: number;
  /** The share of those that also lack other marks, and capitals. */
  readonly rawShare: number;
}

const linesThat = (isFit: (line: string) => boolean) => (document: string) =>
  document
    .split("\n")
    .filter(isFit)
    .map((text) => ({ text }));

function provisions(document: string) {
  const lines = document.split("\n");
  return lines.map((text, i) => ({ text, leadIn: leadInAt((line) => lines[line] ?? "", i) }));
}

/** The judgments were rejoined from PDFs, and a line that is no sentence is debris unless it is a heading. */
const japaneseProse = linesThat((line) => line.endsWith("。"));
const japaneseProseAndHeadings = linesThat((line) => /。$|^\S{1,4}[ 　][^、，]{2,30}$/.test(line));
const slovakProse = linesThat((line) => line.length >= 25);
/** Most lines of a law are items of lists, which teach little about clauses. */
const slovakSentences = linesThat((line) => line.length >= 120 && line.endsWith("."));

function source(
  corpus: string,
  genre: Genre,
  settings: Pick<TrainingSource, "paragraphsOf" | "share" | "polishShare"> & Partial<TrainingSource>,
): TrainingSource {
  return {
    name: corpus,
    corpus,
    genre,
    takes: () => true,
    isDictated: false,
    vocabularyWeight: 1,
    bareShare: 0.7,
    rawShare: 0,
    ...settings,
  };
}

function dictated(
  original: TrainingSource,
  settings: Pick<TrainingSource, "share" | "polishShare"> & Partial<TrainingSource>,
): TrainingSource {
  const name = `${original.name}-dictated`;
  return {
    ...original,
    name,
    isDictated: true,
    vocabularyWeight: 0,
    bareShare: 1,
    rawShare: 0.8,
    ...settings,
  };
}

export const STATUTES = source("ja-statutes", "statute", {
  paragraphsOf: provisions,
  share: [0.6, 0.58],
  polishShare: 0.3,
  bareShare: 0.2,
});
/** Nearer to ordinances than acts are. */
const MINISTERIAL = source("ja-ministerial", "statute", {
  paragraphsOf: provisions,
  takes: (document) => document % 3 === 0,
  share: [0.14, 0.08],
  polishShare: 0.08,
  bareShare: 0.2,
});
/** Too little, and too full of slips, to learn from at length. The last steps learn what towns write otherwise. */
export const LOCAL_LAW = source("ja-local", "statute", {
  paragraphsOf: provisions,
  vocabularyWeight: 0,
  share: [0, 0],
  polishShare: 0.05,
  bareShare: 0.2,
});
export const JUDGMENTS = source("ja-judgments", "ruling", {
  paragraphsOf: japaneseProseAndHeadings,
  share: [0.17, 0.2],
  polishShare: 0.15,
  bareShare: 0.8,
});
const LEGISLATION = source("sk-legislation", "statute", {
  paragraphsOf: slovakProse,
  takes: (document) => document % 2 === 0,
  share: [0.33, 0.12],
  polishShare: 0.16,
  rawShare: 0.15,
});
const PARLIAMENT = source("sk-parliament", "speech", {
  paragraphsOf: slovakProse,
  vocabularyWeight: 4,
  share: [0.13, 0.1],
  polishShare: 0.13,
  rawShare: 0.15,
});
const RULINGS = source("sk-rulings", "ruling", {
  paragraphsOf: slovakProse,
  vocabularyWeight: 8,
  share: [0.04, 0.15],
  polishShare: 0.27,
  rawShare: 0.1,
});
/** The lower courts are most of the users. The Constitutional Court names itself in every other sentence. */
const LOWER_COURTS: TrainingSource = {
  ...RULINGS,
  name: "sk-lower-courts",
  takes: (_, text) => count(text, /ústavn\p{L}+ súd/giu) < text.length / 2000,
  vocabularyWeight: 0,
  share: [0.01, 0.13],
  polishShare: 0.04,
};

export const SOURCES: Readonly<Record<LanguageCode, readonly TrainingSource[]>> = {
  ja: [
    STATUTES,
    MINISTERIAL,
    JUDGMENTS,
    dictated(JUDGMENTS, { paragraphsOf: japaneseProse, share: [0.09, 0.14], polishShare: 0.42, rawShare: 1 }),
    LOCAL_LAW,
  ],
  sk: [
    LEGISLATION,
    PARLIAMENT,
    RULINGS,
    LOWER_COURTS,
    // Rulings quote the law at length, so more of it is dictated as if it stood in one.
    dictated(LEGISLATION, {
      genre: "ruling",
      paragraphsOf: slovakSentences,
      takes: (document) => document % 2 === 1,
      share: [0.3, 0.12],
      polishShare: 0.14,
    }),
    dictated(PARLIAMENT, { share: [0.14, 0.11], polishShare: 0.1 }),
    dictated(RULINGS, { share: [0.04, 0.16], polishShare: 0.14 }),
    dictated(LOWER_COURTS, { share: [0.01, 0.11], polishShare: 0.02 }),
  ],
};

/** The sources whose held-out documents set the thresholds, one for each genre that users write. */
export const CALIBRATING: Readonly<Record<LanguageCode, readonly TrainingSource[]>> = {
  ja: [STATUTES, JUDGMENTS],
  sk: [LEGISLATION, RULINGS],
};
