import { pairRoundBrackets } from "../../text/brackets.ts";
import { findQuotes } from "../../text/quotes.ts";
import { byStart, type Range, rangeAt, rangeOfMatch } from "../../text/range.ts";

/** Marks that pair with each other, in all the widths and shapes that people mix. */
export interface Family {
  readonly opening: string;
  readonly closing: string;
  /** Marks that open or close according to the spaces around them. If also under `opening`, that is their default. */
  readonly either?: string;
  readonly isQuotation?: boolean;
}

const ROUND: Family = { opening: "(（", closing: ")）" };
const CORNERS: Family = { opening: "「｢", closing: "」｣", isQuotation: true };

/** `,,` is how „ is typed on many keyboards. */
const QUOTATION_MARKS: readonly Family[] = [
  { opening: "„〝,,", closing: "〟〞", either: '„“”"＂‟', isQuotation: true },
  { opening: "‚", closing: "’'´", either: "‘", isQuotation: true },
  { opening: "", closing: "", either: "»«", isQuotation: true },
  { opening: "『", closing: "』", isQuotation: true },
];

const BRACKETS: readonly Family[] = [
  { opening: "[［", closing: "]］" },
  { opening: "{｛", closing: "}｝" },
  { opening: "〔", closing: "〕" },
  { opening: "【", closing: "】" },
  { opening: "〖", closing: "〗" },
  { opening: "《", closing: "》" },
  { opening: "〈\u2329", closing: "〉\u232a" },
];

const signsOf = ({ opening, closing, either = "" }: Family) => opening + closing + either;

const FAMILIES = [...QUOTATION_MARKS, ...BRACKETS];

const SIGN = new RegExp(
  `(?<![^\\s(]),,(?=\\s?[^\\s,])|''|’’|´´|[${FAMILIES.map(signsOf).join("").replace(/,/g, "").replace("]", "\\]")}]`,
  "g",
);

/** A bracket or quotation mark in its line. */
export interface BracketMark extends Range {
  readonly family: Family;
  /** Undefined if nothing shows which way it faces. */
  readonly side: "opening" | "closing" | undefined;
  /** True if it needs no partner, since it may be an apostrophe, an inch sign or part of a label. */
  readonly isOptional: boolean;
}

function sideOf(sign: string, family: Family, before: string, after: string): BracketMark["side"] {
  if (family.closing.includes(sign)) return "closing";
  if (!family.either?.includes(sign)) return "opening";
  const startsWords = /^[\s([（]?$/.test(before);
  const endsWords = /^[\s.,;:!?)\]、。）]?$/.test(after);
  if (startsWords === endsWords) return family.opening.includes(sign) ? "opening" : undefined;
  return startsWords ? "opening" : "closing";
}

function markAt(line: string, match: RegExpExecArray): BracketMark[] {
  const { from, to } = rangeOfMatch(match);
  const sign = match[0].length === 2 && match[0] !== ",," ? '"' : match[0];
  const family = FAMILIES.find((one) => signsOf(one).includes(sign));
  if (!family) return [];
  const [before, after] = [line.charAt(from - 1), line.charAt(to)];
  const side = sideOf(sign, family, before, after);
  // A ‚ after a word is a comma typed with the wrong key.
  if (sign === "‚" && !/^[\s(„]?$/.test(before)) return [];
  if ("’'´‘".includes(sign) && /\p{sc=Latn}{2}/u.test(before + after)) return [];
  const isApostrophe = "’'´‘".includes(sign) && side !== "opening";
  const isUnit = '"”＂'.includes(sign) && /[\d０-９]/.test(before);
  const isArrow = "»«".includes(sign) && !side;
  const endsLabel =
    side === "closing" &&
    !family.isQuotation &&
    /^\s*[\p{N}a-zア-ン]{1,2}$/u.test(line.slice(0, Math.min(from, 20)));
  return [{ from, to, family, side, isOptional: isApostrophe || isUnit || isArrow || endsLabel }];
}

/** Pairs each family by itself. A mark that could face either way closes what is open, and else opens. */
function pairUp(marks: readonly BracketMark[]): { quotations: Range[]; lone: BracketMark[] } {
  const quotations: Range[] = [];
  const lone: BracketMark[] = [];
  const openByFamily = new Map<Family, BracketMark[]>();
  for (const mark of marks) {
    const open = openByFamily.get(mark.family) ?? [];
    openByFamily.set(mark.family, open);
    const partner = mark.side === "opening" ? undefined : open.pop();
    if (!partner) (mark.side === "closing" ? lone : open).push(mark);
    if (!partner || !mark.family.isQuotation) continue;
    while ((quotations.at(-1)?.from ?? -1) > partner.from) quotations.pop();
    quotations.push({ from: partner.from, to: mark.to });
  }
  return { quotations, lone: [...lone, ...[...openByFamily.values()].flat()] };
}

/** No 以下「…」という。 is longer. */
const LONGEST_NAMING = 80;

/** In （令和七年条例第一号。（以下「条例」という。） the bracket after the full stop is the one too many. */
function surplusOpening(line: string, unmatched: number): number {
  const rest = /[(（](?:[^()（）]|[(（][^()（）]*[)）])*?。\s*(?=[(（])/y;
  rest.lastIndex = unmatched;
  return rest.test(line) ? rest.lastIndex : unmatched;
}

/** In （令和七年条例第一号）。以下「条例」という。） the bracket before the full stop is the one too many. */
function surplusClosing(line: string, unmatched: number): number {
  const early = /[)）](?=。以下[^()（）]*$)/.exec(
    line.slice(Math.max(0, unmatched - LONGEST_NAMING), unmatched),
  );
  return early ? Math.max(0, unmatched - LONGEST_NAMING) + early.index : unmatched;
}

/** The marks that have no partner in their line, in order. Quoted text may be a fragment, so its marks do not count. */
export function loneMarksIn(line: string): BracketMark[] {
  const corners = findQuotes(line);
  const round = pairRoundBrackets(line, corners.quotes);
  const single =
    (family: Family, isOptional: boolean) =>
    (from: number): BracketMark => {
      const side = family.opening.includes(line.charAt(from)) ? "opening" : "closing";
      return { from, to: from + 1, family, side, isOptional };
    };
  const others = [...line.matchAll(SIGN)].flatMap((match) =>
    rangeAt(corners.quotes, match.index) ? [] : markAt(line, match),
  );
  const { quotations, lone } = pairUp(others);
  // A line that is one quotation may be the last paragraph of a longer one.
  const whole = [...corners.quotes, ...quotations].find(
    ({ from, to }) => to - from >= line.trim().length - 1,
  );
  const last = whole && (others.find(({ to }) => to === whole.to) ?? single(CORNERS, true)(whole.to - 1));
  return [
    ...corners.unmatched.map(single(CORNERS, false)),
    ...round.unmatched
      .map((at) => (ROUND.opening.includes(line.charAt(at)) ? surplusOpening : surplusClosing)(line, at))
      .map(single(ROUND, false)),
    ...[...round.labelEnds, ...round.closedByLabel].map(single(ROUND, true)),
    ...lone,
    ...(last ? [{ ...last, isOptional: true }] : []),
  ]
    .filter(({ from, family }) => family.isQuotation || !rangeAt(quotations, from))
    .sort(byStart);
}
