import type { FoldedRange } from "../text/folded.ts";
import { kanjiBetween } from "../text/numerals.ts";

/** A fixed wording with one word singled out: 用語の|意義|は、. All of it is written as `generalise` gives it. */
export interface Formula {
  readonly before: string;
  readonly word: string;
  readonly after: string;
  /** Like words that laws write there too. */
  readonly alsoRight: readonly string[];
  /** How many laws of the corpus have it. */
  readonly laws: number;
}

export interface FormulaFile {
  readonly formulas: readonly Formula[];
  /** For a word that is no caption, the usual caption that sounds the same: 補則 for 補足. */
  readonly captions: Readonly<Record<string, string>>;
}

/** What a text has in the place of a formula's word. It may be nothing. */
export interface Filling extends FoldedRange {
  readonly formula: Formula;
  readonly written: string;
}

/** Each side of a formula has at least this many characters, by which it is looked up. */
export const SHORTEST_SIDE = 2;
export const LONGEST_WORD = 4;

const VARYING: readonly (readonly [RegExp, string])[] = [
  [new RegExp(`[\\d${kanjiBetween(1, 100)}前次同各][条項号]`, "g"), "0条"],
  [new RegExp(`\\d|[${kanjiBetween(1, 100)}](?=[${kanjiBetween(1, 100)}]{0,3}0条)`, "g"), "0"],
  [/(?<=この|本)(?:規則|規程|要綱|要領|細則|訓令|告示|法律|政令|省令|契約|規約)/g, "条例"],
  [/[区町村]長|知事|大臣/g, "市長"],
];

/** Gives one form to what varies from law to law: numbers, citations, its own name, its head. Offsets stay. */
export const generalise = (folded: string) =>
  VARYING.reduce((text, [pattern, standIn]) => text.replace(pattern, standIn), folded);

const CASE_PARTICLE = /^[のにをがでと]$/;
const KANJI = /[一-鿿]/;
const KANJI_OR_DIGIT = /[一-鿿\d]/;

/**
 * True if `written` could be a slip for a formula's word: a case particle for another, one character of a longer
 * word changed, or a kana lost. Whatever else may stand there is more often the drafter's own wording.
 */
export function isSlipFor(written: string, { before, word, after }: Formula): boolean {
  if (word.length === 1) {
    if (!CASE_PARTICLE.test(word)) return false;
    // Nouns may be run together, and の may stand for が before a verb.
    if (written === "")
      return !(KANJI_OR_DIGIT.test(before.slice(-1)) && KANJI_OR_DIGIT.test(after.charAt(0)));
    if (written === `${word}は`) return !after.startsWith("、");
    return CASE_PARTICLE.test(written) && written + word !== "のが" && written !== word;
  }
  const at = [...word].findIndex((character, i) => character !== written[i]);
  if (at < 0) return false;
  const [lost, rest] = [word.charAt(at), word.slice(at + 1)];
  if (written.slice(at) === rest) return !KANJI.test(lost);
  if (written.slice(at + 1) !== rest) return false;
  // Other kana after a kanji only inflect it.
  return KANJI.test(lost) ? KANJI.test(written.charAt(at)) : /^[ぁ-ん]+$/.test(written);
}

const pairAt = (text: string, at: number) => (text.charCodeAt(at) << 16) | text.charCodeAt(at + 1);

/** Finds formulas by the two characters on either side of their word, in one pass over a text. */
export class FormulaIndex {
  readonly #bySides = new Map<number, Map<number, Formula[]>>();

  constructor(formulas: Iterable<Formula>) {
    for (const formula of formulas) {
      const { before, after } = formula;
      const [left, right] = [pairAt(before, before.length - SHORTEST_SIDE), pairAt(after, 0)];
      const byRight = this.#bySides.get(left) ?? new Map<number, Formula[]>();
      this.#bySides.set(left, byRight.set(right, [...(byRight.get(right) ?? []), formula]));
    }
  }

  /** Each place where both sides of a formula stand in a generalised text, with no more than a word between. */
  *fillingsIn(text: string): Generator<Filling> {
    for (let start = SHORTEST_SIDE; start < text.length; start++) {
      const byRight = this.#bySides.get(pairAt(text, start - SHORTEST_SIDE));
      if (!byRight) continue;
      for (let end = start; end <= start + LONGEST_WORD; end++) {
        for (const formula of byRight.get(pairAt(text, end)) ?? []) {
          if (text.endsWith(formula.before, start) && text.startsWith(formula.after, end))
            yield { formula, start, end, written: text.slice(start, end) };
        }
      }
    }
  }
}

/** The formulas and captions that the training stage `formulas` mined. */
export class FormulaTable {
  readonly captions: ReadonlyMap<string, string>;
  readonly #index: FormulaIndex;

  constructor({ formulas, captions }: FormulaFile) {
    this.captions = new Map(Object.entries(captions));
    this.#index = new FormulaIndex(formulas);
  }

  /** The places of a folded line where a formula has one word off. Of those that touch, the best attested is given. */
  slipsIn(folded: string): Filling[] {
    const slips: Filling[] = [];
    for (const filling of this.#index.fillingsIn(generalise(folded))) {
      const { formula, written } = filling;
      if (formula.alsoRight.includes(written) || !isSlipFor(written, formula)) continue;
      const last = slips.at(-1);
      if (!last || last.end < filling.start) slips.push(filling);
      else if (last.formula.laws < formula.laws) slips[slips.length - 1] = filling;
    }
    return slips;
  }
}
