import { diffChars } from "diff";
import {
  articleAt,
  bodyOf,
  type CitedLaws,
  isNamedAsUncheckable,
  type KnownLaw,
  type Law,
  type LawNumberValue,
  type Line,
  NAMED_AFTER_ACT,
  type Naming,
  nameKey,
  numberKey,
  printAddress,
  printPart,
  type Reference,
  type Scheme,
} from "../../law/index.ts";
import { westernYear } from "../../text/eras.ts";
import type { FoldedRange } from "../../text/folded.ts";
import { NUMBER, numeralLike } from "../../text/numerals.ts";
import type { Suggestion } from "../suggestion.ts";
import { wrongLevel } from "./levels.ts";
import { type Details, type OtherLaw, suggest, suggestAt } from "./problem.ts";

/** A title is slightly off if no more than this share of it differs, and at most this many characters. */
const MOST_OFF = { share: 0.34, characters: 8 };

/** The most characters that a slip adds to a title or drops from it. */
const LONGEST_SLIP = 3;

const otherLawOf = ({ title, source }: KnownLaw): OtherLaw => ({
  title,
  listedOn: typeof source === "string" ? source : undefined,
});

function printNumber({ era, year = 0, kind, number = 0 }: LawNumberValue, written: string): string {
  const sample = new RegExp(NUMBER).exec(written)?.[0] ?? "一";
  return `${era}${year === 1 ? "元" : numeralLike(sample, year)}年${kind}第${numeralLike(sample, number)}号`;
}

const yearOf = ({ era, year = 0 }: LawNumberValue) => westernYear(era, year);

/** True of a law from the list's own year or later, which the list may lack even if it knows the title. */
const isNewerThanList = (number: LawNumberValue, { source }: KnownLaw) =>
  typeof source === "string" && yearOf(number) >= Number(source.slice(0, 4));

/** Where the words before `end` begin that come nearest to a title, if they come near enough. */
function nearMissStart({ scan, wordsStart }: Line, end: number, title: string): number | undefined {
  const { folded, citations } = scan;
  // The fix must not take a label or a citation with it.
  const floor = Math.max(
    wordsStart,
    citations.findLast((citation) => citation.end <= end - title.length)?.end ?? 0,
  );
  const limit = Math.min(MOST_OFF.characters, Math.floor(title.length * MOST_OFF.share));
  let best: { start: number; distance: number } | undefined;
  for (
    let start = Math.max(floor, end - title.length - limit);
    start <= end - title.length + limit;
    start++
  ) {
    // A title begins where a word does.
    if (
      /[一-鿿ァ-ヺー]{2}/.test(folded.slice(Math.max(0, start - 1), start + 1)) ||
      !(/[一-鿿ァ-ヺー]/.test(folded.charAt(start)) || folded[start] === title[0])
    )
      continue;
    const parts = diffChars(nameKey(folded.slice(start, end)), title, { maxEditLength: 2 * limit }) ?? [];
    const sumOf = (side: "added" | "removed") =>
      parts.reduce((sum, part) => sum + (part[side] ? part.count : 0), 0);
    const [added, removed] = [sumOf("added"), sumOf("removed")];
    const distance = added + removed;
    const takesOtherWords = parts[0]?.removed && /[、,。 「()」]/.test(parts[0].value);
    if (parts.length === 0 || takesOtherWords || Math.max(added, removed) > limit) continue;
    if (distance <= (best?.distance ?? Infinity)) best = { start, distance };
  }
  return best?.start;
}

const retitle = (line: Line, words: FoldedRange, known: KnownLaw, kind: "formerTitle" | "misspeltTitle") =>
  suggestAt(line, words, "lawName", "warning", { kind, law: otherLawOf(known) }, [
    { ...line.rangeOf(words), insert: known.title },
  ]);

/** A former title that is cited without its number. */
export function formerlyTitled(reference: Reference, cited: CitedLaws): Suggestion<Details> | undefined {
  const title = cited.titleBefore(reference);
  const [law, namesake] = title?.laws ?? [];
  return title && law && !namesake && law.title !== title.name
    ? retitle(reference.line, title, law, "formerTitle")
    : undefined;
}

