import { lawNumbersIn, runsIn } from "../law/index.ts";
import type { Edit } from "../text/edit.ts";
import { ERA } from "../text/eras.ts";
import { fold } from "../text/folded.ts";
import { diffStretches, type Stretch } from "../text/match.ts";
import { DIGIT, KANJI_DIGITS, NUMERAL } from "../text/numerals.ts";
import type { Range } from "../text/range.ts";

/** The least that an amendment quotes or a comparison table underlines. */
export interface QuotableWord extends Range {
  readonly text: string;
  /** `term`: a noun, a verb or a whole citation. `link`: 及び and its like. `kana`: a particle or an ending. */
  readonly kind: "term" | "link" | "kana" | "mark";
}

const LINK = "及び|又は|並びに|若しくは";
/** Words in kanji that follow another without forming a compound. */
const BOUND = "同じ|以[上下内]|未満";
const SIGN = "\\((?:\\d{1,2}|[ア-ン])\\)";
const PARTICLE = "[のにをはがともでやへ]";
const KANA_TERMS = "ただし書|その他|いずれか|これら|とき|もの|こと|ほか|うち|すべて";
const KANA_WORDS =
  "に(?:よる|より|おいて|おける|ついて)|[こそ]の|から|まで|する|され[るた]|し[たて]|なければ|ならない|できる";
/** Hardly a word begins with ら to れ or っ, so the が of 上がる is no particle. */
const OTHER_KANA = `(?:(?!${PARTICLE}|${KANA_TERMS}|${KANA_WORDS}|ごと|など|より)[ぁ-ん]|(?<=ん)で|が(?=[らりるれっ]))`;
/** The okurigana of a word. す and its like end a word of one kanji, such as 示す, and follow a longer one as a verb. */
const ENDING = `(?:(?![かなだすしさせこそほごあ])${OTHER_KANA}+|(?<=(?<![一-鿿])[一-鿿])${OTHER_KANA}+)?`;

const LETTER = `(?!${LINK}|${BOUND})(?![ぁ-ん])[\\p{L}\\p{N}]`;
/** Pattern source for what stands inside a number, typed or folded: 1,500, 五、〇五五, 14.6, 〇・五, 1/500, 100分の5. */
export const IN_NUMBER = [
  `(?<=${DIGIT})(?:[、,，](?=${DIGIT}{3})|[.．/／](?=${DIGIT}))`,
  `(?<=[${KANJI_DIGITS}])・(?=[${KANJI_DIGITS}])`,
  `(?<=(?:${NUMERAL}|万)分)の(?=${NUMERAL})`,
].join("|");
/** A noun straight before a figure is a word of its own, as in 斜度15度, unless it belongs to the figure. */
const BEFORE_FIGURE = `(?:(?!\\d)${LETTER})+(?<=[一-鿿ァ-ー])(?<!第|約|${ERA}|午[前後]|[毎同翌]年|^年|[ぁ-ん、]年)(?=\\d)`;
const TERM = `${SIGN}|${BOUND}|${BEFORE_FIGURE}|(?:${LETTER}|${IN_NUMBER})+${ENDING}|${KANA_TERMS}`;
const KANA = `${KANA_WORDS}|${PARTICLE}|(?:(?!${PARTICLE}|その他)[ぁ-ん])+`;

const WORD = new RegExp(`(${LINK})|(${TERM})|(${KANA})| +|.`, "gsu");

/** A line that needs more steps than this has been written afresh. */
const MOST_DIFFERENCES = 600;

/** Law numbers and whole citations in order: each citation with its 附則, and a range as one. */
function findWholeCitations(folded: string): { start: number; end: number }[] {
  const citations: { start: number; end: number }[] = [];
  const numbers = lawNumbersIn(folded);
  for (const { start, end, steps } of runsIn(folded)) {
    if (steps[0].by === "number" && steps[0].lacks === "prefix") continue;
    if (numbers.some((number) => number.start < end && start < number.end)) continue;
    const last = citations.at(-1);
    const endsRange = last && folded.slice(last.end, start) === "から" && folded.startsWith("まで", end);
    if (endsRange) last.end = end + "まで".length;
    else citations.push({ start: start - (folded.endsWith("附則", start) ? "附則".length : 0), end });
  }
  return [...citations, ...numbers].sort((a, b) => a.start - b.start);
}

