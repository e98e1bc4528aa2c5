// Mines what laws say of compounds: which are common, and which morphemes fill the same places in them.

import type { Tokenizer } from "../../../src/languages/japanese/tokenizer.ts";
import type { CompoundsFile, MorphemeLikeness } from "../../../src/models/drift.ts";
import { countUp } from "../../../src/text/count.ts";
import { KANJI_NUMERALS } from "../../../src/text/numerals.ts";

const COMPOUND = /(?:(?!及び|又は|並び|若しく|当該)[一-鿿々ァ-ヺー]){3,}/g;
const LONGEST_COMPOUND = 12;
const HAS_NUMERAL = new RegExp(`[${KANJI_NUMERALS}]`);

/** Only so much of a law is read, so that a long code weighs no more than an ordinance. */
const OPENING = 20_000;

/** A frame that takes more words than this, as ＿等 does, says nothing of them. */
const MOST_WORDS_IN_FRAME = 150;

/** What is kept: pairs by the frames that they share and their similarity, and compounds by the laws that have them. */
const LEAST = { frames: 4, similarity: 0.005, laws: 4 };

type Laws = ReadonlySet<number>;

/** For each compound, the indexes of the texts that have it. */
function lawsByCompound(texts: readonly string[]): Map<string, Laws> {
  const laws = new Map<string, Set<number>>();
  for (const [law, text] of texts.entries()) {
    for (const compound of text.slice(0, OPENING).match(COMPOUND) ?? []) {
      if (compound.length > LONGEST_COMPOUND || HAS_NUMERAL.test(compound)) continue;
      laws.set(compound, (laws.get(compound) ?? new Set<number>()).add(law));
    }
  }
  return laws;
}

/** For each frame, such as 発電＿, the morphemes that fill it and the laws that have each. */
function framesIn(texts: readonly string[], tokenizer: Tokenizer): Map<string, Laws>[] {
  const frames = new Map<string, Map<string, Laws>>();
  for (const [compound, laws] of lawsByCompound(texts)) {
    const tokens = tokenizer.tokenize(compound);
    const words = tokens.map(({ surface_form }) => surface_form);
    for (const [i, { surface_form, word_type, pos_detail_1 }] of tokens.entries()) {
      if (tokens.length < 2 || word_type !== "KNOWN" || pos_detail_1 === "固有名詞") continue;
      const frame = words.with(i, "＿").join("");
      frames.set(frame, (frames.get(frame) ?? new Map()).set(surface_form, laws));
    }
  }
  return [...frames.values()];
}

/** Of the laws that have the rarer of two compounds, the share that has the other too. */
function shareTogether(a: Laws, b: Laws): number {
  const [rarer, other] = a.size < b.size ? [a, b] : [b, a];
  return [...rarer].filter((law) => other.has(law)).length / rarer.size;
}

function mineLikenesses(texts: readonly string[], tokenizer: Tokenizer): CompoundsFile["likenesses"] {
  const framesByWord = new Map<string, number>();
  const pairs = new Map<string, { a: string; b: string; frames: number; weight: number; together: number }>();
  for (const fillers of framesIn(texts, tokenizer)) {
    for (const word of fillers.keys()) countUp(framesByWord, word);
    if (fillers.size > MOST_WORDS_IN_FRAME) continue;
    const weight = 1 / Math.sqrt(fillers.size - 1);
    for (const [a, lawsOfA] of fillers) {
      for (const [b, lawsOfB] of fillers) {
        if (a >= b || a.length !== b.length) continue;
        const pair = pairs.get(a + b) ?? { a, b, frames: 0, weight: 0, together: 0 };
        pair.frames++;
        pair.weight += weight;
        pair.together += weight * shareTogether(lawsOfA, lawsOfB);
        pairs.set(a + b, pair);
      }
    }
  }
  const likenesses: Record<string, Record<string, MorphemeLikeness>> = {};
  for (const { a, b, frames, weight, together } of pairs.values()) {
    const similarity = weight / Math.sqrt((framesByWord.get(a) ?? 1) * (framesByWord.get(b) ?? 1));
    if (frames < LEAST.frames || similarity < LEAST.similarity) continue;
    likenesses[a] ??= {};
    likenesses[a][b] = [Math.round(1000 * similarity), 10 * Math.round((100 * together) / weight)];
  }
  return likenesses;
}

function listByFrequency(texts: readonly string[]): string[] {
  const lists: string[][] = [];
  for (const [compound, { size }] of lawsByCompound(texts)) {
    if (size < LEAST.laws) continue;
    const frequency = Math.floor(Math.log2(size));
    lists[frequency] ??= [];
    lists[frequency].push(compound);
  }
  return Array.from(lists, (words = []) => words.sort().join(" "));
}

/** Frequencies come from national law alone. Towns copy each other's slips, and the trees learn from those towns. */
export const mineCompounds = (
  local: readonly string[],
  national: readonly string[],
  tokenizer: Tokenizer,
): CompoundsFile => ({
  likenesses: mineLikenesses([...local, ...national], tokenizer),
  byFrequency: listByFrequency(national),
});
