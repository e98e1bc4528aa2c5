import type { Range } from "../../text/range.ts";
import type { Template } from "./template.ts";

/** A pattern for a whole clause, and its English, in which a digit stands for that group's translation. */
type Formula = readonly [pattern: RegExp, english: string];

/** The set forms of an inner expression, most specific first. */
const FORMULAS: readonly Formula[] = [
  [/^(?:以下、?)?(「.+」)と(?:いう|称する|略称する)$/ds, "hereinafter referred to as 1"],
  [/^(?:以下)?単に(「.+」)という$/ds, "hereinafter simply referred to as 1"],
  [/^(?:以下、?)?(?:これらを)?(「.+」)と総称する$/ds, "hereinafter collectively referred to as 1"],
  [/^以下、?([^「]+)において、?(?:単に)?(「.+」)という$/ds, "hereinafter referred to as 2 in 1"],
  [/^([^「]+)において、?(?:単に)?(「.+」)という$/ds, "referred to as 2 in 1"],
  [/^以下同じ$/d, "the same applies hereinafter"],
  [/^(?:以下、?)?(.+)において同じ$/ds, "the same applies in 1"],
  [/^(.+)において準用する場合を含む$/ds, "including as applied mutatis mutandis pursuant to 1"],
  [/^(.+)を含む$/ds, "including 1"],
  [/^(.+)を(?:除く|含まない)$/ds, "excluding 1"],
  [/^(.+)に限る$/ds, "limited to 1"],
  [/^(.+)をいう$/ds, "meaning 1"],
];

/** The template for one folded clause of an inner expression, without its 。, if it has a set form. */
export function formulaOf(clause: string): Template | undefined {
  for (const [pattern, english] of FORMULAS) {
    const groups = pattern.exec(clause)?.indices;
    if (!groups) continue;
    const rangeOf = (digit: string): Range => {
      const [from = 0, to = 0] = groups[Number(digit)] ?? [];
      return { from, to };
    };
    return english.split(/(\d)/).map((part, i) => (i % 2 === 1 ? rangeOf(part) : part));
  }
  return undefined;
}
