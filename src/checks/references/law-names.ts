import { diffChars } from "diff";
import { sumBy } from "es-toolkit/math";
import {
  type CitedLaws,
  isNamedAsUncheckable,
  type KnownLaw,
  kindKey,
  type LawNumberValue,
  type Line,
  lawTitled,
  NAMED_AFTER_ACT,
  type Naming,
  numberKey,
  type Reference,
  titleKey,
} from "../../law/index.ts";
import { westernYear } from "../../text/eras.ts";
import type { FoldedRange } from "../../text/folded.ts";
import { NUMBER, numeralLike } from "../../text/numerals.ts";
import type { Suggestion } from "../suggestion.ts";
import { describeLaw, type ReferenceDetails, suggestAt } from "./problem.ts";

/** A title is slightly off if no more than this share of it differs, and at most this many characters. */
const MOST_OFF = { share: 0.34, characters: 8 };

/** The most characters that a slip adds to a title and drops from it together. More make it a former title. */
const LONGEST_SLIP = 3;

/** A law's number in the style of a wrong one, whose name for the town or the ministries stays if it is right. */
function printNumber(right: LawNumberValue, wrong: LawNumberValue, written: string): string {
  const { era, year = 0, number = 0 } = right;
  const sample = new RegExp(NUMBER).exec(written)?.[0] ?? "一";
  const kind = kindKey(right.kind) === kindKey(wrong.kind) ? wrong.kind : right.kind;
  return `${era}${year === 1 ? "元" : numeralLike(sample, year)}年${kind}第${numeralLike(sample, number)}号`;
}

const yearOf = ({ era, year = 0 }: LawNumberValue) => westernYear(era, year);

/** True of a law from the list's own year or later, which the list may lack even if it knows the title. */
const isNewerThanList = (number: LawNumberValue, { source }: KnownLaw) =>
  typeof source === "string" && yearOf(number) >= Number(source.slice(0, 4));

interface NearMiss {
  readonly start: number;
  /** How many characters must be added and dropped. */
  readonly distance: number;
}

/** The words before `end` that come nearest to a title, if they come near enough. */
function nearMiss({ scan, wordsStart }: Line, end: number, title: string): NearMiss | undefined {
  const { folded, citations } = scan;
  // The fix must not take a label or a citation with it.
  const floor = Math.max(
    wordsStart,
    citations.findLast((citation) => citation.end <= end - title.length)?.end ?? 0,
  );
  const limit = Math.min(MOST_OFF.characters, Math.floor(title.length * MOST_OFF.share));
  let best: NearMiss | undefined;
  for (
    let start = Math.max(floor, end - title.length - limit);
    start <= end - title.length + limit;
    start++
  ) {
    // A title begins where a word does.
    if (
      /[一-鿿ァ-ヺー\d]{2}/.test(folded.slice(Math.max(0, start - 1), start + 1)) ||
      !(/[一-鿿ァ-ヺー]/.test(folded.charAt(start)) || folded[start] === title[0])
    )
      continue;
    const parts =
      diffChars(titleKey(folded.slice(start, end)), titleKey(title), { maxEditLength: 2 * limit }) ?? [];
    const sumOf = (side: "added" | "removed") => sumBy(parts, (part) => (part[side] ? part.count : 0));
    const [added, removed] = [sumOf("added"), sumOf("removed")];
    const distance = added + removed;
    const takesOtherWords = parts[0]?.removed && /[、,。 「()」]/.test(parts[0].value);
    if (parts.length === 0 || takesOtherWords || Math.max(added, removed) > limit) continue;
    if (distance <= (best?.distance ?? Infinity)) best = { start, distance };
  }
  return best;
}

