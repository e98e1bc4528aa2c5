/** A stretch of text in UTF-16 offsets, `to` exclusive. */
export interface Range {
  readonly from: number;
  readonly to: number;
}

export function shift<T extends Range>(range: T, distance: number): T {
  return { ...range, from: range.from + distance, to: range.to + distance };
}

/** True if the ranges share at least one character. */
export function overlaps(a: Range, b: Range): boolean {
  return a.from < b.to && b.from < a.to;
}

/** Sorts ranges by where they start. Those that start together keep their order. */
export const byStart = (a: Pick<Range, "from">, b: Pick<Range, "from">) => a.from - b.from;

/** As `byStart`, with the shorter first of two that start together. */
export const byPosition = (a: Range, b: Range) => a.from - b.from || a.to - b.to;

/** As `byStart`, with the longer first of two that start together. */
export const byStartLongestFirst = (a: Range, b: Range) => a.from - b.from || b.to - a.to;

export function rangeOfMatch(match: RegExpExecArray): Range {
  return { from: match.index, to: match.index + match[0].length };
}

/** True if a sticky pattern matches at a position. */
export function matchesAt(pattern: RegExp, text: string, at: number): boolean {
  pattern.lastIndex = at;
  return pattern.test(text);
}

/** How many `items` pass a test that holds for the first few and for none after, by binary search. */
export function countWhile<T>(items: readonly T[], holds: (item: T) => boolean): number {
  let low = 0;
  let high = items.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (holds(items[middle] as T)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The index of the last of the ordered `ranges` that starts at or before `position`, or -1. */
export function indexAt(ranges: readonly Pick<Range, "from">[], position: number): number {
  // Not by `countWhile`: this runs several times for every word, and its callback would cost more than the search.
  let low = 0;
  let high = ranges.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((ranges[middle] as Range).from <= position) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

/** The range at `indexAt`. Reading an array at -1 is slow enough to show. */
export function lastFrom<T extends Pick<Range, "from">>(
  ranges: readonly T[],
  position: number,
): T | undefined {
  const index = indexAt(ranges, position);
  return index < 0 ? undefined : ranges[index];
}

/** The one of the ordered, disjoint `ranges` that holds the character at `position`. */
export function rangeAt<T extends Range>(ranges: readonly T[], position: number): T | undefined {
  const range = lastFrom(ranges, position);
  return range && position < range.to ? range : undefined;
}

/** True if one of the ordered, disjoint `ranges` shares a character with `range`. */
export function reachesInto(ranges: readonly Range[], { from, to }: Range): boolean {
  return (lastFrom(ranges, to - 1)?.to ?? -1) > from;
}

/** True if `range` lies within one of the ordered, disjoint `ranges`. An empty one may lie at its edge. */
export function liesWithin(ranges: readonly Range[], { from, to }: Range): boolean {
  return (lastFrom(ranges, from)?.to ?? -1) >= to;
}
