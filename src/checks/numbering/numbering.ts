import {
  ageOf,
  type Break,
  compareOrdinals,
  contentsEdits,
  enclosing,
  type Label,
  type Law,
  labelsOf,
  labelWith,
  type Moves,
  type Provision,
  type ProvisionList,
  placeOfLine,
  rankOf,
  recount,
  renumber,
  restOfCutCitation,
} from "../../law/index.ts";
import { byStart } from "../../text/range.ts";
import { type Check, type DocumentRunner, withTraits } from "../check.ts";
import type { Severity, Suggestion } from "../suggestion.ts";
import {
  type BreakDetails,
  breakMessage,
  type ContentsDetails,
  type CutDetails,
  contentsMessage,
  cutMessage,
  RULES,
  TITLE,
} from "./wording.ts";

/** How many mistyped numbers of one list get a fix at a time. Each fix costs a pass over all that cites the list. */
const MOST_FIXES_IN_A_LIST = 10;

const isRepeat = ({ provision, expected }: Break) => (provision.number[0] ?? 0) < (expected[0] ?? 0);

/** False only of a list of four or more with a single skipped number, which is a slip even in an excerpt. */
function isSparse({ members, breaks: [only, other] }: ProvisionList): boolean {
  const skipped = (only?.provision.number[0] ?? 0) - (only?.expected[0] ?? 0);
  return other !== undefined || skipped > 1 || members.length < 4;
}

/** True where gaps are right: in an extract, and in an amendment, which quotes only what it changes. */
function skipsFreely(list: ProvisionList): boolean {
  const [first] = list.members;
  if (!first) return false;
  const isTop = rankOf(list.level) <= rankOf("article") || !first.parent;
  const isLawPartial = list.isExcerpt || first.body.lists.article?.isExcerpt === true;
  return first.body.isExtract || (isTop && isLawPartial && isSparse(list));
}

/** False of forms and tables until the user adds one, since they are often left out or share a number. */
const isJudged = ({ level, members }: ProvisionList) =>
  level !== "appendix" || members.some((member) => ageOf(member) > 0);

/** A wrong number is an error only if none of the structure around it was guessed. */
function severityOf({ members, holder, level }: ProvisionList): Severity {
  const around = rankOf(level) > rankOf("article") ? (enclosing(holder, "article") ?? holder) : undefined;
  const isUnsure =
    around?.hasLooseLines ||
    members.some(({ isGuessed }) => isGuessed) ||
    ("isGuessed" in holder && holder.isGuessed);
  return isUnsure ? "warning" : "error";
}

function fixOf(
  law: Law,
  moves: Moves,
): Pick<Suggestion, "edits"> & Required<Pick<BreakDetails, "renumbering">> {
  const { labels, references, unsettled } = renumber(law, moves);
  return {
    edits: [...labels, ...references].sort(byStart),
    renumbering: {
      labels: labels.length,
      references: references.length,
      unsettled: unsettled.map(({ reference: { line, citation }, reason }) => ({
        place: placeOfLine(line, law.scheme),
        cited: line.typed(citation),
        reason,
      })),
    },
  };
}

/** True if a provision has the number of the one before, and nothing shows which of them is new. */
function isTie(provision: Provision): boolean {
  const before = provision.list.members[provision.index - 1];
  return (
    before !== undefined &&
    compareOrdinals(before.number, provision.number) === 0 &&
    ageOf(before) === ageOf(provision)
  );
}

/** True if the numbers start again from 1 and go on to 2. What is missing is then a heading or a lead-in, and not a number. */
function startsOver({ provision: { list, index, number } }: Break): boolean {
  const [before, next] = [list.members[index - 1], list.members[index + 1]];
  return number.join() === "1" && (before?.number[0] ?? 0) > 1 && next?.number.join() === "2";
}

