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

/** The subject of a closing formula: a phrase with no topic of its own, though it may have a condition. */
const MATTER = "((?:[^は]|(?<=[てに]|とき|場合)は)+?)(?:を|(?<![てに]|とき|場合)は、?|については、?)";
const closing = (predicate: string) => new RegExp(`^${MATTER}(?:${predicate})(?:ものとする)?$`, "ds");

const LONGEST_DENIAL = 50;

/** Sentences that close on a denial, which the model would make a bare noun: "prohibition of smoking". */
const DENIALS: readonly Formula[] = [
  [closing("不要(?:とする|である)"), "1 is not required"],
  [closing("不可(?:とする|である)"), "1 is not permitted"],
  [closing("対象外(?:とする|である)"), "1 is excluded"],
  [closing("(?:これを)?(?:禁止と?する|禁[ずじ]る)"), "1 is prohibited"],
  [closing("(?:これを)?妨げない"), "1 is not precluded"],
];

/** The template for one folded clause of an inner expression, without its 。, if it has a set form. */
export const clauseTemplate = (clause: string) => templateFor(clause, FORMULAS) ?? denialTemplate(clause);

/** The template for a sentence of denial. A long one gets none, since a template would run its clauses together. */
export const denialTemplate = (body: string) =>
  body.length > LONGEST_DENIAL ? undefined : templateFor(body, DENIALS);

function templateFor(clause: string, formulas: readonly Formula[]): Template | undefined {
  for (const [pattern, english] of formulas) {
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
