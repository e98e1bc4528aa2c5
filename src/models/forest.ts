import { RandomForestClassifier } from "ml-random-forest";
import { sample } from "./random.ts";

export interface Row {
  readonly features: readonly number[];
  readonly choice: number;
}

/** A tree with the columns that it reads, in ml-random-forest's own stored form. */
export interface Tree {
  readonly columns: readonly number[];
  readonly root: unknown;
}

/** The library trains in quadratic time, so each tree grows on its own small sample. */
const ROWS_PER_TREE = 600;
const COLUMN_SHARE = 0.6;
const NODE_KEYS = ["left", "right", "splitColumn", "splitValue", "distribution"];

export function growTree(rows: readonly Row[], seed: number): Tree {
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

/** For each row, the share of trees that vote for each choice. */
export type Forest = (rows: readonly (readonly number[])[]) => number[][];

export function forestOf(trees: readonly Tree[], choices: number): Forest {
  // The library's type also asks for training options, which predicting never reads.
  const forest = RandomForestClassifier.load({
    name: "RFClassifier",
    baseModel: {
      isClassifier: true,
      nEstimators: trees.length,
      indexes: trees.map(({ columns }) => [...columns]),
      estimators: trees.map(({ root }) => ({ name: "DTClassifier", options: { kind: "classifier" }, root })),
    },
  } as ReturnType<RandomForestClassifier["toJSON"]>);
  return (rows) => {
    if (rows.length === 0) return [];
    // The library's own `predictProbability` miscounts.
    const votes = forest.predictionValues(rows.map((row) => [...row]));
    return rows.map((_, row) => {
      const shares = new Array<number>(choices).fill(0);
      for (const choice of votes.getRow(row)) shares[choice] = (shares[choice] ?? 0) + 1 / trees.length;
      return shares;
    });
  };
}
