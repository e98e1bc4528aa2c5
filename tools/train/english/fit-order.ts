import { Cuts, FEATURES_PER_CUT, ORDER_WEIGHTS } from "../../../src/english/statistical/cuts.ts";
import { keysFor, orderByCuts, scoresOfMoves } from "../../../src/english/statistical/preorder.ts";
import { isNominal } from "../../../src/english/words.ts";
import { bestChoice } from "../../../src/models/blend.ts";
import { sample } from "../../../src/models/random.ts";
import { softmax } from "./arithmetic.ts";
import { type AlignedExample, partnersOf } from "./links.ts";
import { OrderOracle } from "./order-oracle.ts";

const RATE = 0.1;
const STEPS_PER_UNIT = 40;

/** Smaller gradients are not worth their time. */
const NEGLIGIBLE = 0.01;

/** Where each source word stands in the English. An unlinked part of a compound noun stays with its neighbour. */
function placesOf(example: AlignedExample): number[] {
  const places = partnersOf(example).ofSource.map((partners) => partners[partners.length >> 1] ?? Number.NaN);
  const nominal = example.source.map(isNominal);
  const borrow = (word: number, neighbour: number) => {
    if (Number.isNaN(places[word]) && nominal[word] && nominal[neighbour])
      places[word] = places[neighbour] ?? 0;
  };
  for (let word = 1; word < places.length; word++) borrow(word, word - 1);
  for (let word = places.length - 2; word >= 0; word--) borrow(word, word + 1);
  return places;
}

/**
 * Learns to cut and swap Japanese into English order from word links alone, after Nakagawa's top-down
 * bracketing. Many cuts lead to the same order, so it raises the good ones together and settles on its own.
 */
export function fitOrder(examples: readonly AlignedExample[], epochs: number): Int8Array {
  const weights = new Float32Array(ORDER_WEIGHTS);
  const squares = new Float32Array(ORDER_WEIGHTS).fill(1);
  const lessons = examples
    .filter(({ links }) => links.length > 1)
    .map((example) => ({
      length: example.source.length,
      cuts: new Cuts(example.source),
      oracle: new OrderOracle(placesOf(example)),
    }));

  function step(keys: Int32Array, move: number, gradient: number): void {
    for (let k = (move >> 1) * FEATURES_PER_CUT, end = k + FEATURES_PER_CUT; k < end; k++) {
      const index = (keys[k] ?? 0) + (move & 1);
      const square = (squares[index] ?? 0) + gradient * gradient;
      squares[index] = square;
      weights[index] = (weights[index] ?? 0) + (RATE * gradient) / Math.sqrt(square);
    }
  }

  for (let epoch = 0; epoch < epochs; epoch++) {
    for (const { length, cuts, oracle } of sample(lessons, lessons.length, epoch)) {
      const keys = keysFor(length);
      orderByCuts(length, (span) => {
        cuts.describe(span, keys);
        const scores = scoresOfMoves(span, keys, weights);
        // Links are noisy, and one bad link costs as many pairs as the span has words.
        const strictness = 6 / (span.to - span.from);
        const regrets = oracle.regrets(span);
        const wanted = softmax(scores.map((score, move) => score - strictness * (regrets[move] ?? 0)));
        softmax(scores).forEach((probability, move) => {
          const gradient = (wanted[move] ?? 0) - probability;
          if (Math.abs(gradient) > NEGLIGIBLE) step(keys, move, gradient);
        });
        return bestChoice(wanted);
      });
    }
  }
  return Int8Array.from(weights, (weight) =>
    Math.max(-127, Math.min(127, Math.round(weight * STEPS_PER_UNIT))),
  );
}
