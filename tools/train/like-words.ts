// Mines the words that drafters take for one another. Opposites share compounds too, but one law then has both.

import type { Token, Tokenizer } from "../../src/languages/japanese/tokenizer.ts";
import { LIKE_WORD_LENGTH, type LikePair } from "../../src/models/like-words.ts";
import { KANJI_NUMERALS } from "../../src/text/numerals.ts";

const COMPOUND = /(?:(?!及び|又は|並び|若しく|当該)[一-鿿々ァ-ヺー]){3,}/g;
const LONGEST_COMPOUND = 12;

/** Only so much of a law is read, so that a long code weighs no more than an ordinance. */
const OPENING = 20_000;

/** A frame that takes more words than this, as ＿等 does, says nothing of them. */
const MOST_WORDS_IN_FRAME = 150;

/** The fewest frames that a pair shares, its least similarity, and the largest share of laws that have both words. */
const LIKE = { frames: 9, similarity: 0.012, together: 0.55 };
const CLOSE = { frames: 14, similarity: 0.015, together: 0.1 };

const isPlainNoun = ({ surface_form, pos, pos_detail_1 }: Token) =>
  surface_form.length === LIKE_WORD_LENGTH && pos === "名詞" && ["一般", "サ変接続"].includes(pos_detail_1);

const HAS_NUMERAL = new RegExp(`[${KANJI_NUMERALS}]`);

/** For each frame, such as 発電＿, the words that fill it and the laws that have each. */
function framesIn(texts: readonly string[], tokenizer: Tokenizer): Map<string, Set<number>>[] {
  const lawsByCompound = new Map<string, Set<number>>();
  for (const [law, text] of texts.entries()) {
    for (const compound of text.slice(0, OPENING).match(COMPOUND) ?? []) {
      if (compound.length > LONGEST_COMPOUND || HAS_NUMERAL.test(compound)) continue;
      lawsByCompound.set(compound, (lawsByCompound.get(compound) ?? new Set<number>()).add(law));
    }
  }
  const frames = new Map<string, Map<string, Set<number>>>();
  for (const [compound, laws] of lawsByCompound) {
    const tokens = tokenizer.tokenize(compound);
    const words = tokens.map(({ surface_form }) => surface_form);
    for (const [i, token] of tokens.entries()) {
      if (!isPlainNoun(token)) continue;
      const frame = words.with(i, "＿").join("");
      frames.set(frame, (frames.get(frame) ?? new Map()).set(token.surface_form, laws));
    }
  }
  return [...frames.values()];
}

/** Of the laws that have the rarer of two compounds, the share that has the other too. */
function shareTogether(a: ReadonlySet<number>, b: ReadonlySet<number>): number {
  const [rarer, other] = a.size < b.size ? [a, b] : [b, a];
  return [...rarer].filter((law) => other.has(law)).length / rarer.size;
}

export function mineLikeWords(texts: readonly string[], tokenizer: Tokenizer): LikePair[] {
  const framesByWord = new Map<string, number>();
  const pairs = new Map<string, { frames: number; weight: number; together: number }>();
  for (const fillers of framesIn(texts, tokenizer)) {
    for (const word of fillers.keys()) framesByWord.set(word, (framesByWord.get(word) ?? 0) + 1);
    if (fillers.size > MOST_WORDS_IN_FRAME) continue;
    const weight = 1 / Math.sqrt(fillers.size - 1);
    for (const [a, lawsOfA] of fillers) {
      for (const [b, lawsOfB] of fillers) {
        // Those with no kanji in common are as often unlike, as 方法 and 状況 are.
        if (a >= b || ![...a].some((kanji) => b.includes(kanji))) continue;
        const pair = pairs.get(a + b) ?? { frames: 0, weight: 0, together: 0 };
        pair.frames++;
        pair.weight += weight;
        pair.together += weight * shareTogether(lawsOfA, lawsOfB);
        pairs.set(a + b, pair);
      }
    }
  }
  return [...pairs].flatMap(([key, { frames, weight, together }]): LikePair[] => {
    const [a, b] = [key.slice(0, LIKE_WORD_LENGTH), key.slice(LIKE_WORD_LENGTH)];
    const similarity = weight / Math.sqrt((framesByWord.get(a) ?? 1) * (framesByWord.get(b) ?? 1));
    const reaches = (bar: typeof LIKE) =>
      frames >= bar.frames && similarity >= bar.similarity && together / weight <= bar.together;
    return reaches(LIKE) ? [{ words: [a, b], isClose: reaches(CLOSE) }] : [];
  });
}
