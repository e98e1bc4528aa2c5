import type { Tokenizer } from "../../../languages/japanese/tokenizer.ts";
import type { Scan } from "../../../law/index.ts";
import type { FoldedRange } from "../../../text/folded.ts";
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

/** The longest first, so that 但し書き is one word and not 但し. */
const BY_FIRST_CHARACTER = new Map<number, Variant[]>();
for (const variant of VARIANTS.toSorted((a, b) => b.wrong.length - a.wrong.length)) {
  const first = variant.wrong.charCodeAt(0);
  BY_FIRST_CHARACTER.set(first, [...(BY_FIRST_CHARACTER.get(first) ?? []), variant]);
}

const patterns = new Map<Variant, RegExp>();

function standsAt(variant: Variant, text: string, at: number): boolean {
  if (!text.startsWith(variant.wrong, at)) return false;
  const pattern = patterns.get(variant) ?? new RegExp(variant.context.replace("_", variant.wrong), "y");
  patterns.set(variant, pattern);
  pattern.lastIndex = at;
  return pattern.test(text);
}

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
export function listedIn(text: string): Departure[] {
  const found: Departure[] = [];
  for (let start = 0; start < text.length; start++) {
    const variant = BY_FIRST_CHARACTER.get(text.charCodeAt(start))?.find((one) => standsAt(one, text, start));
    if (!variant) continue;
    const { wrong, right } = variant;
    found.push({ start, end: start + wrong.length, word: wrong, ruling: variant, choices: [right] });
    start += wrong.length - 1;
  }
  return found;
}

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
