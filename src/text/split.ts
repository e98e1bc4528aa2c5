import type { Bracket } from "./brackets.ts";
import { applyEdits } from "./edit.ts";
import type { Range } from "./range.ts";
import { RewrittenText } from "./rewritten-text.ts";

/** A stretch of a paragraph, split as in Okada et al. Its range is in offsets of the paragraph. */
export interface Split extends Range {
  /** The text with its inner expressions and their brackets taken out. */
  readonly outer: string;
  readonly inner: readonly InnerExpression[];
}

/** What stood between two brackets, split in its turn. Its range leaves the brackets out. */
export interface InnerExpression extends Split {
  /** The offset in its parent's `outer` at which it stood. */
  readonly at: number;
  readonly open: string;
  readonly close: string;
}

/** Splits a range of a paragraph, given the outermost brackets that lie in that range. */
export function split(paragraph: string, { from, to }: Range, brackets: readonly Bracket[]): Split {
  let outer = "";
  let copied = from;
  const inner = brackets.map((bracket) => {
    outer += paragraph.slice(copied, bracket.from);
    copied = bracket.to;
    return {
      ...split(paragraph, { from: bracket.from + 1, to: bracket.to - 1 }, bracket.children),
      at: outer.length,
      open: paragraph.charAt(bracket.from),
      close: paragraph.charAt(bracket.to - 1),
    };
  });
  return { from, to, outer: outer + paragraph.slice(copied, to), inner };
}

/** The outer text with `mark(expression)` standing where each inner expression was. */
export function fillOuter({ outer, inner }: Split, mark: (expression: InnerExpression) => string): string {
  return applyEdits(
    outer,
    inner.map((expression) => ({ from: expression.at, to: expression.at, insert: mark(expression) })),
  );
}

/** Stands where an inner expression was taken out. */
export const BRACKET_MARK = "\uFFFC";

/** The outer text of a split of the paragraph, with a `BRACKET_MARK` for each inner expression and its brackets. */
export function outerView(paragraph: string, { from, to, inner }: Split): RewrittenText {
  return new RewrittenText(paragraph, [
    { from: 0, to: from, insert: "" },
    ...inner.map((expression) => ({
      from: expression.from - 1,
      to: expression.to + 1,
      insert: BRACKET_MARK,
    })),
    { from: to, to: paragraph.length, insert: "" },
  ]);
}

/** The text that was split. */
export function rejoin(text: Split): string {
  return fillOuter(text, (expression) => expression.open + rejoin(expression) + expression.close);
}