/** A title and a number that do not belong together. */
export function misnamed(line: Line, naming: Naming, cited: CitedLaws): Suggestion<Details> | undefined {
  const { title, number, isUncheckable, law, start } = naming;
  const { folded } = line.scan;
  if (
    isUncheckable ||
    law ||
    !number?.year ||
    !number.number ||
    /^.{0,40}廃止/.test(folded.slice(naming.end, naming.end + 42))
  )
    return undefined;
  const numbered = cited.catalogue.numbered(number);
  const before = folded.slice(Math.max(0, start - 10), start);
  const titleEnd = start - (/[」 ]*$/.exec(before)?.[0].length ?? 0);
  const isImplied = NAMED_AFTER_ACT.test(before);
  const implied = isImplied ? cited.lawImpliedBefore(line, start) : undefined;
  const renamed = title?.laws.find((known) => numbered.includes(known));
  if (title && renamed) return retitle(line, title, renamed, "formerTitle");
  const [owner] = numbered;
  const near = owner && !isImplied ? nearMissStart(line, titleEnd, owner.title) : undefined;
  const [titled = implied, namesake] = title?.laws.filter((known) => known.number) ?? [];
  // The list may know the tail of a longer title as a law of its own.
  const isWholeTitle =
    title &&
    !(near !== undefined && near < title.start) &&
    !/[のるく]$/.test(folded.slice(0, title.start).replace(/(?:定める|掲げる|よる|する|基づく|他の)$/, ""));
  if (
    (isWholeTitle || implied) &&
    titled?.number &&
    !namesake &&
    numberKey(titled.number) !== numberKey(number) &&
    !isNewerThanList(number, titled)
  ) {
    const right = printNumber(titled.number, line.typed(number));
    const problem = { kind: "wrongNumber", law: otherLawOf(titled), number: right } as const;
    // A number from long before that no law has now may be that of a repealed law of the same title.
    const mayBeRepealed =
      !owner && yearOf(number) < yearOf(titled.number) - 1 && number.number !== titled.number.number;
    return suggestAt(line, number, "lawName", mayBeRepealed ? "hint" : "warning", problem, [
      { ...line.rangeOf(number), insert: right },
    ]);
  }
  if (!owner || numbered.length > 1) return undefined;
  if (near !== undefined)
    return isNamedAsUncheckable(folded, near)
      ? undefined
      : retitle(line, { start: near, end: titleEnd }, owner, "misspeltTitle");
  // The title may be one that the list does not know the law to have had.
  const followsTitle = /(?:法|法律|令|規則) ?$/.test(before);
  return followsTitle
    ? suggestAt(line, number, "lawName", title ? "warning" : "hint", {
        kind: "otherLawsNumber",
        law: otherLawOf(owner),
      })
    : undefined;
}

