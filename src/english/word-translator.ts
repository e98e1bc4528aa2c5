import { capitalised } from "../text/capitals.ts";
import { Account, vouchesFor } from "./effect/accounting.ts";
import { Clause } from "./effect/clause.ts";
import { type Essential, essentialsIn } from "./effect/essentials.ts";
import { AttestedWords } from "./effect/lexicon.ts";
import { type Operator, operatorsIn } from "./effect/operators.ts";
import { type Arrangement, type Faults, proposeRepairs } from "./effect/repairs.ts";
import {
  clashes,
  concerns,
  type DecodedPhrase,
  type EnglishWord,
  englishText,
  isFaithful,
  isInPlace,
  isSound,
} from "./effect/verification.ts";
import type { EnglishModel } from "./model.ts";
import { decode, tracePhrases } from "./statistical/decoder.ts";
import { LanguageModel, UNKNOWN } from "./statistical/language-model.ts";
import type { Constraints, Option, TranslationModel } from "./statistical/options.ts";
import { PhraseTable } from "./statistical/phrase-table.ts";
import { englishOrder } from "./statistical/preorder.ts";
import type { SourceWord } from "./words.ts";

/** Its faults are those that no attempt could mend. */
export interface TranslatedWords extends Faults {
  readonly english: readonly EnglishWord[];
}

/** What the translation of a clause must account for, and the English that it follows. */
interface Task extends Faults {
  readonly lead: readonly number[];
}

/** The facts about a phrase pair that hold in any sentence. */
interface Summary {
  readonly text: string;
  readonly isSound: boolean;
}

const faultsIn = ({ operators, essentials }: Faults) => [...operators, ...essentials];

interface Attempt extends TranslatedWords {
  readonly score: number;
}

const REPAIR_ROUNDS = 2;

/** Reordering and decoding are worse than linear, so more words than this are translated in parts. */
const LONGEST_PART = 120;

