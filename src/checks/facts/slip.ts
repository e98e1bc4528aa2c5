import type { Line } from "../../law/index.ts";
import type { FoldedRange } from "../../text/folded.ts";
import type { Range } from "../../text/range.ts";
import type { FactMention } from "./ruling.ts";

export type FactSlipKind =
  | "date"
  | "digits"
  | "period"
  | "year"
  | "total"
  | "result"
  | "order"
  | "interest"
  | "numbering"
  | "inWords"
  | "party"
  | "role"
  | "beforeFiling"
  | "twoVersions"
  | "nearRepeat"
  | "future"
  | "heading"
  | "loop"
  | "stockPhrase";

export interface FactDetails {
  readonly kind: FactSlipKind;
  /** What it is at odds with: the other date or sum, or the number that was due. */
  readonly other?: string;
  /** What else the card quotes, such as the items of a sum. */
  readonly quote?: string;
}

/** A slip in one line. */
export interface LineFactSlip extends FoldedRange, FactDetails {}

/** A slip in the document. */
export interface FactSlip extends Range, FactDetails {
  readonly isHint?: boolean;
}

export const placeSlip = (line: Line, { start, end, ...details }: LineFactSlip): FactSlip => ({
  ...line.rangeOf({ start, end }),
  ...details,
});

const [QUOTED_BEFORE, QUOTED_AFTER] = [40, 24];

export const typed = ({ line, fact }: FactMention) => line.typed(fact);

/** A fact or a name with the words around it, for a card about another place. */
export function quote({ line, fact }: { line: Line; fact: FoldedRange }): string {
  const { length } = line.scan.folded;
  const [start, end] = [Math.max(0, fact.start - QUOTED_BEFORE), Math.min(length, fact.end + QUOTED_AFTER)];
  return `${start > 0 ? "…" : ""}${line.typed({ start, end })}${end < length ? "…" : ""}`;
}

/** True if one digit was typed for another, or two neighbours changed places. */
export function isOneSlipApart(a: string, b: string): boolean {
  if (a.length !== b.length) return false;
  const [first = -1, second, third] = [...a].flatMap((digit, i) => (digit === b[i] ? [] : [i]));
  if (second === undefined) return first >= 0;
  return third === undefined && second === first + 1 && a[first] === b[second] && a[second] === b[first];
}

export const significantDigits = (cents: number) => String(cents).replace(/0+$/, "").length;
