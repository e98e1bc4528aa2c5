function startsOf(ngram: readonly string[], words: readonly string[]): number[] {
  return words.flatMap((_, start) => (ngram.every((word, i) => words[start + i] === word) ? start : []));
}

/** Where a word of the draft stands in the reference, told by the least context that is unique in both. */
function placeOf(i: number, draft: readonly string[], reference: readonly string[]): number | undefined {
  for (let width = 0; width < draft.length; width++) {
    let isFound = false;
    for (const before of [width, 0]) {
      const from = i - before;
      if (from < 0 || from + width >= draft.length) continue;
      const ngram = draft.slice(from, from + width + 1);
      const [start, another] = startsOf(ngram, reference);
      if (start === undefined) continue;
      if (another === undefined && startsOf(ngram, draft).length === 1) return start + before;
      isFound = true;
    }
    if (!isFound) break;
  }
  return undefined;
}

/** Isozaki et al.'s score of one sentence, from 0 to 100: mainly the share of word pairs in the right order. */
export function ribes(draft: readonly string[], reference: readonly string[]): number {
  const places = draft.flatMap((_, i) => placeOf(i, draft, reference) ?? []);
  const pairs = (places.length * (places.length - 1)) / 2;
  const ascending = places.flatMap((place, i) => places.slice(i + 1).filter((later) => later > place)).length;
  const order = pairs > 0 ? ascending / pairs : Number(places.length === reference.length);
  if (order === 0) return 0;
  const precision = places.length / draft.length;
  const brevity = Math.min(1, Math.exp(1 - reference.length / draft.length));
  return 100 * order * precision ** 0.25 * brevity ** 0.1;
}
