/**
 * Decision trees, as columns with one entry for each node, each tree depth first. So the branch for values up to a
 * threshold starts at the next node.
 */
export interface TreesFile {
  readonly roots: Int32Array;
  /** The feature that a node asks about, or `LEAF`. */
  readonly features: Int32Array;
  /** A threshold, or in a leaf the tree's answer. */
  readonly values: Float32Array;
  /** How many nodes further on the branch for values above the threshold starts. */
  readonly skips: Int32Array;
}

export const LEAF = -1;

export function packTrees(columns: Readonly<Record<keyof TreesFile, readonly number[]>>): TreesFile {
  return {
    roots: Int32Array.from(columns.roots),
    features: Int32Array.from(columns.features),
    values: Float32Array.from(columns.values),
    skips: Int32Array.from(columns.skips),
  };
}

/** The answer of the tree that starts at `root`, for a row of features. */
export function askTree(
  { features, values, skips }: TreesFile,
  root: number,
  row: readonly number[],
): number {
  let node = root;
  for (let feature = features[node] ?? LEAF; feature !== LEAF; feature = features[node] ?? LEAF)
    node += (row[feature] ?? 0) <= (values[node] ?? 0) ? 1 : (skips[node] ?? 0);
  return values[node] ?? 0;
}

/** Gives the log-odds for a row of features. */
export type BoostedTrees = (row: readonly number[]) => number;

/** Gradient-boosted trees, whose answers add up. */
export function boosted(trees: TreesFile): BoostedTrees {
  const { roots } = trees;
  return (row) => {
    let score = 0;
    for (let i = 0; i < roots.length; i++) score += askTree(trees, roots[i] ?? 0, row);
    return score;
  };
}

/** The share of a random forest's trees that vote for each choice. */
export function countVotes(forest: TreesFile, choices: number, row: readonly number[]): number[] {
  const shares = new Array<number>(choices).fill(0);
  for (const root of forest.roots) {
    const choice = askTree(forest, root, row);
    shares[choice] = (shares[choice] ?? 0) + 1 / forest.roots.length;
  }
  return shares;
}
