import { toCost } from "../../../src/english/statistical/costs.ts";
import {
  END,
  linkSuffixes,
  type PackedLanguageModel,
  START,
} from "../../../src/english/statistical/language-model.ts";
import { ROOT, Trie } from "../../../src/english/statistical/trie.ts";
import { increase } from "./arithmetic.ts";

const ORDER = 4;

/** Counts of 1, of 2, and of 3 or more each have a discount. */
const DISCOUNTS = 3;

/** Chen and Goodman's estimates, from how many n-grams were seen once, twice and so on. */
function discountsOf(tally: Float64Array): number[] {
  const seen = (times: number) => (tally[times] ?? 0) + 1;
  const base = seen(1) / (seen(1) + 2 * seen(2));
  return Array.from({ length: DISCOUNTS + 1 }, (_, count) =>
    count === 0 ? 0 : Math.max(0.1, count - ((count + 1) * base * seen(count + 1)) / seen(count)),
  );
}

/** An interpolated, modified Kneser-Ney model of sentences of word ids. */
export function fitLanguageModel(
  sentences: readonly (readonly number[])[],
  words: number,
): PackedLanguageModel {
  const ngrams = new Trie();
  const lengths = [0];
  const counts = [0];
  for (const sentence of sentences) {
    const padded = [START, ...sentence, END];
    // From the end, so that every n-gram comes after its suffix.
    for (let from = padded.length - 1; from >= 0; from--) {
      let node = ROOT;
      for (let length = 1; length <= Math.min(ORDER, padded.length - from); length++) {
        node = ngrams.add(node, padded[from + length - 1] ?? END);
        lengths[node] = length;
        const isLongest = length === ORDER || (from === 0 && length > 1);
        counts[node] = (counts[node] ?? 0) + Number(isLongest);
      }
    }
  }
  // A shorter n-gram counts once for each word that it has been seen to follow.
  const suffixes = linkSuffixes(ngrams);
  for (const suffix of suffixes) if (suffix !== ROOT) counts[suffix] = (counts[suffix] ?? 0) + 1;

  const tallies = Array.from({ length: ORDER + 1 }, () => new Float64Array(DISCOUNTS + 2));
  counts.forEach((count, node) => {
    const tally = tallies[lengths[node] ?? 0];
    if (tally && count < tally.length) increase(tally, count);
  });
  const discounts = tallies.map(discountsOf);
  const discountOf = (node: number) =>
    discounts[lengths[node] ?? 0]?.[Math.min(DISCOUNTS, counts[node] ?? 0)] ?? 0;

  const totals = new Float64Array(ngrams.size);
  const spared = new Float64Array(ngrams.size);
  for (let node = 1; node < ngrams.size; node++) {
    increase(totals, ngrams.parentOf(node), counts[node]);
    increase(spared, ngrams.parentOf(node), discountOf(node));
  }
  const backOffs = spared.map((mass, node) => (mass > 0 ? mass / (totals[node] ?? 1) : 1));
  const probabilities = new Float64Array(ngrams.size).fill(1 / words);
  for (let node = 1; node < ngrams.size; node++) {
    const context = ngrams.parentOf(node);
    const own = ((counts[node] ?? 0) - discountOf(node)) / (totals[context] ?? 1);
    probabilities[node] = own + (backOffs[context] ?? 0) * (probabilities[suffixes[node] ?? ROOT] ?? 0);
  }
  probabilities[ROOT] = (backOffs[ROOT] ?? 0) / words;

  const stored = (values: Float64Array) => Uint8Array.from(values, (value) => toCost(Math.log(value)));
  return { ngrams: ngrams.pack(), costs: stored(probabilities), backOffCosts: stored(backOffs) };
}
