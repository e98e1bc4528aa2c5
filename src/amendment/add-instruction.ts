import { compareOrdinals, type Law } from "../law/index.ts";
import type { Edit } from "../text/edit.ts";
import { unspaced } from "../text/folded.ts";
import { overlaps, type Range } from "../text/range.ts";
import type { Effect } from "./carry-out.ts";
import { type Operation, placesOf, takesLines } from "./operation.ts";
import { covers, type Place } from "./place.ts";
import { printOperations } from "./print.ts";
import type { Target } from "./targets.ts";

/** True if an operation is one that a change of words at `place` must come before. */
function comesLater(operation: Operation, place: Place): boolean {
  const article: Place = { body: place.body, path: place.path.slice(0, 1) };
  return placesOf(operation).some((other) => {
    if (!covers(article, other) && !covers(other, article)) return false;
    const [own, theirs] = [place.path[1], other.path[1]];
    const isEarlierPart =
      other.portion === "caption" || (own && theirs && compareOrdinals(theirs.number, own.number) < 0);
    return !isEarlierPart || (operation.kind !== "reword" && other.portion !== "caption");
  });
}

/** Neighbouring changes of wording in one place are named once: 「甲」を「乙」に、「丙」を「丁」に改め. */
function withJoinedWords(operations: readonly Operation[]): Operation[] {
  const joined: Operation[] = [];
  for (const next of operations) {
    const last = joined.at(-1);
    const [a, b] = [last ? placesOf(last) : [], placesOf(next)];
    const isAlike = a.length + b.length === 2 && a[0] && b[0] && covers(a[0], b[0]) && covers(b[0], a[0]);
    if (last?.kind === "reword" && next.kind === "reword" && isAlike)
      joined.splice(-1, 1, { ...last, substitutions: [...last.substitutions, ...next.substitutions] });
    else joined.push(next);
  }
  return joined;
}

/** An instruction's sentence, without the new text that follows it. */
const printSentence = (operations: readonly Operation[], { scheme }: Law) =>
  printOperations(
    operations.map((one) => (takesLines(one) ? { ...one, lines: [] } : one)),
    scheme,
  ).map((line) => line.trim());

/**
 * The edit of a bill that adds changes of wording in their turn. The changes
 * lie in one `article` of the law, and name it by its old number. They join the sentence that changes that article,
 * if there is one and it is worded as we would word it. Undefined if the bill quotes a citation there itself.
 */
export function addInTurn(
  bill: Law,
  { law, effects }: Target,
  article: Range,
  added: readonly Operation[],
): Edit | undefined {
  const [place] = added.flatMap(placesOf);
  const all = effects.map(({ instruction }) => instruction);
  const touches = ({ touched }: Effect) =>
    touched.some((range) => range.from < range.to && overlaps(range, article));
  const own = effects.find(touches)?.instruction;
  // Provisions that make room move from the last backwards, so the turn comes after the last change to an earlier one.
  const previous = effects.findLast(({ touched }) =>
    touched.some(({ from }) => from < article.from),
  )?.instruction;
  const next = own ?? all[previous ? all.indexOf(previous) + 1 : 0];
  const model = next ?? previous;
  const quotesCitation = (operation: Operation) =>
    operation.kind === "reword" &&
    operation.substitutions.some(({ words }) => /[第前次同].*[条項号]|別表|様式/.test(words));
  const mayCollide = effects.some(
    (effect) => touches(effect) && effect.instruction.operations.some(quotesCitation),
  );
  if (!place || !model || mayCollide) return undefined;
  const indent = /^\s*/.exec(bill.lineAt(model.from).text)?.[0] ?? "";
  const typed = bill.text.slice(model.from, model.to);
  if (own && unspaced(printSentence(own.operations, law).join("")) === unspaced(typed)) {
    const turn = own.operations.findIndex((operation) => comesLater(operation, place));
    const operations = withJoinedWords(own.operations.toSpliced(turn < 0 ? Infinity : turn, 0, ...added));
    return { from: own.from, to: own.to, insert: printSentence(operations, law).join(`\n${indent}`) };
  }
  const sentence = printSentence(added, law).join(`\n${indent}`);
  const at = next ? next.from : model.end;
  return { from: at, to: at, insert: next ? `${sentence}\n${indent}` : `\n${indent}${sentence}` };
}
