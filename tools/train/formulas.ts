// Mines the fixed wordings and captions of ordinances. National law, which is read with more care, shows what may vary.
import { sum, sumBy } from "es-toolkit/math";
import { morphemesOf } from "../../src/languages/japanese/morphemes.ts";
import { TERMS } from "../../src/languages/japanese/term-sets.ts";
import type { Tokenizer } from "../../src/languages/japanese/tokenizer.ts";
import {
  type Formula,
  type FormulaFile,
  FormulaIndex,
  generalise,
  isSlipFor,
  LONGEST_WORD,
  SHORTEST_SIDE,
} from "../../src/models/formulas.ts";
import { fold } from "../../src/text/folded.ts";
import { mineCaptions } from "./captions.ts";

/** A wording is tried as a formula if this many ordinances have it. */
const FEWEST_ORDINANCES = 6;

/** The fewest characters before and after the word, in the frames that are tried around it. */
const FRAMES = [
  [SHORTEST_SIDE, 3],
  [3, SHORTEST_SIDE],
  [SHORTEST_SIDE, 5],
  [5, SHORTEST_SIDE],
  [4, 4],
  [7, 3],
  [3, 7],
] as const;

type Tally = Map<string, number>;

const add = (tally: Tally, key: string) => tally.set(key, (tally.get(key) ?? 0) + 1);

const linesOf = (text: string) => text.split("\n").map((line) => generalise(fold(line).text));

/** Words that stand for others, and marks, are no formula's word. */
const IS_WORD = new RegExp(`^(?!.*(?:条|市長))[ぁ-ん一-鿿]{1,${LONGEST_WORD}}$`);

/** Of single characters only case particles are judged. */
const NEVER_A_SLIP = /^[^のにをがでと]$/;

/** The frames around each word of a line, as `before\tword\tafter`. They end where words do. */
function* framesIn(line: string, tokenizer: Tokenizer): Generator<string> {
  const words = morphemesOf(line, tokenizer);
  for (const [i, { from, to, token }] of words.entries()) {
    if (!IS_WORD.test(token.surface_form) || NEVER_A_SLIP.test(token.surface_form)) continue;
    for (const [left, right] of FRAMES) {
      const start = words.slice(Math.max(0, i - left), i).findLast((word) => from - word.from >= left)?.from;
      const end = words.slice(i + 1, i + 1 + right).find((word) => word.to - to >= right)?.to;
      if (start !== undefined && end !== undefined)
        yield `${line.slice(start, from)}\t${token.surface_form}\t${line.slice(to, end)}`;
    }
  }
}

function commonFrames(ordinances: readonly string[], tokenizer: Tokenizer): Formula[] {
  const laws: Tally = new Map();
  for (const text of ordinances) {
    const frames = new Set(linesOf(text).flatMap((line) => [...framesIn(line, tokenizer)]));
    for (const frame of frames) add(laws, frame);
  }
  return [...laws].flatMap(([frame, count]) => {
    const [before = "", word = "", after = ""] = frame.split("\t");
    return count < FEWEST_ORDINANCES ? [] : [{ before, word, after, alsoRight: [], laws: count }];
  });
}

/** For each frame, how many laws have each word of about the right length in it. */
function tallyWords(index: FormulaIndex, texts: readonly string[]): Map<Formula, Tally> {
  const tallies = new Map<Formula, Tally>();
  for (const text of texts) {
    const seen = new Map<Formula, Set<string>>();
    for (const { formula, written } of index.fillingsIn(generalise(fold(text).text))) {
      const isRival =
        Math.abs(written.length - formula.word.length) <= 1 && (!written || IS_WORD.test(written));
      if (isRival) seen.set(formula, (seen.get(formula) ?? new Set<string>()).add(written));
    }
    for (const [formula, words] of seen) {
      const tally = tallies.get(formula) ?? new Map<string, number>();
      for (const word of words) add(tally, word);
      tallies.set(formula, tally);
    }
  }
  return tallies;
}

