import type { Opinions } from "../blend.ts";
import { type PackedCounts, readCounts } from "../counts.ts";
import { countVotes, type TreesFile } from "../trees.ts";
import { type Tally, type TermTables, tally } from "./contexts.ts";
import type { Surroundings } from "./surroundings.ts";

/** The counts and forest of one term set, as stored. */
export interface StoredChooser {
  readonly choices: number;
  readonly window: number;
  readonly phrases: PackedCounts;
  readonly bags: PackedCounts;
  readonly forest: TreesFile;
}

/** Keeps a choice that no tree voted for from counting as impossible. */
const VOTE_FLOOR = 0.03;

/** The forest's votes, the phrases' counts and plain frequency, in that order. */
export function opinionsOf({ features, byPhrases, byFrequency }: Tally, forest: TreesFile): Opinions {
  const votes = countVotes(forest, byPhrases.length, features);
  return [votes.map((share) => Math.log(share + VOTE_FLOOR)), byPhrases, byFrequency];
}

/** The first reader of a term set: the method of Yamakoshi et al., on counted features. */
export class Chooser {
  readonly tables: TermTables;
  readonly #forest: TreesFile;

  constructor({ choices, window, phrases, bags, forest }: StoredChooser) {
    this.tables = { choices, window, phrases: readCounts(phrases), bags: readCounts(bags) };
    this.#forest = forest;
  }

  judge(place: Surroundings): Opinions {
    return opinionsOf(tally(place, this.tables), this.#forest);
  }
}
