import type { Kuromoji } from "kuromoji";
import { classOf, type WordClass, wordsToSpell } from "../../../src/checks/spelling/official/lemma.ts";
import { WrongWords } from "../../../src/checks/word-table.ts";
import type { Tokenizer } from "../../../src/languages/japanese/tokenizer.ts";
import { countUp } from "../../../src/text/count.ts";
import { findQuotes } from "../../../src/text/quotes.ts";
import { rangeAt } from "../../../src/text/range.ts";
import { type SpokenToken, tokenAt } from "../../kuromoji.ts";
import type { JoyoTable } from "./joyo.ts";

/** One way to write a word, in its dictionary form. */
export interface Spelling {
  readonly lemma: string;
  /** In hiragana. */
  readonly reading: string;
  readonly wordClass: WordClass;
}

/** An entry of the table of words that laws avoid. `right` is all that follows its arrow. */
export interface AvoidedWord {
  readonly wordClass: WordClass;
  readonly wrong: string;
  readonly right: string;
}

/** What is mined by its letters. Each law is a folded text. */
export interface Corpus {
  readonly recent: readonly string[];
  /** Okurigana did not change in 2010, so these laws speak where recent ones are silent. */
  readonly before2010: readonly string[];
  readonly dictionary: readonly Spelling[];
  readonly joyo: JoyoTable;
}

export const toHiragana = (text: string) =>
  text.replace(/[ァ-ン]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - 0x60));

/** All spellings in kanji and hiragana that the dictionary knows, which are those that people write. */
export function dictionarySpellings({ token_info_dictionary: words }: Kuromoji<SpokenToken>): Spelling[] {
  const spellings = new Map<string, Spelling>();
  for (const entry of Object.values(words.target_map).flat()) {
    const token = tokenAt(words, entry);
    const { surface_form, basic_form: lemma, reading = "" } = token;
    const wordClass = classOf(token);
    if (wordClass && surface_form === lemma && /^[ぁ-ん一-鿿々]+$/.test(lemma))
      spellings.set(`${lemma} ${reading} ${wordClass}`, { lemma, reading: toHiragana(reading), wordClass });
  }
  return [...spellings.values()];
}

/** How many laws use each of the words that `wordsIn` finds. Counting places would let one long law outvote the rest. */
function countLaws(laws: readonly string[], wordsIn: (law: string) => string[]): (word: string) => number {
  const counts = new Map<string, number>();
  for (const law of laws) for (const word of new Set(wordsIn(law))) countUp(counts, word);
  return (word) => counts.get(word) ?? 0;
}

/** How many laws have each of some words in its context. This finds the spellings that the dictionary lacks. */
export function countByLetters(
  laws: readonly string[],
  words: readonly { readonly word: string; readonly context: string }[],
): (word: string, context: string) => number {
  const table = new WrongWords(words.map(({ word, context }) => ({ wrong: word, right: word, context })));
  const uses = countLaws(laws, (law) => table.findIn(law).map(({ pair }) => pair.wrong + pair.context));
  return (word, context) => uses(word + context);
}

/** How many texts use a spelling. */
export type Census = (spelling: Pick<Spelling, "lemma" | "wordClass">) => number;

/** Each of `laws` is a folded text. Quotations keep the spelling of older laws, and are not counted. */
export function takeCensus(laws: readonly string[], tokenizer: Tokenizer): Census {
  const uses = countLaws(laws, (law) =>
    [...new Set(law.split("\n"))].flatMap((line) => {
      const { quotes } = findQuotes(line);
      return wordsToSpell(line, tokenizer)
        .filter(({ start }) => !rangeAt(quotes, start))
        .map(({ lemma, wordClass }) => `${lemma} ${wordClass}`);
    }),
  );
  return ({ lemma, wordClass }) => uses(`${lemma} ${wordClass}`);
}
