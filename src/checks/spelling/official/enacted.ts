import type { Tokenizer } from "../../../languages/japanese/tokenizer.ts";
import { narrowed } from "../../../text/edit.ts";
import { wordsIn } from "../../word-table.ts";
import table from "./enacted.json" with { type: "json" };
import { isGrammatical, kanjiIn, type WordClass, wordsToSpell } from "./lemma.ts";
import type { Departure, SpellingRuling } from "./variant.ts";

/**
 * The spellings that the laws made since 2011 avoid, by class of word and in dictionary form: `わかる→分かる`.
 * `|` parts the words that one sound may mean, `*` ends an entry that was official until 2010, and `?` one that
 * laws write in both ways.
 */
export type EnactedTable = Readonly<Partial<Record<WordClass, string>>>;

interface Entry extends SpellingRuling {
  readonly choices: readonly string[];
}

function ruleFor(wrong: string, right: string): SpellingRuling["rule"] {
  const gained = kanjiIn(right).length - kanjiIn(wrong).length;
  if (gained !== 0) return gained > 0 ? "kanji" : "kana";
  return kanjiIn(right) === kanjiIn(wrong) ? "okurigana" : "variant";
}

/** Gives `right` the ending that `written` has: あて for あてる makes 充て of 充てる. */
function inflected(right: string, lemma: string, written: string): string {
  const { from: stem } = narrowed({ from: 0, to: lemma.length, insert: written }, lemma);
  return right.slice(0, right.length - (lemma.length - stem)) + written.slice(stem);
}

function readEntry(wordClass: string, entry: string): [string, Entry] {
  const [wrong = "", ...choices] = entry.replace(/[*?]$/, "").split(/[→|]/);
  const rule = ruleFor(wrong, choices[0] ?? "");
  // Training lets a kanji in or out only as the 常用漢字表 does, except in words that do grammar.
  const authority = rule === "okurigana" || isGrammatical(wordClass) ? "practice" : "joyo";
  return [
    `${wrong} ${wordClass}`,
    { rule, authority, isSince2010: entry.endsWith("*"), isTolerated: entry.endsWith("?"), choices },
  ];
}

/** Set phrases in which a verb has lost its own sense, and with it its kanji. Statutes have too few to show it. */
const ONLY_GRAMMAR =
  /(?<=かも)しれ|(?<=に(?:しか)?)すぎ[なずぬま]|(?<=も)たら|(?<=[てで]|(?:わけ|訳)に[はも]?)[いゆ][かきくけこっ]/y;

function onlyDoesGrammar(folded: string, start: number): boolean {
  ONLY_GRAMMAR.lastIndex = start;
  return ONLY_GRAMMAR.test(folded);
}

let entries: Map<string, Entry> | undefined;

/** Finds, in any inflection, the words that recent laws agree in spelling otherwise. */
export function avoidedWordsIn(folded: string, tokenizer: Tokenizer): Departure[] {
  entries ??= new Map(
    Object.entries(table satisfies EnactedTable).flatMap(([wordClass, list]) =>
      wordsIn(list).map((entry) => readEntry(wordClass, entry)),
    ),
  );
  return wordsToSpell(folded, tokenizer).flatMap(({ start, end, lemma, wordClass }) => {
    const entry = entries?.get(`${lemma} ${wordClass}`);
    if (!entry || onlyDoesGrammar(folded, start)) return [];
    const choices = entry.choices.map((right) => inflected(right, lemma, folded.slice(start, end)));
    return [{ start, end, word: lemma, ruling: entry, choices }];
  });
}
