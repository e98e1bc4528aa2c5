import { isNegative, negates } from "../../../src/english/effect/negation.ts";
import { KANJI_NUMERALS } from "../../../src/text/numerals.ts";
import type { Range } from "../../../src/text/range.ts";
import type { TrainingPair } from "./examples.ts";

/** Gives a function that counts the items of a range that pass a test. */
function counter<T>(items: readonly T[], test: (item: T, i: number) => boolean): (range: Range) => number {
  const before = [0];
  items.forEach((item, i) => {
    before.push((before[i] ?? 0) + Number(test(item, i)));
  });
  return ({ from, to }) => (before[to] ?? 0) - (before[from] ?? 0);
}

/** Words whose English may well hold a "not": 以下 is "not more than". */
const MAY_NEGATE = /[不非無未否]|^(?:以[上下内外]|限[るり]|除く|欠く|かかわらず|問う|なく|やむを得ない)/;
const NUMERAL = new RegExp(`[${KANJI_NUMERALS}万]`);

/** Tells the pairs that would neither drop nor invent a literal, a number, a bracket or a negation. */
export function faithfulness(example: TrainingPair): (source: Range, target: Range) => boolean {
  const { source, target, anchors } = example;
  const anchored = new Set(anchors.values());
  const unmatched = counter(source, ({ literal }, i) => !!literal && !anchored.has(i));
  const numerals = counter(source, ({ form }) => NUMERAL.test(form));
  const negations = counter(source, ({ form }) => negates(form));
  const nearNegations = counter(source, ({ form }) => MAY_NEGATE.test(form));
  const figures = counter(target, (token) => /\d|^\(.+\)/.test(token));
  const negatives = counter(target, isNegative);
  const denials = counter(target, (token) => /^(?:not?|never|cannot)$/i.test(token));
  const noise = counter(target, (token) => /["[\]…]|[^\p{sc=Latin}\p{sc=Common}]/u.test(token));
  const brackets = ["(", ")"].map(
    (mark) =>
      [counter(source, ({ form }) => form === mark), counter(target, (token) => token === mark)] as const,
  );
  return (from, to) =>
    unmatched(from) + noise(to) === 0 &&
    figures(to) <= numerals(from) &&
    negatives(to) >= Math.min(1, negations(from)) &&
    denials(to) <= negations(from) + nearNegations(from) &&
    brackets.every(([inSource, inTarget]) => inSource(from) === inTarget(to));
}