/** Where a PDF or a slip has joined the provision that is due to the line before, as in 「…する。３　市長は」. */
function lostLineBreak(
  { lines }: Law,
  { kind, provision, expected }: Break,
): Suggestion<BreakDetails> | undefined {
  const before = provision.list.members[provision.index - 1];
  if (kind !== "gap" || !before) return undefined;
  const stops = lines
    .slice(before.line.index, before.lastLine.index + 1)
    .flatMap((line) => Array.from(line.scan.folded.matchAll(/。\)? */g), (match) => [line, match] as const));
  for (const [line, { index, 0: stop }] of stops) {
    const start = index + stop.length;
    const isDue = ({ style, number, isTight }: Label) =>
      style === provision.label?.style && !isTight && compareOrdinals(number, expected) === 0;
    const label = labelsOf(line.scan.folded, start).find(isDue);
    if (!label) continue;
    const edits = [
      {
        ...line.rangeOf({ start: index + stop.trimEnd().length, end: start }),
        insert: `\n${/^\s*/.exec(provision.line.text)?.[0]}`,
      },
    ];
    const written = line.typed(label);
    const details = { kind: "joined", written, expected: written, isTie: false } as const;
    return {
      check: "numbering",
      rule: "numbering/sequence",
      severity: "warning",
      ...line.rangeOf(label),
      edits,
      details,
    };
  }
  return undefined;
}

/** True of the numeral 二 between ハ and ホ, which is read as an item. Renumbering would do damage. */
function standsForKana({ lines }: Law, { labelText, line }: Provision): boolean {
  const startsWith = (at: number, label: RegExp) => label.test(lines[at]?.scan.folded ?? "");
  return labelText === "二" && startsWith(line.index - 1, /^ *ハ /) && startsWith(line.index + 1, /^ *ホ /);
}

function kanaLabel({ line, label, labelText: written }: Provision): Suggestion<BreakDetails>[] {
  if (!label) return [];
  const range = line.rangeOf(label);
  return [
    {
      check: "numbering",
      rule: "numbering/sequence",
      severity: "warning",
      ...range,
      edits: [{ ...range, insert: "ニ" }],
      details: { kind: "mistyped", written, expected: "ニ", isTie: false },
    },
  ];
}

/** True if the list's first member shares the line of what holds it: 三　イ　樹木. */
function opensOnLineOfHolder({ members: [first] }: ProvisionList): boolean {
  const holder = first?.parent;
  if (!holder?.label || first?.number.join() !== "2") return false;
  const { folded } = holder.line.scan;
  const start = folded.length - folded.slice(holder.label.end).trimStart().length;
  return labelsOf(folded, start).some(
    ({ style, number, isTight }) => style === first.label?.style && !isTight && number.join() === "1",
  );
}

/** True of the letters of a formula, which are explained in any order: この式において、kは…. */
function explainsFormula({ lines }: Law, { members: [first], holder }: ProvisionList): boolean {
  if (!first?.label?.alphabet?.includes("a")) return false;
  return lines
    .slice(holder.firstLine.index, first.line.index)
    .some(({ scan }) => /(?:この|次の|算)式/.test(scan.folded));
}

/** True of kana that begin in the middle and run on in アイウ order, where the first alone was read in イロハ order. */
function runsInOtherOrder({ members }: ProvisionList): boolean {
  const readingsOf = ({ line, label }: Provision) =>
    line.scan.labels.find(({ alphabet }) => alphabet && alphabet !== label?.alphabet)?.number[0] ??
    Number.NaN;
  return members.map(readingsOf).every((number, i, all) => number === (all[0] ?? 0) + i);
}

