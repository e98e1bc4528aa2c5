import { diffArrays } from "diff";

/** The old items from `start` to `end`, and the new ones from `newStart` to `newEnd` that stand in their place. */
export interface Stretch {
  readonly start: number;
  readonly end: number;
  readonly newStart: number;
  readonly newEnd: number;
  readonly isSame: boolean;
}

/**
 * Two lists as stretches that are in turn the same and different. The time grows with the square of the number of
 * differences, so past `mostDifferences` it gives up and returns undefined.
 */
export function diffStretches(
  olds: readonly string[],
  news: readonly string[],
  mostDifferences: number,
): Stretch[] | undefined {
  const parts = diffArrays([...olds], [...news], { maxEditLength: mostDifferences });
  const stretches: Stretch[] = [];
  let [end, newEnd] = [0, 0];
  for (const { added, removed, count } of parts ?? []) {
    const isSame = !added && !removed;
    const open = !isSame && stretches.at(-1)?.isSame === false ? stretches.pop() : undefined;
    const { start = end, newStart = newEnd } = open ?? {};
    if (!added) end += count;
    if (!removed) newEnd += count;
    stretches.push({ start, end, newStart, newEnd, isSame });
  }
  return parts && stretches;
}

/** One thing in two versions. It lacks `before` if it is new, and `after` if it was taken out. */
export interface Match<T> {
  readonly before?: T | undefined;
  readonly after?: T | undefined;
}

export type Matcher<T> = (olds: readonly T[], news: readonly T[]) => Match<T>[];

export const unmatched = <T>(olds: readonly T[], news: readonly T[]): Match<T>[] => [
  ...olds.map((before) => ({ before })),
  ...news.map((after) => ({ after })),
];

/** Pairs the items in order. */
export const zip = <T>(olds: readonly T[], news: readonly T[]): Match<T>[] =>
  Array.from({ length: Math.max(olds.length, news.length) }, (_, i) => ({ before: olds[i], after: news[i] }));

const MOST_DIFFERENCES = 3_000;

/** Pairs the items that have the same key, in order, and leaves each stretch between them to `matchRest`. */
export function matchByKey<T>(
  olds: readonly T[],
  news: readonly T[],
  keyOf: (item: T) => string,
  matchRest: Matcher<T> = unmatched,
): Match<T>[] {
  if (olds.length === 0 || news.length === 0) return unmatched(olds, news);
  const [oldKeys, newKeys] = [olds.map(keyOf), news.map(keyOf)];
  // A key that only one side has cannot be matched, and would only slow the diff down.
  const shared = (keys: string[], others: Set<string>) =>
    keys.flatMap((key, i) => (others.has(key) ? [{ key, i }] : []));
  const [a, b] = [shared(oldKeys, new Set(newKeys)), shared(newKeys, new Set(oldKeys))];
  const stretches =
    diffStretches(
      a.map(({ key }) => key),
      b.map(({ key }) => key),
      MOST_DIFFERENCES,
    ) ?? [];
  const matches: Match<T>[][] = [];
  let [oldNext, newNext] = [0, 0];
  for (const { start, end, newStart } of stretches.filter(({ isSame }) => isSame)) {
    for (const [k, { i }] of a.slice(start, end).entries()) {
      const j = b[newStart + k]?.i ?? 0;
      if (oldNext < i || newNext < j) matches.push(matchRest(olds.slice(oldNext, i), news.slice(newNext, j)));
      matches.push([{ before: olds[i], after: news[j] }]);
      [oldNext, newNext] = [i + 1, j + 1];
    }
  }
  return [...matches, matchRest(olds.slice(oldNext), news.slice(newNext))].flat();
}