/** A reference to an article, a paragraph or an item that another law lacks. */
export function lackedElsewhere(
  reference: Reference,
  cited: CitedLaws,
  scheme: Scheme,
): Suggestion<Details> | undefined {
  const address = cited.addressOf(reference);
  const articles = address?.law.articles();
  if (!address || !articles) return undefined;
  const { path } = address;
  const { citation } = reference;
  const law = otherLawOf(address.law);
  const print = (depth: number) => printAddress({ body: "main", path: path.slice(0, depth) }, scheme);
  const isOwnStep = (level: string) =>
    citation.steps.some((step) => step.level === level && step.by === "number");
  const lacks = (level: "article" | "paragraph" | "item", last: readonly number[] | undefined) => {
    const within = print(path.findIndex((part) => part.level === level));
    const endsAt = last?.[0] ? printPart({ level, number: last }, scheme) : "";
    // What only repeats an earlier citation is not reported again.
    return isOwnStep(level)
      ? suggest(reference, "elsewhere", "warning", { kind: "absentElsewhere", law, within, endsAt })
      : undefined;
  };
  const article = articleAt(address);
  const last = articles.at(-1)?.last;
  if (!article) return lacks("article", (path[0]?.number[0] ?? 0) > (last?.[0] ?? 0) ? last : undefined);
  if (article.isDeleted) {
    const boundsRange = citation.opensRange || citation.link === "rangeEnd";
    return boundsRange || !isOwnStep("article")
      ? undefined
      : suggest(reference, "elsewhere", "warning", { kind: "deletedElsewhere", law });
  }
  const misleveled = wrongLevel(reference, article, print(1), scheme, law);
  if (misleveled) return misleveled;
  const [paragraph, item] = ["paragraph", "item"].map(
    (level) => path.find((part) => part.level === level)?.number[0],
  );
  if (paragraph && paragraph > article.items.length) return lacks("paragraph", [article.items.length]);
  const lastItem = paragraph ? (article.items[paragraph - 1] ?? 0) : Math.max(...article.items);
  return item && item > lastItem ? lacks("item", [lastItem]) : undefined;
}

/**
 * An amendment speaks of laws as they stand on the day that it takes effect, and the same bill often changes them.
 * The list cannot know that day, so what depends on it is only a hint there.
 */
export function inAmendment(suggestion: Suggestion<Details>, law: Law): Suggestion<Details> {
  const { scan, holder } = law.lineAt(suggestion.from);
  const amends = scan.opensAmendment || bodyOf(holder).kind === "insertion";
  const { kind } = suggestion.details.problem;
  // A title that is off by whole words is more likely a former one, which the list may not know, than a slip.
  const offBy = Math.abs(suggestion.to - suggestion.from - (suggestion.edits[0]?.insert.length ?? 0));
  const dependsOnDay =
    ["formerTitle", "absentElsewhere", "deletedElsewhere"].includes(kind) ||
    (kind === "misspeltTitle" && offBy > LONGEST_SLIP);
  return amends && dependsOnDay && listedTitleOf(suggestion)
    ? { ...suggestion, severity: "hint" }
    : suggestion;
}

/** More failed citations than these show that the text was written against earlier versions of what it cites. */
const MOST_FAILED = { ofOneLaw: 3, inAll: 10 };

const listedTitleOf = ({ details: { problem } }: Suggestion<Details>) =>
  "law" in problem && problem.law?.listedOn ? problem.law.title : undefined;

/**
 * Many faults about laws of the national list have one cause. Of those about one law, the first warns and counts the
 * rest, and the next few are hints. So are all that come after the text's first few warnings.
 *
 * When a national law is renamed, all others are amended with it. So one that still cites a former title is itself an
 * old version, and a single warning says as much as many.
 */
export function withoutFloods(
  found: readonly Suggestion<Details>[],
  isNational: boolean,
): Suggestion<Details>[] {
  const isOldVersion = isNational && found.some(({ details }) => details.problem.kind === "formerTitle");
  const mostWarnings = isOldVersion ? 1 : MOST_FAILED.inAll;
  const totals = new Map<string | undefined, number>();
  for (const title of found.map(listedTitleOf)) totals.set(title, (totals.get(title) ?? 0) + 1);
  const seen = new Map<string, number>();
  let warnings = 0;
  return found.flatMap((suggestion) => {
    const title = listedTitleOf(suggestion);
    if (!title) return [suggestion];
    const earlier = seen.get(title) ?? 0;
    seen.set(title, earlier + 1);
    if (earlier >= MOST_FAILED.ofOneLaw) return [];
    const more = (totals.get(title) ?? 0) - MOST_FAILED.ofOneLaw;
    const isHint = suggestion.severity === "hint" || (more > 0 && earlier > 0) || warnings >= mostWarnings;
    if (!isHint) warnings += 1;
    const details = more > 0 ? { ...suggestion.details, more } : suggestion.details;
    return [{ ...suggestion, severity: isHint ? "hint" : suggestion.severity, details }];
  });
}
