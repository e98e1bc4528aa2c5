import { positionIndependentErrorRate } from "./tokens.ts";

/** Where one side has a bracket more, a match must share this much to be believed. */
const WORST_DOUBTFUL_MATCH = 0.8;

/** Of equally good matches, the one that keeps the order wins. */
const DISORDER = 0.001;

/**
 * Pairs inner expressions with the English ones that their rough translations are most like, best match
 * first, as Okada et al. do. Each is given as lower-cased words. Gives indexes, in the order of `drafts`.
 */
export function matchByErrorRate(
  drafts: readonly (readonly string[])[],
  references: readonly (readonly string[])[],
): [draft: number, reference: number][] {
  const candidates = drafts
    .flatMap((draft, i) =>
      references.map((reference, j) => ({ i, j, rate: positionIndependentErrorRate(draft, reference) })),
    )
    .filter(({ rate }) => drafts.length === references.length || rate <= WORST_DOUBTFUL_MATCH)
    .sort((a, b) => a.rate - b.rate + DISORDER * (Math.abs(a.i - a.j) - Math.abs(b.i - b.j)));
  const matches: [number, number][] = [];
  for (const { i, j } of candidates) {
    if (matches.every(([draft, reference]) => draft !== i && reference !== j)) matches.push([i, j]);
  }
  return matches.sort(([a], [b]) => a - b);
}