/** What shows, after a law's name, that the text cites its provisions: a citation, a short name, or 同法. */
const CITES_PROVISIONS =
  /^[」 ]*(?:\([^()]*\) *)?[の中、]?(?:[附付本]則)?(?:第|\d|別[表記]|様式)|^[」 ]*\([^()]*「|同(?:法|令|規則|施行)/;

const citesProvisions = ({ scan }: Line, { end }: FoldedRange) =>
  CITES_PROVISIONS.test(scan.folded.slice(end));

/**
 * A law that is renamed is often renumbered too, and the list does not know how. The new title beside an old article
 * number would look right and be wrong, so it is not offered there.
 */
function retitle(line: Line, words: FoldedRange, known: KnownLaw, kind: "formerTitle" | "misspeltTitle") {
  const law = describeLaw(known);
  const mayHaveMoved = kind === "formerTitle" && law.listedOn !== undefined && citesProvisions(line, words);
  const edits = mayHaveMoved ? [] : [{ ...line.rangeOf(words), insert: known.title }];
  return suggestAt(line, words, "lawName", "warning", { kind, law, mayHaveMoved }, edits);
}

const repealed = (line: Line, title: FoldedRange, known: KnownLaw) =>
  suggestAt(line, title, "outdated", "warning", { kind: "repealed", law: describeLaw(known) });

/** A former title, or a law that is no longer in force, that is cited without its number. */
export function outdatedTitle(
  reference: Reference,
  cited: CitedLaws,
): Suggestion<ReferenceDetails> | undefined {
  const title = cited.titleBefore(reference);
  const [law, namesake] = title?.laws ?? [];
  if (!title || !law || namesake) return undefined;
  if (lawTitled(title)?.isRepealed) return repealed(reference.line, title, law);
  return titleKey(law.title) === title.name ? undefined : retitle(reference.line, title, law, "formerTitle");
}

/** A title and a number that do not belong together. */
export function misnamed(
  line: Line,
  naming: Naming,
  cited: CitedLaws,
): Suggestion<ReferenceDetails> | undefined {
  const { title, number, isUncheckable, law, start } = naming;
  const { folded } = line.scan;
  if (isUncheckable || /^.{0,40}廃止/.test(folded.slice(naming.end, naming.end + 42))) return undefined;
  if (title && law?.isRepealed) return repealed(line, title, law);
  if (title && law?.formerTitles.some((former) => titleKey(former) === title.name))
    return retitle(line, title, law, "formerTitle");
  if (!number?.year || !number.number) return undefined;
  if (law && numberKey(law.number ?? number) === numberKey(number)) return undefined;
  const numbered = cited.catalogue.numbered(number);
  const before = folded.slice(Math.max(0, start - 10), start);
  const titleEnd = start - (/[」 ]*$/.exec(before)?.[0].length ?? 0);
  const isImplied = NAMED_AFTER_ACT.test(before);
  const implied = isImplied ? cited.lawImpliedBefore(line, start) : undefined;
  const renamed = title?.laws.find((known) => numbered.includes(known));
  if (title && renamed) return retitle(line, title, renamed, "formerTitle");
  const [owner] = numbered;
  const near = owner && !isImplied ? nearMiss(line, titleEnd, owner.title) : undefined;
  const [titled = implied, namesake] = title?.laws.filter((known) => known.number && !known.isRepealed) ?? [];
  // The list may know the tail of a longer title as a law of its own.
  const isWholeTitle =
    title &&
    !(near && near.start < title.start) &&
    !/[のるく]$/.test(folded.slice(0, title.start).replace(/(?:定める|掲げる|よる|する|基づく|他の)$/, ""));
  if (
    (isWholeTitle || implied) &&
    titled?.number &&
    !namesake &&
    numberKey(titled.number) !== numberKey(number) &&
    !isNewerThanList(number, titled)
  ) {
    const right = printNumber(titled.number, number, line.typed(number));
    const problem = { kind: "wrongNumber", law: describeLaw(titled), number: right } as const;
    // A number from long before that no law has now may be that of a repealed law of the same title.
    const mayBeRepealed =
      !owner && yearOf(number) < yearOf(titled.number) - 1 && number.number !== titled.number.number;
    return mayBeRepealed
      ? suggestAt(line, number, "lawName", "hint", problem)
      : suggestAt(line, number, "lawName", "warning", problem, [{ ...line.rangeOf(number), insert: right }]);
  }
  if (!owner || numbered.length > 1) return undefined;
  if (near) {
    if (isNamedAsUncheckable(folded, near.start)) return undefined;
    const kind = near.distance > LONGEST_SLIP ? "formerTitle" : "misspeltTitle";
    return retitle(line, { start: near.start, end: titleEnd }, owner, kind);
  }
  // The title may be one that the list does not know the law to have had.
  const followsTitle = /(?:法|法律|令|規則) ?$/.test(before);
  return followsTitle
    ? suggestAt(line, number, "lawName", title ? "warning" : "hint", {
        kind: "otherLawsNumber",
        law: describeLaw(owner),
      })
    : undefined;
}
