import { RandomForestClassifier } from "ml-random-forest";
import { bestChoice } from "./blend.ts";
import { sample } from "./random.ts";
import { LEAF, packTrees, type TreesFile } from "./trees.ts";

export interface TrainingRow {
  readonly features: readonly number[];
  readonly choice: number;
}

/** A leaf holds the share of each choice, as a matrix of one row. */
type TreeNode =
  | { readonly distribution: readonly [readonly number[]] }
  | {
      readonly splitColumn: number;
      readonly splitValue: number;
      readonly left: TreeNode;
      readonly right: TreeNode;
    };

/** A tree with the columns that it reads, in ml-random-forest's own stored form. */
export interface GrownTree {
  readonly columns: readonly number[];
  readonly root: TreeNode;
}

/** The library trains in quadratic time, so each tree grows on its own small sample. */
const ROWS_PER_TREE = 600;
const COLUMN_SHARE = 0.6;
const NODE_KEYS = ["left", "right", "splitColumn", "splitValue", "distribution"];

/** The library asks "below" where `askTree` asks "up to". Features are far coarser than this. */
const JUST_BELOW = 1e-3;

export function growTree(rows: readonly TrainingRow[], seed: number): GrownTree {
  // Leaving rows out makes the trees differ even when there are few.
  const drawn = sample(rows, Math.min(ROWS_PER_TREE, Math.ceil(rows.length * 0.7)), seed);
  const forest = new RandomForestClassifier({
    seed,
    nEstimators: 1,
    maxFeatures: COLUMN_SHARE,
    replacement: false,
    useSampleBagging: false,
    noOOB: true,
    treeOptions: { gainThreshold: 0.001, maxDepth: 8, minNumSamples: 8 },
  });
  forest.train(
    drawn.map(({ features }) => [...features]),
    drawn.map(({ choice }) => choice),
  );
  const { indexes, estimators } = forest.toJSON().baseModel;
  return { columns: indexes[0] ?? [], root: JSON.parse(JSON.stringify(estimators[0]?.root, NODE_KEYS)) };
}

/** The trees as `countVotes` walks them. The library's own `predictProbability` miscounts. */
export function packForest(trees: readonly GrownTree[]): TreesFile {
  const [features, values, skips]: [number[], number[], number[]] = [[], [], []];
  function add(node: TreeNode, columns: readonly number[]): number {
    const at = skips.push(0) - 1;
    features.push("left" in node ? (columns[node.splitColumn] ?? 0) : LEAF);
    values.push("left" in node ? node.splitValue - JUST_BELOW : bestChoice(node.distribution[0]));
    if ("left" in node) {
      add(node.left, columns);
      skips[at] = add(node.right, columns) - at;
    }
    return at;
  }
  return packTrees({ roots: trees.map(({ root, columns }) => add(root, columns)), features, values, skips });
}
