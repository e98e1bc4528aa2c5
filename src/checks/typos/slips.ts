import { TERM_SETS } from "../../languages/japanese/term-sets.ts";
import type { Scan } from "../../law/index.ts";
import { type Correction, correctionsOf } from "../../models/typos/corrections.ts";
import type { TypoModel } from "../../models/typos/model.ts";
import type { CountedView, TypoTables } from "../../models/typos/tables.ts";
import { isHiragana, isKanji, originsIn, viewOf } from "../../models/typos/view.ts";
import { type FoldedRange, foldedRangeOfMatch } from "../../text/folded.ts";
import type { Range } from "../../text/range.ts";

/** A correction of the model, placed in the folded text of its line. Its range is what the edit replaces. */
export interface LineTypo extends FoldedRange {
  readonly correction: Correction;
  /** Places another range of the correction. */
  readonly place: (range: Range) => FoldedRange;
}

/** All that the model can tell from one line. */
export interface LineFacts {
  readonly words: Uint16Array;
  readonly slips: readonly LineTypo[];
}

/** A stretch of a line as it would read with the slip mended. */
export const mended = (text: string, { start, end }: FoldedRange, slip: FoldedRange, insert: string) =>
  text.slice(start, slip.start) + insert + text.slice(slip.end, end);

export const widened = ({ start, end }: FoldedRange, distance: number): FoldedRange => ({
  start: Math.max(0, start - distance),
  end: end + distance,
});

/** How close to the edge of a quotation the model can no longer tell. */
const BLIND_DISTANCE = 2;

/** What follows the wording that an amendment or a read-as clause replaces, and may be there to mend. */
const IS_REPLACED = /^(?:を「|を削|とあ[るり]|の[上下]に)/;

function isInFragment(scan: Scan, { start, end }: FoldedRange): boolean {
  const quote = scan.quoteAt(start);
  if (!quote) return false;
  const isAtEdge = start - quote.start <= BLIND_DISTANCE || quote.end - end <= BLIND_DISTANCE;
  return isAtEdge || IS_REPLACED.test(scan.folded.slice(quote.end, quote.end + 3));
}

/**
 * True of a slip beside a space, which may part two columns or spread out a name. One kana for another still
 * counts.
 */
function isBySpace(text: string, wordsStart: number, { start, end, correction }: LineTypo): boolean {
  const swapsKana = end - start === 1 && isHiragana(text.charAt(start)) && isHiragana(correction.insert);
  return !swapsKana && text.slice(Math.max(wordsStart, start - 1), end + 1).includes(" ");
}

/** True of a slip at the edge of a line with no label or no full stop, where the sentence may have been wrapped. */
function isAtLooseEnd(
  { folded, labels, indent, endsSentence }: Scan,
  { start, end, correction }: LineTypo,
): boolean {
  if (correction.slip === "doubled" || correction.slip === "homophone") return false;
  return (labels.length === 0 && start === indent) || (!endsSentence && end >= folded.trimEnd().length - 1);
}

/** Terms of service are written politely, and the corpora are not. */
const POLITE = /ま[すせし]|で[すし]|くださ|下さ|いただ|頂|いたし|致し|ござ|[おご御][一-鿿]/;

function isByPoliteForm(text: string, slip: LineTypo): boolean {
  const { start, end } = widened(slip, slip.start === slip.end ? 3 : 2);
  return slip.correction.slip !== "doubled" && POLITE.test(text.slice(start, end));
}

/** True in 前前年 or 翌翌日, where each kanji is a step in time. */
const isStepInTime = (text: string, { start, end }: LineTypo) =>
  start < end && /([前翌])\1(?:事業|会計)?[年月週日期回]/.test(text.slice(Math.max(0, start - 1), end + 4));

/** The rest of a town's name in kana, as in みなと市, but not a word such as 市長 or 市は. */
const KANA_NAME_END = /^[ぁ-ん]{0,3}[市町村](?![長民町内のはがにをと、])/;

