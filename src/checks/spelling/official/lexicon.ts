import type { Tokenizer } from "../../../languages/japanese/tokenizer.ts";
import type { Scan } from "../../../law/index.ts";
import type { FoldedRange } from "../../../text/folded.ts";
import { WrongWords } from "../../word-table.ts";
import { COMPOUNDS } from "./compounds.ts";
import { avoidedWordsIn } from "./enacted.ts";
import joyo from "./joyo.json" with { type: "json" };
import { type Departure, type Variant, variantsOf } from "./variant.ts";
import { WORDS } from "./words.ts";

export const VARIANTS: readonly Variant[] = [
  ...WORDS,
  ...COMPOUNDS,
  ...variantsOf({ rule: "okurigana", authority: "joyo" }, joyo.okurigana),
];

const table = new WrongWords(VARIANTS);

const UNLISTED = new RegExp(`[^\\0-\\u33ff\\ua000-\\uffff${joyo.kanji}${joyo.alsoEnacted}]`, "g");
const LONGEST_WORD = 12;
const IN_WORD = /[一-鿿々ヶケ]/;

/** The table does not govern names, and a word that is given its reading is allowed. */
const IS_EXEMPT = /[都道府県市区町村郡字山岳川湖沼島湾岬峡港駅寺宮社園原氏]|\([ぁ-ん]+\)$/;

/** The run of kanji around one that is outside the table, unless it may be there. */
function unlistedWordAt(text: string, at: number): FoldedRange | undefined {
  let [start, end] = [at, at + 1];
  while (at - start < LONGEST_WORD && IN_WORD.test(text.charAt(start - 1))) start--;
  while (end - at < LONGEST_WORD && IN_WORD.test(text.charAt(end))) end++;
  const reading = /^\([ぁ-ん]+\)/.exec(text.slice(end, end + LONGEST_WORD))?.[0] ?? "";
  return IS_EXEMPT.test(text.slice(start, end) + reading) ? undefined : { start, end };
}

/** Where a folded text departs from the lists of words. */
export const listedIn = (text: string): Departure[] =>
  table
    .findIn(text)
    .map(({ pair, ...range }) => ({ ...range, word: pair.wrong, ruling: pair, choices: [pair.right] }));

const unlistedIn = (text: string): Departure[] =>
  [...text.matchAll(UNLISTED)].flatMap(({ index }) => {
    const range = unlistedWordAt(text, index);
    return range ? [{ ...range, word: text.slice(range.start, range.end), choices: [] }] : [];
  });

/**
 * Where a line departs from official spelling, whoever's words they are. Of two findings on one word, the official
 * lists come before the practice of recent laws.
 */
export function departuresIn({ folded }: Scan, tokenizer: Tokenizer | undefined): Departure[] {
  const all = [
    ...listedIn(folded),
    ...(tokenizer ? avoidedWordsIn(folded, tokenizer) : []),
    ...unlistedIn(folded),
  ];
  if (all.length < 2) return all;
  const isTaken = new Uint8Array(folded.length);
  const distinct = all.filter(
    ({ start, end }) => !isTaken.subarray(start, end).includes(1) && isTaken.fill(1, start, end),
  );
  return distinct.sort((a, b) => a.start - b.start);
}
