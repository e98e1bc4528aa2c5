import { TERM_SETS, type TermSet } from "../../src/languages/japanese/term-sets.ts";
import type { Trial } from "../../src/models/blend.ts";
import { blend } from "../../src/models/blend.ts";
import type { ModelLibrary } from "../../src/models/library.ts";
import { termPlacesOf } from "../../src/models/terms/term-places.ts";

/** Each reader as weights on the opinions of the network, the forest, the phrases and plain frequency. */
const WEIGHTS = {
  "Most frequent": [0, 0, 0, 1],
  "Back-off n-grams": [0, 0, 1, 0],
  // A touch of the counts breaks the ties between vote shares.
  Forest: [0, 1, 0.01, 0],
  Network: [1, 0, 0, 0],
} as const;

export const READERS = [...(Object.keys(WEIGHTS) as (keyof typeof WEIGHTS)[]), "Both"] as const;

export type ReaderName = (typeof READERS)[number];

export interface SetTrials {
  readonly set: TermSet;
  readonly threshold: number;
  trialsOf(reader: ReaderName): Trial[];
}

/** Has every reader fill in every term of some enacted paragraphs. */
export async function tryTerms(models: ModelLibrary, paragraphs: readonly string[]): Promise<SetTrials[]> {
  const modelOf = await models.terms();
  const readings = await (await models.reader("ja")).read(paragraphs, {
    genre: "statute",
    lacksCommas: false,
  });
  const places = readings.flat().flatMap(({ grid, scores }) => termPlacesOf(grid, scores));
  return TERM_SETS.map((set) => {
    const model = modelOf(set);
    const ofSet = places.filter((place) => place.set === set);
    const opinions = ofSet.map((place) => model.opinions(place));
    const trialsOf = (reader: ReaderName) =>
      ofSet.map(({ written }, i) => ({
        choice: written,
        probabilities: blend(opinions[i] ?? [], reader === "Both" ? model.weights : WEIGHTS[reader]),
      }));
    return { set, threshold: model.threshold, trialsOf };
  });
}