/** True in the name of a town, which may be spelt with any kanji or in kana. */
function isInPlaceName(text: string, { start, end, correction }: LineTypo): boolean {
  const after = text.slice(end, end + 5);
  if (start < end && isKanji(text.charAt(start))) return /^[一-鿿]?[市町村郡県]/.test(after);
  return correction.slip !== "particle" && KANA_NAME_END.test(after);
}

/** True of a correction from one term of a set to another, such as 規定 to 規程, which the check `terms` judges better. */
function swapsTerms(text: string, slip: LineTypo): boolean {
  const around = widened(slip.place(slip.correction.words), 2);
  const readings = [text.slice(around.start, around.end), mended(text, around, slip, slip.correction.insert)];
  return TERM_SETS.some(({ terms }) => {
    const [before, after] = readings.map((reading) => terms.filter((term) => reading.includes(term)).join());
    return before && after && before !== after;
  });
}

/** Where one character picks a subitem or a column, as in 第2号ク and 右欄, and no choice is a misspelling. */
function pointersIn({ citations, folded }: Scan): Set<number> {
  const signs = citations.flatMap(({ steps }) => steps.filter(({ by }) => by === "sign"));
  const columns = Array.from(folded.matchAll(/[上中下左右]欄/g), foldedRangeOfMatch);
  return new Set([...signs, ...columns].map(({ start }) => start));
}

/** Another kanji makes another word, so a fix that is less likely than this must have no rival at all. */
const SURE_OF_KANJI = 0.9;

/** In nats. A fix needs this lead over the next best. */
export const CLEAR_LEAD = 2;

/** True if a third kanji would fit the place about as well: 審机する may be 審査 as well as 審議. */
function hasRivalKanji(
  { characterFillers }: TypoTables,
  { view, characters }: CountedView,
  correction: Correction,
) {
  const { slip, from, to, insert, fixProbability } = correction;
  const swapsKanji = slip === "mistaken" && to - from === 1 && insert.length === 1 && isKanji(insert);
  if (!swapsKanji || fixProbability >= SURE_OF_KANJI) return false;
  const gainOf = (code: number) => characters.gain(from, to, [code], -Infinity);
  const least = gainOf(insert.charCodeAt(0)) - CLEAR_LEAD;
  return characterFillers.between(view.charCodeAt(from - 1), view.charCodeAt(to)).some((code) => {
    const other = String.fromCharCode(code);
    return other !== insert && other !== view[from] && isKanji(other) && gainOf(code) > least;
  });
}

/** Reads the words after a line's label, and keeps the slips that the model is in a position to judge. */
export function factsOf(scan: Scan, model: TypoModel): LineFacts {
  const {
    folded: text,
    labels: [label],
  } = scan;
  const wordsStart = label && !label.isTight ? label.wordsStart : scan.indent;
  const reading = model.tables.read(viewOf(text.slice(wordsStart)));
  const words = Uint16Array.from(reading.words.symbols);
  const corrections = correctionsOf(model, reading);
  if (corrections.length === 0) return { words, slips: [] };
  const place = originsIn(text.slice(wordsStart), wordsStart);
  const pointers = pointersIn(scan);
  const slips = corrections
    .map((found) => (hasRivalKanji(model.tables, reading, found) ? { ...found, hasRival: true } : found))
    .map((correction) => ({ ...place(correction), correction, place }))
    .filter(
      (slip) =>
        // The edit must not take along anything that the view left out.
        slip.end - slip.start === slip.correction.to - slip.correction.from &&
        !isBySpace(text, wordsStart, slip) &&
        !isInFragment(scan, slip) &&
        !isAtLooseEnd(scan, slip) &&
        !isByPoliteForm(text, slip) &&
        !isInPlaceName(text, slip) &&
        !isStepInTime(text, slip) &&
        !swapsTerms(text, slip) &&
        (slip.start === slip.end || !pointers.has(slip.start)),
    );
  return { words, slips };
}
