import { englishOrder } from "../../../src/english/statistical/preorder.ts";
import { progress } from "../progress.ts";
import { Aligner } from "./aligner.ts";
import type { TrainingPair } from "./examples.ts";
import { fitOrder } from "./fit-order.ts";
import type { AlignedExample, WordLink } from "./links.ts";
import type { TrainingPairs } from "./prepare.ts";

export interface Alignment {
  /** The weights that put Japanese words in English order. */
  readonly order: Int8Array;
  /** Their sources are in that order. */
  readonly training: readonly AlignedExample[];
  readonly tuning: readonly AlignedExample[];
}

const ROUNDS_WITHOUT_ORDER = 4;
const ROUNDS_PER_ORDER = 2;

/** The first order only has to improve the links, so it gets less time. */
const EPOCHS_PER_ORDER = [1, 3];

function reordered(
  example: TrainingPair,
  links: readonly WordLink[],
  order: readonly number[],
): AlignedExample {
  return {
    ...example,
    source: order.flatMap((i) => example.source[i] ?? []),
    anchors: new Map([...example.anchors].map(([j, i]) => [j, order.indexOf(i)])),
    links: links.map(([i, j]) => [order.indexOf(i), j]),
  };
}

/** Links teach the order, and words in English order are easier to link, so the two are learnt in turn. */
export function align({ training, tuning }: TrainingPairs): Alignment {
  const examples = [...training, ...tuning];
  const aligner = new Aligner(examples);
  const advance = progress(
    "Aligning",
    ROUNDS_WITHOUT_ORDER + ROUNDS_PER_ORDER * (EPOCHS_PER_ORDER.length + 1),
  );
  let links: WordLink[][] = [];
  const run = (rounds: number, orders?: readonly number[][]) => {
    for (let round = 0; round < rounds; round++) {
      links = aligner.round(orders);
      advance();
    }
  };

  let order: Int8Array = new Int8Array();
  let orders = examples.map(({ source }) => [...source.keys()]);
  run(ROUNDS_WITHOUT_ORDER);
  run(ROUNDS_PER_ORDER, orders);
  for (const epochs of EPOCHS_PER_ORDER) {
    order = fitOrder(
      training.map((example, i) => ({ ...example, links: links[i] ?? [] })),
      epochs,
    );
    const weights = new Float32Array(order);
    orders = examples.map(({ source }) => englishOrder(source, weights));
    run(ROUNDS_PER_ORDER, orders);
  }
  const aligned = examples.map((example, i) => reordered(example, links[i] ?? [], orders[i] ?? []));
  return { order, training: aligned.slice(0, training.length), tuning: aligned.slice(training.length) };
}
