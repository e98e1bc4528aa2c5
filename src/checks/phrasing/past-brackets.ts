// A law puts long brackets, with stops of their own, between the words that must agree.
import { parseBrackets } from "../../text/brackets.ts";
import type { FoldedRange } from "../../text/folded.ts";
import { RewrittenText } from "../../text/rewritten-text.ts";
import { type FoldedWords, type PhrasingSlip, preferring, type SlipFinder } from "./slip.ts";

/** What a finder sees in a line once its brackets are taken out, placed in the whole line. */
function withoutBrackets(find: SlipFinder, { folded }: FoldedWords): PhrasingSlip[] {
  const all = folded.includes("(") ? parseBrackets(folded).brackets : [];
  // Only its number shows that …について is the title of a notice, and so a noun.
  const brackets = all.filter(({ from }) => !folded.endsWith("について", from));
  if (brackets.length === 0) return [];
  const outer = new RewrittenText(
    folded,
    brackets.map(({ from, to }) => ({ from, to, insert: "" })),
  );
  return find({ folded: outer.text }).flatMap((slip) => {
    const { from, to } = outer.origin({ from: slip.start, to: slip.end });
    // A fix beside a bracket may belong on either side of it.
    if (to - from !== slip.end - slip.start || folded[to] === "(") return [];
    const moved = <One extends FoldedRange>(one: One): One => ({
      ...one,
      start: one.start + from - slip.start,
      end: one.end + from - slip.start,
    });
    return [{ ...moved(slip), edits: slip.edits.map(moved) }];
  });
}

/** Makes a finder read a line both with its brackets and without them. */
export const pastBrackets =
  (find: SlipFinder): SlipFinder =>
  (words) =>
    preferring(find(words), withoutBrackets(find, words));
