import type { LanguageCode } from "../../src/languages/language.ts";
import { slovak } from "../../src/languages/slovak/slovak.ts";
import type { Genre } from "../../src/models/grid.ts";

/** A body of training text, and its part in the network's diet. */
export interface Source {
  readonly name: string;
  readonly corpus: string;
  readonly genre: Genre;
  /** Turns a paragraph into training text, or drops it. */
  readonly prepare: (paragraph: string) => string | undefined;
  /** Uses one document in this many. */
  readonly stride: number;
  /** True of a rewritten copy of another source, which must not be counted twice. */
  readonly isCopy: boolean;
  /** What each of its documents counts for when the vocabulary is chosen. */
  readonly vocabularyWeight: number;
  /** Its share of the network's batches at the start and at the end of training. */
  readonly share: readonly [first: number, last: number];
  /** The share of its passages that the network sees without commas. */
  readonly bareShare: number;
}

const anyParagraph = (paragraph: string) => paragraph;
/** The judgments were rejoined from PDFs; other lines are headings and debris. */
const japaneseProse = (paragraph: string) => (paragraph.endsWith("。") ? paragraph : undefined);
const slovakProse = (paragraph: string) => (paragraph.length >= 25 ? paragraph : undefined);

/** As dictated by someone who does not say where sentences end. */
const japaneseRunOn = (paragraph: string) => japaneseProse(paragraph)?.replaceAll("。", "");
const slovakRunOn = (paragraph: string) =>
  slovakProse(paragraph)?.replace(
    new RegExp(`${slovak.sentenceEnd.source}(\\p{Lu}?)`, "gu"),
    (_, initial: string) => ` ${initial.toLowerCase()}`,
  );

function source(
  corpus: string,
  genre: Genre,
  settings: Pick<Source, "prepare" | "share"> & Partial<Source>,
): Source {
  return {
    name: corpus,
    corpus,
    genre,
    stride: 1,
    isCopy: false,
    vocabularyWeight: 1,
    bareShare: 0.75,
    ...settings,
  };
}

function runOn(original: Source, settings: Pick<Source, "prepare" | "share"> & Partial<Source>): Source {
  return { ...original, name: `${original.name}-run-on`, isCopy: true, vocabularyWeight: 0, ...settings };
}

export const STATUTES = source("ja-statutes", "statute", {
  prepare: anyParagraph,
  share: [0.7, 0.64],
  bareShare: 0.3,
});
export const JUDGMENTS = source("ja-judgments", "ruling", { prepare: japaneseProse, share: [0.28, 0.34] });
const LEGISLATION = source("sk-legislation", "statute", {
  prepare: slovakProse,
  stride: 2,
  share: [0.55, 0.25],
});
const PARLIAMENT = source("sk-parliament", "speech", {
  prepare: slovakProse,
  vocabularyWeight: 4,
  share: [0.22, 0.2],
});
const RULINGS = source("sk-rulings", "ruling", {
  prepare: slovakProse,
  vocabularyWeight: 8,
  share: [0.12, 0.33],
});

export const SOURCES: Readonly<Record<LanguageCode, readonly Source[]>> = {
  ja: [STATUTES, JUDGMENTS, runOn(JUDGMENTS, { prepare: japaneseRunOn, stride: 7, share: [0.02, 0.02] })],
  sk: [
    LEGISLATION,
    PARLIAMENT,
    RULINGS,
    runOn(PARLIAMENT, { prepare: slovakRunOn, share: [0.06, 0.06] }),
    runOn(RULINGS, { prepare: slovakRunOn, share: [0.05, 0.16] }),
  ],
};