/** A formula stands in this many laws, and has its word in this share of them. */
const FEWEST_LAWS = 40;
const LEAST_SHARE = 0.975;

/** Fewer characters than this around a word fix it only if very many laws agree, as on 項に規定する. */
const SHORT_FRAME = { characters: 6, fewestLaws: 1000 };

/** A like word is right if this share of national laws has it, or of ordinances, which often share a slip. */
const ACCEPTED_SHARE = { national: 0.03, local: 0.2 };

/** Only so much of a national law is read, since a formula counts once for each law. */
const OPENING = 10_000;

/** A frame that ordinances fill this freely is not looked for in national law. */
const LEAST_LOCAL_SHARE = 0.8;

const IS_NOUN = /^[一-鿿]+$/;

/** A choice that changes what a provision does, such as 適用 or 準用, is left to the models of the terms. */
const TERMS_OF_EFFECT = new Set(TERMS.flatMap(({ text, set }) => (set.changesEffect ? [text] : [])));

const NONE: Tally = new Map();

const shareOf = (word: string, ...tallies: Tally[]) =>
  sumBy(tallies, (tally) => tally.get(word) ?? 0) / sum(tallies.flatMap((tally) => [...tally.values()]));

/** The frame as a formula, if its word is all but the only one that laws write there. */
function asFormula(frame: Formula, local = NONE, national = NONE): Formula[] {
  const { before, word, after } = frame;
  const laws = (local.get(word) ?? 0) + (national.get(word) ?? 0);
  if (TERMS_OF_EFFECT.has(word)) return [];
  const isShort = before.length + after.length < SHORT_FRAME.characters;
  if (laws < (isShort ? SHORT_FRAME.fewestLaws : FEWEST_LAWS)) return [];
  // The word before a figure, as 午前 is, belongs to the figure.
  if (shareOf(word, local, national) < LEAST_SHARE || /^0+[^0条]/.test(after)) return [];
  const rate = (written: string, tally: Tally) =>
    (tally.get(written) ?? 0) < 2 ? 0 : (tally.get(written) ?? 0) / (tally.get(word) ?? 1);
  const isRight = (written: string) =>
    rate(written, local) >= ACCEPTED_SHARE.local ||
    rate(written, national) >= ACCEPTED_SHARE.national ||
    // Another noun is a choice of meaning, unless ordinances have it more often than national law does.
    (IS_NOUN.test(word) && rate(written, national) > rate(written, local));
  const rivals = [...new Set([...local.keys(), ...national.keys()])];
  return [
    { ...frame, alsoRight: rivals.filter((written) => isSlipFor(written, frame) && isRight(written)), laws },
  ];
}

/** Drops each formula that holds a shorter one for the same word, which would find the same slips. */
function keepShortest(formulas: readonly Formula[]): Formula[] {
  const index = new FormulaIndex(formulas);
  return formulas.filter((formula) => {
    const { before, word, after } = formula;
    return ![...index.fillingsIn(before + word + after)].some(
      ({ formula: inner, start, written }) =>
        inner !== formula && start === before.length && written === word && inner.word === word,
    );
  });
}

export async function mineFormulas(
  ordinances: readonly string[],
  nationalLaws: readonly string[],
  tokenizer: Tokenizer,
): Promise<FormulaFile> {
  const common = commonFrames(ordinances, tokenizer);
  const local = tallyWords(new FormulaIndex(common), ordinances);
  const frames = common.filter((frame) => shareOf(frame.word, local.get(frame) ?? NONE) >= LEAST_LOCAL_SHARE);
  const openings = nationalLaws.map((text) => text.slice(0, OPENING));
  const national = tallyWords(new FormulaIndex(frames), openings);
  return {
    formulas: keepShortest(
      frames.flatMap((frame) => asFormula(frame, local.get(frame), national.get(frame))),
    ),
    captions: await mineCaptions(ordinances, nationalLaws),
  };
}
