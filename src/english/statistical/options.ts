import QuickLRU from "quick-lru";
import type { Range } from "../../text/range.ts";
import { ENTERING, LEAVING, PHRASE_COUNTS, PHRASE_PROBABILITIES, type Weights } from "./features.ts";
import { type LanguageModel, UNKNOWN } from "./language-model.ts";
import type { PhraseTable } from "./phrase-table.ts";
import { ROOT } from "./trie.ts";

export interface TranslationModel {
  readonly phrases: PhraseTable;
  readonly language: LanguageModel;
  readonly weights: Weights;
}

/** English that a rule gives for one word. */
export interface RuleEnglish {
  readonly text: readonly string[];
  /** The same, as the language model knows its words. */
  readonly words: readonly number[];
}

/** What a translation must obey, whatever the model would prefer. Words are given by their index. */
export interface Constraints {
  /** The test that a pair of the phrase table must pass to translate this range. */
  allowedFor(range: Range): (pair: number) => boolean;
  /** The English for a word that no phrase pair may translate alone. */
  wordingsOf(word: number): readonly RuleEnglish[];
  /** True if nothing may come between this word and the one before it. */
  isTied(word: number): boolean;
}

export const UNCONSTRAINED: Constraints = {
  allowedFor: () => () => true,
  wordingsOf: () => [],
  isTied: () => false,
};

/** One way to translate a range of the source's words. Its scores are weighted. */
export interface Option extends Range {
  /** Its row in the phrase table; none for a word that a rule writes, or that is passed through. */
  readonly pair: number | undefined;
  readonly wording?: RuleEnglish | undefined;
  readonly words: readonly number[];
  /** The part of its score that does not depend on its neighbours. */
  readonly score: number;
  /** That, and the language model's opinion of it out of context. */
  readonly estimate: number;
  /** By orientation. */
  readonly entering: readonly number[];
  readonly leaving: readonly number[];
}

export const LONGEST_SOURCE_PHRASE = 7;

const OPTIONS_PER_RANGE = 4;

/** A word is passed through only where no phrase around it is known. */
const PASSING_THROUGH = -30;

/** A rule's wording is about as likely as an ordinary pair. */
const BY_RULE = -2;

export const OWN_FEATURES = [...PHRASE_PROBABILITIES, ...PHRASE_COUNTS];

/** The part of an option that does not depend on where its words stand. */
type ScoredPair = Omit<Option, "from" | "to" | "wording"> & { readonly pair: number };

function outsideTable(from: number, { language, weights }: TranslationModel, wording?: RuleEnglish): Option {
  const words = wording?.words ?? [UNKNOWN];
  const score = (wording ? BY_RULE : PASSING_THROUGH) + weights.phrases + weights.words * words.length;
  const estimate = score + weights.languageModel * language.read(ROOT, words).logProbability;
  const none = [0, 0, 0];
  return {
    from,
    to: from + 1,
    pair: undefined,
    wording,
    words,
    score,
    estimate,
    entering: none,
    leaving: none,
  };
}

const bestFirst = <T extends Pick<Option, "estimate">>(options: T[]) =>
  options.sort((a, b) => b.estimate - a.estimate);

/** Where the constraints bar this many, a rule writes the word better than the next pair would. */
const RANKED_PER_PHRASE = 30;

const REMEMBERED_PHRASES = 20_000;

/** The best pairs of each source phrase. The commonest phrases have the most, and are in every sentence. */
class Ranking {
  readonly #model: TranslationModel;
  readonly #known = new QuickLRU<number, readonly ScoredPair[]>({ maxSize: REMEMBERED_PHRASES });
  readonly #own: (pair: number) => number;
  readonly #entering: readonly ((pair: number) => number)[];
  readonly #leaving: readonly ((pair: number) => number)[];

  constructor(model: TranslationModel) {
    const { phrases, weights } = model;
    this.#model = model;
    this.#own = phrases.weigher(OWN_FEATURES, weights);
    this.#entering = ENTERING.map((name) => phrases.weigher([name], weights));
    this.#leaving = LEAVING.map((name) => phrases.weigher([name], weights));
  }

  of(source: number): readonly ScoredPair[] {
    const known = this.#known.get(source);
    if (known) return known;
    const ranking = bestFirst(this.#model.phrases.pairsOf(source).map((pair) => this.#scored(pair)));
    ranking.splice(RANKED_PER_PHRASE);
    this.#known.set(source, ranking);
    return ranking;
  }

  #scored(pair: number): ScoredPair {
    const { phrases, language, weights } = this.#model;
    const words = phrases.wordIds(pair);
    const score = weights.phrases + weights.words * words.length + this.#own(pair);
    const estimate = score + weights.languageModel * language.read(ROOT, words).logProbability;
    const entering = this.#entering.map((weigh) => weigh(pair));
    return { pair, words, score, estimate, entering, leaving: this.#leaving.map((weigh) => weigh(pair)) };
  }
}

const rankings = new WeakMap<TranslationModel, Ranking>();

function bestAllowed(ranking: readonly ScoredPair[], range: Range, constraints: Constraints): Option[] {
  const { from, to } = range;
  const allows = constraints.allowedFor(range);
  const allowed: Option[] = [];
  for (const { pair, words, score, estimate, entering, leaving } of ranking) {
    if (allowed.length === OPTIONS_PER_RANGE) break;
    if (allows(pair))
      allowed.push({ from, to, pair, wording: undefined, words, score, estimate, entering, leaving });
  }
  return allowed;
}

/** The best options, best first, by first word and then by length less one. Every word has one of its own. */
export function optionsFor(
  forms: readonly string[],
  model: TranslationModel,
  constraints: Constraints,
): Option[][][] {
  const ranking = rankings.get(model) ?? new Ranking(model);
  rankings.set(model, ranking);
  return forms.map((_, from) => {
    const byLength = model.phrases
      .sourcesFrom(forms.slice(from, from + LONGEST_SOURCE_PHRASE))
      .map((source, i) => bestAllowed(ranking.of(source), { from, to: from + i + 1 }, constraints));
    if (byLength[0]?.length) return byLength;
    const byRule = constraints.wordingsOf(from).map((wording) => outsideTable(from, model, wording));
    byLength[0] = byRule.length > 0 ? bestFirst(byRule) : [outsideTable(from, model)];
    return byLength;
  });
}
