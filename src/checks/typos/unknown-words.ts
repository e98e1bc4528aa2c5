// Verbs and captions that are no word. The trees know little of a rare kanji, and nothing of a word that stands
// alone, so they often pass 招隼する and （損害倍償） by.

import { morphemesOf } from "../../languages/japanese/morphemes.ts";
import type { JapaneseDictionary } from "../../languages/japanese/tokenizer.ts";
import type { Law, Line, Scan } from "../../law/index.ts";
import type { ModelLibrary } from "../../models/library.ts";
import { codesOf, type TypoTables } from "../../models/typos/tables.ts";
import { Trace } from "../../models/typos/trace.ts";
import { findAll } from "../../text/find-all.ts";
import { groupBy } from "../../text/group-by.ts";
import { KANJI_NUMERALS } from "../../text/numerals.ts";
import { overlaps } from "../../text/range.ts";
import { KANJI } from "../../text/scripts.ts";
import type { Suggestion } from "../suggestion.ts";
import { CLEAR_LEAD } from "./slips.ts";
import { type SlipDetails, slipRule } from "./wording.ts";

/** Two kanji that stand by themselves before a form of する. One that ends a place, as in 帰庁, makes new verbs freely. */
const VERB = new RegExp(
  `[一-鿿]{2}(?=す[るべ]|し[、たてなよ]|さ[れせ])(?<!${KANJI}..|[${KANJI_NUMERALS}].|[等化庁校団園館所会場室])`,
  "g",
);

const TWO_KANJI = new RegExp(`(?!.?[${KANJI_NUMERALS}等])[一-鿿](?=[一-鿿])`, "g");

/** Characters either side of a verb that another must fit. */
const CONTEXT = { before: 5, after: 2 };

/** In nats: how surprising the likeliest verb may be in the place. A rare verb of some trade stands where no common one would. */
const MOST_COST = { warning: 7.5, hint: 11 };

const traceOf = ({ characters }: TypoTables, text: string) => new Trace(characters, codesOf(text));

/** Two kanji that never stand together in the corpora. */
interface Unseen {
  readonly written: string;
  readonly start: number;
  readonly isInCaption: boolean;
}

const unseenBy = (pattern: RegExp, text: string, tables: TypoTables): Unseen[] =>
  findAll(text, pattern)
    .map(({ index: start }) => ({
      written: text.slice(start, start + 2),
      start,
      isInCaption: pattern === TWO_KANJI,
    }))
    .filter(({ written }) => traceOf(tables, written).level(0, 2) === 0);

const unseenVerbs = ({ folded }: Scan, tables: TypoTables) => unseenBy(VERB, folded, tables);

const unseenPairs = ({ folded }: Scan, tables: TypoTables) => unseenBy(TWO_KANJI, folded, tables);

/** Private rules often give an article's caption no brackets: 第2条 秘密保持. */
const isBareCaption = ({ label, scan, wordsStart }: Line) =>
  label?.level === "article" && /^[^。、\d]{2,20}$/.test(scan.folded.slice(wordsStart));

function unseenIn(line: Line, tables: TypoTables): Unseen[] {
  const { role, label, isProse } = line;
  // A title is left out, since it is full of names.
  if (role === "caption" || (role === "heading" && label) || isBareCaption(line))
    return line.derive(unseenPairs, tables);
  const inCaption = label?.caption
    ? line.derive(unseenPairs, tables).filter(({ start }) => start < (label.caption?.end ?? 0))
    : [];
  return [...inCaption, ...(isProse ? line.derive(unseenVerbs, tables) : [])];
}

/** True unless the dictionary has the pair, or reads it as the end of one word and the start of the next. */
function isNoWord({ scan }: Line, { written, start, isInCaption }: Unseen, dictionary: JapaneseDictionary) {
  if (dictionary.has(written)) return false;
  if (!isInCaption) return true;
  return morphemesOf(scan.folded, dictionary)
    .filter(({ from, to }) => from < start + written.length && start < to)
    .every(({ from, to, token }) => to - from === 1 || token.word_type === "UNKNOWN");
}

const isUsedElsewhere = ({ lines }: Law, line: Line, { written, isInCaption }: Unseen) =>
  isInCaption &&
  lines.some((other) => other !== line && other.role === "text" && other.scan.folded.includes(written));

/** The words that are one kanji away, from the one that fits the place best. */
function likeWords(tables: TypoTables, input: string, { written, start: index }: Unseen) {
  const before = input.slice(Math.max(0, index - CONTEXT.before), index);
  const after = input.slice(index + written.length, index + written.length + CONTEXT.after);
  return tables.lexicon.words
    .filter((word) => word.length === 2 && (word[0] === written[0] || word[1] === written[1]))
    .map((word) => ({ word, cost: traceOf(tables, before + word + after).cost(before.length, Infinity) }))
    .sort((a, b) => a.cost - b.cost);
}

/** A caption is made of the words of its provision, which this many lines after it hold. */
const LINES_OF_PROVISION = 4;

/** Those of a caption's like words that its provision uses. */
function usedUnder({ lines }: Law, { index }: Line, likes: ReturnType<typeof likeWords>) {
  const provision = lines.slice(index, index + LINES_OF_PROVISION + 1);
  return likes.filter(({ word }) => provision.some(({ scan }) => scan.folded.includes(word)));
}

function suggestionsFor(law: Law, line: Line, unseen: Unseen, tables: TypoTables): Suggestion<SlipDetails>[] {
  const { written, start, isInCaption } = unseen;
  const likes = likeWords(tables, line.scan.folded, unseen);
  const used = isInCaption ? usedUnder(law, line, likes) : [];
  const best = used[0] ?? likes[0];
  const next = likes.find((like) => like !== best);
  if (!best || (used.length === 0 && best.cost > MOST_COST.hint)) return [];
  const range = line.rangeOf({ start, end: start + written.length });
  const isFixSure = !next || next.cost - best.cost >= CLEAR_LEAD;
  return [
    {
      check: "typos",
      rule: slipRule("mistaken"),
      severity: used.length > 0 || best.cost <= MOST_COST.warning ? "warning" : "hint",
      ...range,
      edits: isFixSure ? [{ ...range, insert: best.word }] : [],
      details: { slip: "mistaken", isFixSure, written, corrected: best.word },
    },
  ];
}

/**
 * Words that neither the corpora nor the dictionary have, and the text only once. Those in `found` are left out.
 * Rulings coin words too freely for this.
 */
export async function unknownWords(
  law: Law,
  tables: TypoTables,
  models: ModelLibrary,
  found: readonly Suggestion[],
): Promise<Suggestion<SlipDetails>[]> {
  const unseen = law.lines.flatMap((line) => unseenIn(line, tables).map((word) => ({ line, word })));
  if (unseen.length === 0) return [];
  const dictionary = await models.japaneseDictionary();
  return [...groupBy(unseen, ({ word }) => word.written).values()]
    .flatMap((uses) => (uses.length === 1 ? uses : []))
    .filter(({ line, word }) => isNoWord(line, word, dictionary) && !isUsedElsewhere(law, line, word))
    .flatMap(({ line, word }) => suggestionsFor(law, line, word, tables))
    .filter((suggestion) => !found.some((other) => overlaps(other, suggestion)));
}