/** Cuts a text into words by script. No dictionary is needed, since only a changed word's edges matter. */
export function splitWords(text: string): QuotableWord[] {
  const folded = fold(text);
  const words: QuotableWord[] = [];
  const add = (end: number, kind: QuotableWord["kind"]) => {
    const [from, { to }] = [words.at(-1)?.to ?? 0, folded.rangeOf({ start: 0, end })];
    if (from < to) words.push({ from, to, kind, text: text.slice(from, to) });
  };
  let read = 0;
  for (const { start, end } of [...findWholeCitations(folded.text), { start: Infinity, end: 0 }]) {
    for (const { 0: word, 1: link, 2: term, 3: kana, index } of folded.text.slice(read, start).matchAll(WORD))
      add(read + index + word.length, link ? "link" : term ? "term" : kana ? "kana" : "mark");
    add(end, "term");
    read = end;
  }
  return words;
}

/** Some words that gave way to others. */
type Hunk = Omit<Stretch, "isSame">;

function diffWords(olds: readonly QuotableWord[], news: readonly QuotableWord[]): Hunk[] {
  const textsOf = (words: readonly QuotableWord[]) => words.map(({ text }) => text);
  const stretches = diffStretches(textsOf(olds), textsOf(news), MOST_DIFFERENCES);
  if (!stretches) return [{ start: 0, end: olds.length, newStart: 0, newEnd: news.length }];
  const hunks: Hunk[] = [];
  for (const { start, end, newStart, newEnd } of stretches.filter(({ isSame }) => !isSame)) {
    const last = hunks.at(-1);
    const between = olds.slice(last?.end, start);
    // Two changes with next to nothing between them read better as one.
    const isNear = between.length < 2 || (between.length < 4 && between.every(({ kind }) => kind !== "term"));
    if (last && isNear && !between.some(({ text }) => text.includes("\t")))
      Object.assign(last, { end, newEnd });
    else hunks.push({ start, end, newStart, newEnd });
  }
  return hunks.map((hunk) => trimmed(hunk, olds, news));
}

/** A hunk without the words that are the same at its edges, which joining two hunks can leave. */
function trimmed(
  { start, end, newStart, newEnd }: Hunk,
  olds: readonly QuotableWord[],
  news: readonly QuotableWord[],
): Hunk {
  const isSame = (i: number, j: number) =>
    start < end && newStart < newEnd && olds[i]?.text === news[j]?.text;
  while (isSame(start, newStart)) [start, newStart] = [start + 1, newStart + 1];
  while (isSame(end - 1, newEnd - 1)) [end, newEnd] = [end - 1, newEnd - 1];
  return { start, end, newStart, newEnd };
}

/** Words that were only put in or struck out can often be placed in several ways: 「、乙」 after 甲, or 「乙、」 before 丙. */
function slide(
  hunk: Hunk,
  olds: readonly QuotableWord[],
  news: readonly QuotableWord[],
  earliest: number,
): Hunk {
  const isAdded = hunk.start === hunk.end;
  if (!isAdded && hunk.newStart !== hunk.newEnd) return hunk;
  const [words, start, end] = isAdded ? [news, hunk.newStart, hunk.newEnd] : [olds, hunk.start, hunk.end];
  let best = 0;
  for (let by = 1; hunk.start - by > earliest && words[start - by]?.text === words[end - by]?.text; by++) {
    const first = words[start - by];
    if (first?.kind === "link" || /^[、，,。（(]/.test(first?.text ?? "")) best = by;
  }
  return {
    start: hunk.start - best,
    end: hunk.end - best,
    newStart: hunk.newStart - best,
    newEnd: hunk.newEnd - best,
  };
}

/** Unlike a comparison of `unspaced` texts, this tells widths apart. */
export const isSameButForSpaces = (a: string, b: string) => a.replace(/\s/g, "") === b.replace(/\s/g, "");

/** How one text becomes another, in whole words and in order. A change of spacing alone is none. */
export function wordEdits(before: string, after: string): Edit[] {
  if (before === after) return [];
  const [olds, news] = [splitWords(before), splitWords(after)];
  const offset = (words: readonly QuotableWord[], index: number) => words[index - 1]?.to ?? 0;
  return diffWords(olds, news)
    .map((hunk, i, all) => slide(hunk, olds, news, all[i - 1]?.end ?? 0))
    .map(({ start, end, newStart, newEnd }) => ({
      from: offset(olds, start),
      to: offset(olds, end),
      insert: after.slice(offset(news, newStart), offset(news, newEnd)),
    }))
    .filter(({ from, to, insert }) => !isSameButForSpaces(before.slice(from, to), insert));
}
