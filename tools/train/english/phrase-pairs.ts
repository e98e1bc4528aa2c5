import { negates } from "../../../src/english/effect/negation.ts";
import { LONGEST_SOURCE_PHRASE } from "../../../src/english/statistical/options.ts";
import type { Range } from "../../../src/text/range.ts";
import { faithfulness } from "./faithfulness.ts";
import { type AlignedExample, partnersOf } from "./links.ts";
import { isGrammarWord } from "./tokens.ts";

const LONGEST_TARGET_PHRASE = 9;

/** How many unlinked words a phrase may take in at either end. */
const SLACK = 2;

/** Words of an example that translate each other, with no link leading out. */
export interface PhrasePair {
  readonly source: Range;
  readonly target: Range;
  /** Indexes into `ORIENTATIONS`. */
  readonly entering: number;
  readonly leaving: number;
}

/** The range itself, and the same with unlinked words taken in at either end. */
function widenings({ from, to }: Range, partners: readonly number[][], longest: number): Range[] {
  const isFree = (i: number) => partners[i]?.length === 0;
  const ranges: Range[] = [];
  for (let start = from; start === from || (from - start <= SLACK && isFree(start)); start--) {
    for (let end = to; end === to || (end - to <= SLACK && isFree(end - 1)); end++) {
      if (end - start <= longest) ranges.push({ from: start, to: end });
    }
  }
  return ranges;
}

/** The first linked word from `start` on, in steps of `step`, or the index just outside the sentence. */
function nextLinked(partners: readonly number[][], start: number, step: 1 | -1): number {
  let i = start;
  while (partners[i]?.length === 0) i += step;
  return i;
}

/** All phrase pairs of an example that agree with its links, as in Koehn et al. */
export function phrasePairsOf(example: AlignedExample): PhrasePair[] {
  const { ofSource, ofTarget } = partnersOf(example);
  const isFaithful = faithfulness(example);
  const touch = (i: number, j: number) => ofSource[i]?.includes(j) ?? (i < 0 ? j < 0 : j === ofTarget.length);
  const pairs: PhrasePair[] = [];

  for (let from = 0; from < ofSource.length; from++) {
    const { isGrammar, form = "" } = example.source[from] ?? {};
    const nothing = { from: 0, to: 0 };
    if (ofSource[from]?.length === 0) {
      const source = { from, to: from + 1 };
      if (isGrammar && !negates(form)) pairs.push({ source, target: nothing, entering: 0, leaving: 0 });
      continue;
    }
    let [first, last] = [Infinity, -Infinity];
    for (let to = from + 1; to <= Math.min(ofSource.length, from + LONGEST_SOURCE_PHRASE); to++) {
      const partners = ofSource[to - 1] ?? [];
      if (partners.length === 0) continue;
      [first, last] = [Math.min(first, ...partners), Math.max(last, ...partners)];
      if (last - first >= LONGEST_TARGET_PHRASE) break;
      if (ofTarget.slice(first, last + 1).some((words) => words.some((i) => i < from || i >= to))) continue;

      const [left, right] = [nextLinked(ofSource, from - 1, -1), nextLinked(ofSource, to, 1)];
      const [before, after] = [nextLinked(ofTarget, first - 1, -1), nextLinked(ofTarget, last + 1, 1)];
      const entering = touch(left, before) ? 0 : touch(right, before) ? 1 : 2;
      const leaving = touch(right, after) ? 0 : touch(left, after) ? 1 : 2;
      for (const source of widenings({ from, to }, ofSource, LONGEST_SOURCE_PHRASE)) {
        for (const target of widenings({ from: first, to: last + 1 }, ofTarget, LONGEST_TARGET_PHRASE)) {
          if (isFaithful(source, target)) pairs.push({ source, target, entering, leaving });
        }
      }
    }
  }
  return pairs;
}

/** Single links, as a last resort for those `forms` that only ever shared their English with other words. */
export function loosePairsOf(example: AlignedExample, forms: ReadonlySet<string>): PhrasePair[] {
  const pairs = example.links
    .filter(([i, j]) => forms.has(example.source[i]?.form ?? "") && !isGrammarWord(example.target[j] ?? ""))
    .map(([i, j]) => ({
      source: { from: i, to: i + 1 },
      target: { from: j, to: j + 1 },
      entering: 0,
      leaving: 0,
    }));
  if (pairs.length === 0) return pairs;
  const isFaithful = faithfulness(example);
  return pairs.filter(({ source, target }) => isFaithful(source, target));
}
