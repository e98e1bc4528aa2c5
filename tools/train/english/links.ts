import type { TrainingPair } from "./examples.ts";

/** The indexes of two words that translate each other. */
export type WordLink = readonly [source: number, target: number];

export interface AlignedExample extends TrainingPair {
  /** In the order of the target. */
  readonly links: readonly WordLink[];
}

/** For each word of one side, the words of the other that it is linked to. */
export function partnersOf({ source, target, links }: AlignedExample) {
  const ofSource = source.map((): number[] => []);
  const ofTarget = target.map((): number[] => []);
  for (const [i, j] of links) {
    ofSource[i]?.push(j);
    ofTarget[j]?.push(i);
  }
  return { ofSource, ofTarget };
}
