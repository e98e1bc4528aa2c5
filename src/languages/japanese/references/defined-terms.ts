import { type Range, rangeOfMatch } from "../../../text/range.ts";
import { cachedByIdentity } from "../cached.ts";
import type { Line } from "../provisions/line.ts";

/** A term that a line defines. Its range is the term, in the folded text. */
export interface DefinedTerm extends Range {
  readonly term: string;
  /** （以下「法」という。）, as against 「…」とは or an item in a list of meanings. */
  readonly isShortName: boolean;
  /** The words that limit where it holds, as in 以下この条及び第五条において. */
  readonly limit: Range | undefined;
}

const TERM = "「([^「」]{1,60})」";

/** Quoted definitions, which a read-as clause puts into another law, are skipped whole. */
const NAMED = new RegExp(
  `${TERM}(?:(と ?(?:い ?う|総称する|略称する|称する)(?=[。)]))|とは)|「(?:[^「」]|「[^「」]{0,200}」){0,2000}」`,
  "g",
);

/** 一　船長　渡船を指揮する者をいう。 */
const LISTED = /^\s*\S{1,8} +([^ 。「」(]{1,30})(?:\([^ ]*\))? (?=.*をいう)/d;

const LONGEST_LIMIT = 400;

function limitBefore(text: string, at: number): Range | undefined {
  const start = Math.max(0, at - LONGEST_LIMIT);
  const clause = /[^。(「」]*$/.exec(text.slice(start, at))?.[0] ?? "";
  const isLimited =
    /(?:[編章節款目条項号表ア-ン)\d]|まで|附則|[付附]録|様式|[条号]の.{1,4})(?:において|で|中)|を除き/.test(
      clause,
    );
  return isLimited ? { from: at - clause.length, to: at } : undefined;
}

export const termsDefinedIn = cachedByIdentity(({ text, labels }: Line): readonly DefinedTerm[] => {
  const terms = [...text.matchAll(NAMED)].flatMap((match): DefinedTerm[] => {
    const [, written, naming] = match;
    if (written === undefined) return [];
    const { from } = rangeOfMatch(match);
    const range = { from: from + 1, to: from + 1 + written.length };
    const term = written.replaceAll(" ", "");
    return term
      ? [{ ...range, term, isShortName: naming !== undefined, limit: limitBefore(text, from) }]
      : [];
  });
  const listed = labels[0]?.level === "item" ? LISTED.exec(text.slice(0, 2000)) : null;
  const [from, to] = listed?.indices?.[1] ?? [];
  if (from === undefined || to === undefined) return terms;
  return [{ from, to, term: text.slice(from, to), isShortName: false, limit: undefined }, ...terms];
});
