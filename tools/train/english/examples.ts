import type { Literal } from "../../../src/english/rules/template.ts";
import { placeholder, type SourceWord } from "../../../src/english/words.ts";
import { byStart, type Range } from "../../../src/text/range.ts";
import type { TextPair } from "./corpus.ts";
import { findLiteralSpan } from "./literal-spans.ts";
import { tokensOf } from "./tokens.ts";

/** A pair as the model learns from it, with placeholders for literals on both sides. */
export interface TrainingPair {
  readonly source: readonly SourceWord[];
  readonly target: readonly string[];
  /** For each placeholder in `target`, by index, the index of its literal in `source`. */
  readonly anchors: ReadonlyMap<number, number>;
  /** True if it is an entry of the dictionary. */
  readonly isOfficial: boolean;
}

/** Longer pairs align badly, and lopsided ones are not translations of each other. */
const LONGEST = 100;
const isUsable = ({ source: { length: a }, target: { length: b } }: TrainingPair) =>
  Math.min(a, b) > 0 && Math.max(a, b) <= Math.min(LONGEST, 3 * Math.min(a, b) + 5);

interface Found extends Range {
  readonly word: number;
  readonly literal: Literal;
}

/** Quotations are paired in order, where both sides have as many. */
function quotationsIn(literals: readonly Found[], tokens: readonly string[]): Found[] {
  const marks = tokens.flatMap((token, i) => (token === '"' ? i : []));
  const quotations = literals.filter(({ literal }) => literal.kind === "quotation");
  if (marks.length !== 2 * quotations.length) return [];
  return quotations.map((found, i) => ({
    ...found,
    from: marks[2 * i] ?? 0,
    to: (marks[2 * i + 1] ?? 0) + 1,
  }));
}

function literalsIn(source: readonly SourceWord[], tokens: readonly string[]): Found[] {
  const literals = source.flatMap(({ from, to, literal }, word) =>
    literal ? { from, to, word, literal } : [],
  );
  const found = quotationsIn(literals, tokens);
  const isTaken = new Uint8Array(tokens.length);
  for (const { from, to } of found) isTaken.fill(1, from, to);
  // A short reference could match a part of a long one.
  for (const { word, literal } of literals.sort((a, b) => b.to - b.from - (a.to - a.from))) {
    const span = literal.kind === "quotation" ? undefined : findLiteralSpan(literal, tokens, isTaken);
    if (!span) continue;
    isTaken.fill(1, span.from, span.to);
    found.push({ ...span, word, literal });
  }
  return found.sort(byStart);
}

/** The example that a pair makes, and one more for what stands in each of its quotations. */
export function examplesOf(
  { ja, en }: TextPair,
  read: (japanese: string) => readonly SourceWord[],
  isOfficial = false,
): TrainingPair[] {
  const source = read(ja);
  const tokens = tokensOf(en);
  const target: string[] = [];
  const anchors = new Map<number, number>();
  const quoted: TrainingPair[] = [];
  let copied = 0;
  for (const { from, to, word, literal } of literalsIn(source, tokens)) {
    target.push(...tokens.slice(copied, from));
    anchors.set(target.length, word);
    target.push(placeholder(literal.kind));
    copied = to;
    if (literal.kind !== "quotation") continue;
    const inside = tokens.slice(from + 1, to - 1).join(" ");
    quoted.push(...examplesOf({ ja: ja.slice(literal.from + 1, literal.to - 1), en: inside }, read));
  }
  target.push(...tokens.slice(copied));
  return [{ source, target, anchors, isOfficial }, ...quoted].filter(isUsable);
}
