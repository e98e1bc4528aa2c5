import { createHash } from "node:crypto";
import type { Language } from "../../src/languages/language.ts";
import { type Passage, passagesOf } from "../../src/languages/passages.ts";
import type { Lexer } from "../../src/languages/word.ts";
import { COLUMN, type Grid, gridOf } from "../../src/models/grid.ts";
import { dictatedPassages } from "./dictate.ts";
import { FeatureCensus } from "./feature-census.ts";
import { type StoredGrid, writeGrids } from "./grid-store.ts";
import { progress } from "./progress.ts";
import type { TrainingSource } from "./sources.ts";

/** One document in this many is held out. A prime, so that no stride falls in step with it. */
const HELD_OUT_STRIDE = 17;

/** Formulas that differ only in their numbers fill a fifth of the statutes. A few copies teach as much. */
const MAX_COPIES = 2;

export interface Preparation {
  readonly language: Language;
  readonly lex: Lexer;
  readonly sources: readonly TrainingSource[];
  readonly documentsOf: (source: TrainingSource) => readonly string[];
  readonly vocabularySize: number;
  readonly isSplit: boolean;
  readonly folder: string;
}

function readSource(source: TrainingSource, census: FeatureCensus, preparation: Preparation): StoredGrid[] {
  const { language, lex, isSplit, documentsOf } = preparation;
  const documents = documentsOf(source)
    .map((text, document) => ({ text, document, isHeldOut: document % HELD_OUT_STRIDE === 0 }))
    .filter(({ document, text }) => source.takes(document, text))
    // Held-out documents come last, so that they lose the paragraphs that training has seen.
    .sort((a, b) => Number(a.isHeldOut) - Number(b.isHeldOut));
  const seen = new Set<string>();
  const copies = new Map<string, number>();
  const copyNumber = ({ cells }: Grid) => {
    const digest = createHash("md5").update(cells).digest("binary");
    const copy = (copies.get(digest) ?? 0) + 1;
    copies.set(digest, copy);
    return copy;
  };
  const grids: StoredGrid[] = [];
  const report = progress(`Reading ${source.name}`, documents.length);
  for (const { text, document, isHeldOut } of documents) {
    const idOf = census.nextDocument(isHeldOut ? 0 : source.vocabularyWeight);
    const paragraphs = source.paragraphsOf(text).filter(({ text }) => !seen.has(text) && seen.add(text));
    const add = (passage: Passage, characters: number) => {
      const grid = gridOf(passage, source.genre, idOf);
      if (isHeldOut || source.isDictated || copyNumber(grid) <= MAX_COPIES)
        grids.push({ grid, document, isHeldOut, characters });
    };
    if (source.isDictated) {
      const texts = paragraphs.map(({ text }) => text);
      for (const passage of dictatedPassages(texts, language, lex)) add(passage, 0);
    } else {
      for (const { text, leadIn } of paragraphs) {
        const passages = passagesOf(text, language, lex, isSplit, leadIn);
        for (const [i, passage] of passages.entries()) add(passage, i === 0 ? text.length : 0);
      }
    }
    report();
  }
  return grids;
}

/** Reads the sources with the product's own code, stores their grids, and returns the vocabulary. */
export function prepareGrids(preparation: Preparation): string[] {
  const census = new FeatureCensus();
  const read = preparation.sources.map((source) => ({
    source,
    grids: readSource(source, census, preparation),
  }));
  const { features, finalIds } = census.choose(preparation.vocabularySize);
  for (const { source, grids } of read) {
    for (const { cells, width } of grids.map(({ grid }) => grid)) {
      for (let i = 0; i < cells.length; i++)
        if (i % width >= COLUMN.form) cells[i] = finalIds[cells[i] ?? 0] ?? 0;
    }
    writeGrids(preparation.folder, source.name, grids);
  }
  return features;
}
