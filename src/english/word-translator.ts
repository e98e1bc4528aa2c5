import type { EnglishModel } from "./model.ts";
import { decode, phrasesOf } from "./statistical/decoder.ts";
import { LanguageModel, UNKNOWN } from "./statistical/language-model.ts";
import type { TranslationModel } from "./statistical/options.ts";
import { PhraseTable } from "./statistical/phrase-table.ts";
import { englishOrder } from "./statistical/preorder.ts";
import { capitalised } from "./stretches.ts";
import type { SourceWord } from "./words.ts";

export interface EnglishWord {
  /** None where `origin` is a literal, or a word that the model does not know. */
  readonly text: string | undefined;
  /** The source word that it translates. Articles and the like have none. */
  readonly origin: SourceWord | undefined;
}

/** Reordering and decoding are worse than linear, so more words than this are translated in parts. */
const LONGEST_PART = 120;

/** Cuts after the last comma that is in reach, or failing that the last particle. */
function partsOf(words: readonly SourceWord[]): SourceWord[][] {
  const parts: SourceWord[][] = [];
  for (let from = 0; from < words.length; from += parts.at(-1)?.length ?? 0) {
    const part = words.slice(from, from + LONGEST_PART);
    const ends = [
      part.findLastIndex(({ form }) => form === "、"),
      part.findLastIndex((word) => word.isGrammar),
    ];
    const end = words.length - from > LONGEST_PART ? ends.find((i) => i > LONGEST_PART / 3) : undefined;
    parts.push(end ? part.slice(0, end + 1) : part);
  }
  return parts;
}

/** The statistical half of drafting: Japanese words in, English words out. */
export class WordTranslator {
  readonly #order: Float32Array;
  readonly #model: TranslationModel;
  readonly #englishIds: ReadonlyMap<string, number>;

  constructor({ order, phrases, language, weights }: EnglishModel) {
    this.#order = new Float32Array(new Int8Array(order));
    this.#model = { phrases: new PhraseTable(phrases), language: new LanguageModel(language), weights };
    this.#englishIds = new Map(phrases.english.map((word, id) => [word, id]));
  }

  /** `lead` is the English that the result will follow. After "excluding", a noun wants its article. */
  translate(words: readonly SourceWord[], lead: string): EnglishWord[] {
    // Alone, a literal would be given an article that nobody asked for.
    if (words.length === 1 && words[0]?.literal) return [{ text: undefined, origin: words[0] }];
    const leadIds = (lead.match(/\S+/g) ?? []).map((word) => this.#englishIds.get(word) ?? UNKNOWN);
    return partsOf(words).flatMap((part, i) => this.#translatePart(part, i === 0 ? leadIds : []));
  }

  #translatePart(words: readonly SourceWord[], lead: readonly number[]): EnglishWord[] {
    const ordered = englishOrder(words, this.#order).flatMap((i) => words[i] ?? []);
    const forms = ordered.map(({ form }) => form);
    return phrasesOf(decode(forms, this.#model, lead)).flatMap(({ from, pair }) => {
      if (pair === undefined) return { text: undefined, origin: ordered[from] };
      return this.#model.phrases.words(pair).map((word) => {
        const origin = word.origin === undefined ? undefined : ordered[from + word.origin];
        const text = word.isCapitalised ? capitalised(word.text) : word.text;
        return { text: origin?.literal ? undefined : text, origin };
      });
    });
  }
}