/** Cuts after the last comma that is in reach, or failing that the last particle. */
function splitLongPiece(words: readonly SourceWord[]): SourceWord[][] {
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
  readonly #order: Int8Array;
  readonly #model: TranslationModel;
  readonly #lexicon: AttestedWords;
  /** By pair, so the model bounds their number. */
  readonly #summaries = new Map<number, Summary>();
  readonly #englishIds: ReadonlyMap<string, number>;

  constructor({ order, phrases, language, weights }: EnglishModel) {
    this.#order = new Int8Array(order);
    this.#model = { phrases: new PhraseTable(phrases), language: new LanguageModel(language), weights };
    this.#lexicon = new AttestedWords(this.#model.phrases);
    this.#englishIds = new Map(phrases.english.map((word, id) => [word, id]));
  }

  /** `lead` is the English that the result will follow. After "excluding", a noun wants its article. */
  translate(words: readonly SourceWord[], lead: string): TranslatedWords {
    // Alone, a literal would be given an article that nobody asked for.
    if (words.length === 1 && words[0]?.literal)
      return { english: [{ text: undefined, origin: words[0] }], operators: [], essentials: [] };
    const leadIds = this.#idsOf(lead.match(/\S+/g) ?? []);
    const parts = splitLongPiece(words).map((part, i) => this.#translatePart(part, i === 0 ? leadIds : []));
    return {
      english: parts.flatMap(({ english }) => english),
      operators: parts.flatMap(({ operators }) => operators),
      essentials: parts.flatMap(({ essentials }) => essentials),
    };
  }

  #idsOf(words: readonly string[]): number[] {
    return words.map((word) => this.#englishIds.get(word) ?? UNKNOWN);
  }

  /** Lets the model have its way, and only where that leaves a fault tries again with those words held in place. */
  #translatePart(words: readonly SourceWord[], lead: readonly number[]): Attempt {
    const clause = new Clause(words);
    const operators = operatorsIn(clause);
    const task = { operators, essentials: essentialsIn(clause, operators), lead };
    const order = englishOrder(words, this.#order).flatMap((i) => words[i] ?? []);
    let best = this.#attempt({ order, held: [], tied: new Set() }, task);
    const failed = new Set<Operator | Essential>(faultsIn(best));
    // Holding one word may dislodge another, which the next round then holds too.
    for (
      let round = 0, tried = 0;
      round < REPAIR_ROUNDS && faultsIn(best).length > 0 && failed.size > tried;
      round++
    ) {
      tried = failed.size;
      const faults = {
        operators: operators.filter((operator) => failed.has(operator)),
        essentials: task.essentials.filter(
          (essential) => failed.has(essential) && this.#isMendable(essential),
        ),
      };
      for (const repair of proposeRepairs(clause, order, faults)) {
        const attempt = this.#attempt(repair, task);
        for (const fault of faultsIn(attempt)) failed.add(fault);
        if ((faultsIn(best).length - faultsIn(attempt).length || attempt.score - best.score) > 0)
          best = attempt;
        if (faultsIn(best).length === 0) break;
      }
    }
    return best;
  }

  /** No order of words makes up for a translation that the model does not have. */
  #isMendable({ word }: Essential): boolean {
    return !!word.literal || this.#lexicon.knows(word.form);
  }

  #attempt(arrangement: Arrangement, task: Task): Attempt {
    const { order } = arrangement;
    const forms = order.map(({ form }) => form);
    const best = decode(forms, this.#model, task.lead, this.#constraints(arrangement, task));
    const phrases = tracePhrases(best).map((option) => this.#phraseOf(option, order));
    const account = new Account(phrases, this.#lexicon);
    return {
      english: phrases.flatMap(({ english }) => english),
      operators: task.operators.filter((operator) => !isInPlace(operator, phrases)),
      essentials: task.essentials.filter((essential) => !account.covers(essential)),
      score: best?.score ?? -Infinity,
    };
  }

  #constraints({ order, held, tied, active }: Arrangement, { operators, essentials }: Task): Constraints {
    const senses = new Map([...operators, ...held].map(({ word, sense }) => [word, sense]));
    const byRule = new Set(held.map(({ word }) => word));
    // A word with no established English gets the model's best guess, and a doubt.
    const known = new Set(essentials.map(({ word }) => word).filter(({ form }) => this.#lexicon.knows(form)));
    return {
      allowedFor: ({ from, to }) => {
        const source = order.slice(from, to);
        if (source.some((word) => byRule.has(word))) return () => false;
        const essential = source.filter((word) => known.has(word));
        const touched = operators.filter((operator) => concerns(operator, source));
        const isActive = source.some((word) => active?.includes(word));
        const isPlain = essential.length === 0 && touched.length === 0 && !isActive;
        return (pair) => {
          const { isSound, text } = this.#summaryOf(pair, source);
          if (!isSound || (isActive && /\bbe\b/.test(text)) || clashes(text, source, operators)) return false;
          if (isPlain) return true;
          const phrase = this.#phraseOf({ pair, from, to }, order);
          return (
            isFaithful(phrase, touched) && essential.every((word) => vouchesFor(phrase, word, this.#lexicon))
          );
        };
      },
      wordingsOf: (i) =>
        ((order[i] && senses.get(order[i])?.wordings) ?? [])
          .map((wording) => wording.split(" "))
          .map((text) => ({ text, words: this.#idsOf(text) })),
      isTied: (i) => !!order[i] && tied.has(order[i]),
    };
  }

  #summaryOf(pair: number, source: readonly SourceWord[]): Summary {
    const known = this.#summaries.get(pair);
    if (known) return known;
    const phrase = this.#phraseOf({ pair, from: 0, to: source.length }, source);
    const summary = { text: englishText(phrase.english), isSound: isSound(phrase) };
    this.#summaries.set(pair, summary);
    return summary;
  }

  #phraseOf(
    option: Pick<Option, "from" | "to" | "pair" | "wording">,
    order: readonly SourceWord[],
  ): DecodedPhrase {
    const source = order.slice(option.from, option.to);
    if (option.pair === undefined) {
      const texts = option.wording?.text ?? [undefined];
      return { source, english: texts.map((text) => ({ text, origin: source[0] })) };
    }
    const english = this.#model.phrases.words(option.pair).map((word) => {
      const origin = word.origin === undefined ? undefined : source[word.origin];
      const text = word.isCapitalised ? capitalised(word.text) : word.text;
      return { text: origin?.literal ? undefined : text, origin };
    });
    return { source, english, isEstablished: this.#lexicon.isEstablished(option.pair) };
  }
}
