import type { Opinions } from "../blend.ts";
import { type PackedCounts, unpackCounts } from "../counts.ts";
import { type Forest, forestOf, type Tree } from "../forest.ts";
import { type Tables, type Tally, tally } from "./contexts.ts";
import type { Surroundings } from "./surroundings.ts";

/** The counts and forest of one term set, as stored. */
export interface StoredChooser {
  readonly choices: number;
  readonly window: number;
  readonly phrases: PackedCounts;
  readonly bags: PackedCounts;
  readonly trees: readonly Tree[];
}

/** Keeps a choice that no tree voted for from counting as impossible. */
const VOTE_FLOOR = 0.03;

/** The forest's votes, the phrases' counts and plain frequency, in that order. */
export function opinionsOf(tallies: readonly Tally[], forest: Forest): Opinions[] {
  const votes = forest(tallies.map(({ features }) => features));
  return tallies.map(({ byPhrases, byFrequency }, i) => [
    (votes[i] ?? []).map((share) => Math.log(share + VOTE_FLOOR)),
    byPhrases,
    byFrequency,
  ]);
}

/** The first reader of a term set: the method of Yamakoshi et al., on counted features. */
export class Chooser {
  readonly tables: Tables;
  readonly #forest: Forest;

  constructor({ choices, window, phrases, bags, trees }: StoredChooser) {
    this.tables = { choices, window, phrases: unpackCounts(phrases), bags: unpackCounts(bags) };
    this.#forest = forestOf(trees, choices);
  }

  judge(places: readonly Surroundings[]): Opinions[] {
    return opinionsOf(
      places.map((place) => tally(place, this.tables)),
      this.#forest,
    );
  }
}
