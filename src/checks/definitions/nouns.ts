import { bodyOf, type Line, type Scan } from "../../law/index.ts";
import { findAll } from "../../text/find-all.ts";
import { type FoldedRange, foldedRangeOfMatch } from "../../text/folded.ts";
import { KANJI_NUMERALS } from "../../text/numerals.ts";
import { NOUN } from "../../text/scripts.ts";

/** A run of kanji and katakana, without what merely points at it or trails it, such as 当該 and 等. */
export interface Noun extends FoldedRange {
  readonly word: string;
}

const RUN = new RegExp(`(?:(?!及び|又は|並び|若しく|当該|第[\\d${KANJI_NUMERALS}])${NOUN}){2,40}`, "g");
const POINTER = /^(?:該|各|同(?![意一居時]))/;
const TRAILER = /(?<=...)等?(?:以外|内|等)$/;

const IS_EXPLAINED_OR_TITLE =
  /^等?(?:\(|[^、。をは]{0,30}(?:法律|条例|規則|ガイドライン|指針|基準|要綱)(?:\(|第|$))/;

/** What may stand between a citation and the noun that it qualifies: の規定による, の規定により指定された保存樹又は. */
const QUALIFIES = /^(?:.{0,8}|の規定に(?:より|基づき)[^、。]{1,8}[たる](?:[^、。]{1,8}(?:又は|及び))?)$/;

/** What joins the members of a list, as the source of a pattern. */
export const JOINS = "[、・]|及び|又は|および|または|若しくは|並びに";

/** The nouns of a line that are the drafter's own choice. */
export function nounsIn(scan: Scan): Noun[] {
  const { folded } = scan;
  return Array.from(folded.matchAll(RUN)).flatMap(({ 0: run, index }) => {
    const pointer = folded.startsWith("その他", index - 2) ? "他" : (POINTER.exec(run)?.[0] ?? "");
    const word = run.slice(pointer.length).replace(TRAILER, "");
    const start = index + pointer.length;
    const isNumber = folded[index - 1] === "第";
    return isNumber || scan.quoteAt(start) ? [] : [{ start, end: start + word.length, word }];
  });
}

/** The matches of a global pattern outside quotations. */
export const nounsMatching = (pattern: RegExp, scan: Scan): Noun[] =>
  findAll(scan.folded, pattern)
    .map((match) => ({ ...foldedRangeOfMatch(match), word: match[0] }))
    .filter(({ start }) => !scan.quoteAt(start));

/** True of a noun that is explained on the spot or belongs to another law, and so need not be this text's usual one. */
export const isBorrowed = ({ scan, references }: Line, { start, end }: FoldedRange) =>
  scan.lawNumbers.some((number) => number.start < end && start < number.end) ||
  IS_EXPLAINED_OR_TITLE.test(scan.folded.slice(end, end + 40)) ||
  references.some(
    ({ isForeign, citation }) =>
      isForeign && citation.end <= start && QUALIFIES.test(scan.folded.slice(citation.end, start)),
  );

/** True of the lines in which a law speaks for itself, and not an amending act or a form. */
export function isOwnText({ isForeign, role, holder }: Line): boolean {
  const { kind, isExtract } = bodyOf(holder);
  return (
    !isForeign &&
    (role === "text" || role === "caption") &&
    (kind === "main" || (kind === "supplement" && !isExtract))
  );
}