/** Gaps and repeats. The first in a list carries the edits that renumber it and mend what cites it. */
function breaksIn(law: Law, list: ProvisionList): Suggestion<BreakDetails>[] {
  if (list.breaks.length === 0 || !isJudged(list) || explainsFormula(law, list)) return [];
  const misread = list.members.filter((member) => standsForKana(law, member));
  if (misread.length > 0) return misread.flatMap(kanaLabel);
  const parent = list.members[0]?.parent;
  if (parent && standsForKana(law, parent)) return [];
  if (list.breaks.length === 1 && opensOnLineOfHolder(list)) return [];
  // If the missing provision has only lost its line break, renumbering would do damage.
  const joined = list.breaks.flatMap((found) => lostLineBreak(law, found) ?? []);
  if (joined.length > 0) return joined;
  const isPartial = skipsFreely(list);
  if (isPartial && runsInOtherOrder(list)) return [];
  const breaks = isPartial ? list.breaks.filter(isRepeat) : list.breaks;
  // A list with parts left out, or two lists run together, cannot be renumbered.
  const canRecount =
    !isPartial && !breaks.some(startsOver) && !list.members.some(({ followsOmission }) => followsOmission);
  const firstShift = canRecount ? breaks.find(({ kind }) => kind !== "mistyped") : undefined;
  const severity = severityOf(list);
  return breaks.flatMap((found, i) => {
    const { kind, provision, expected } = found;
    const { line, label, labelText: written } = provision;
    if (!label) return [];
    const due = { number: expected, last: expected };
    const isFixedAlone = kind === "mistyped" && i < MOST_FIXES_IN_A_LIST;
    const moves =
      found === firstShift ? recount(list) : isFixedAlone ? new Map([[provision, due]]) : undefined;
    const { edits, ...summary } = moves ? fixOf(law, moves) : { edits: [] };
    const details = {
      kind,
      written,
      expected: labelWith(provision, due, law.scheme),
      isTie: isTie(provision),
      ...summary,
    };
    return [
      {
        check: "numbering",
        rule: "numbering/sequence",
        // Guidelines often number each chapter anew.
        severity:
          provision.number.join() === "1" && law.lines[line.index - 1]?.role === "heading"
            ? "hint"
            : severity,
        ...line.rangeOf(label),
        edits,
        details,
      },
    ];
  });
}

/** Entries of the table of contents whose range of articles is not what the chapter holds. */
function staleContents(law: Law): Suggestion<ContentsDetails>[] {
  const articles = law.bodies[0]?.lists.article;
  // While the articles' own numbers are in doubt, or only some are here, there is nothing to compare with.
  if (!articles || articles.breaks.length > 0 || articles.isExcerpt) return [];
  return contentsEdits(law).map((edit) => ({
    check: "numbering",
    rule: "numbering/contents",
    severity: "warning",
    from: edit.from,
    to: edit.to,
    edits: [edit],
    details: { actual: edit.insert },
  }));
}

/** Hints to join the citations that a page's margin has cut in two, since a renumbering cannot follow them. */
function cutCitations({ lines }: Law): Suggestion<CutDetails>[] {
  return lines.flatMap((line) => {
    const rest = restOfCutCitation(line);
    if (!rest || !line.continues) return [];
    const range = line.rangeOf(rest);
    const from = line.continues.from + line.continues.text.trimEnd().length;
    // A page number or a note between the two lines is the user's to take out.
    const edits = line.continues.index === line.index - 1 ? [{ from, to: range.from, insert: "" }] : [];
    const details = { rest: line.typed(rest) };
    return [{ check: "numbering", rule: "numbering/cut", severity: "hint", ...range, edits, details }];
  });
}

export const numbering: Check<BreakDetails | ContentsDetails | CutDetails> = {
  name: "numbering",
  title: TITLE,
  languages: ["ja"],
  modes: ["draft", "contract"],
  rules: withTraits({ cardPer: "place" }, RULES),
  explain({ details }, locale) {
    if ("kind" in details) return breakMessage(details, locale);
    return { message: ("rest" in details ? cutMessage(details) : contentsMessage(details))[locale] };
  },
};

export const numberingRunner: DocumentRunner<BreakDetails | ContentsDetails | CutDetails> = {
  scope: "document",
  run: async (law) => [
    ...law.lists.flatMap((list) => breaksIn(law, list)),
    ...staleContents(law),
    ...cutCitations(law),
  ],
};
