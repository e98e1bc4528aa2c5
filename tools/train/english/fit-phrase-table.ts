import { toCost } from "../../../src/english/statistical/costs.ts";
import { byFeature, TABLE_FEATURES, type TableFeature } from "../../../src/english/statistical/features.ts";
import type { PackedPhraseTable } from "../../../src/english/statistical/phrase-table.ts";
import { ROOT, Trie } from "../../../src/english/statistical/trie.ts";
import { type AlignedExample, partnersOf } from "./links.ts";
import { type CountedSentence, PhraseCensus, type PhraseCounts, sumOver } from "./phrase-census.ts";
import { loosePairsOf, type PhrasePair, phrasePairsOf } from "./phrase-pairs.ts";
import { isGrammarWord, lowerCased } from "./tokens.ts";
import { WordNumbers } from "./vocabulary.ts";
import { fitWordWeights } from "./word-weights.ts";

/** Taken off every count, since most pairs seen once are accidents. */
const DISCOUNT = 0.75;

/** Orientations before any is seen. The source is in English order already, so most phrases follow on. */
const USUAL_ORIENTATIONS = [0.7, 0.08, 0.22];

/** A longer pair that was seen once is unlikely to be met again. */
const LONGEST_RARE_SOURCE = 4;
const RAREST_SHARE = 1 / 400;

function countedSentences(examples: readonly AlignedExample[], japanese: WordNumbers, english: WordNumbers) {
  const linked = examples.map((example) => {
    const source = japanese.idsOf(example.source.map(({ form }) => form));
    const target = english.idsOf(lowerCased(example.target));
    const { ofSource, ofTarget } = partnersOf(example);
    return {
      example,
      origins: ofTarget.map((partners) => (partners.length > 0 ? Math.max(...partners) : undefined)),
      source: { words: source, partners: ofSource.map((partners) => partners.map((j) => target[j] ?? 0)) },
      target: { words: target, partners: ofTarget.map((partners) => partners.map((i) => source[i] ?? 0)) },
    };
  });
  const sourceWeights = fitWordWeights(
    linked.map(({ source }) => source),
    english.words.length,
  );
  const targetWeights = fitWordWeights(
    linked.map(({ target }) => target),
    japanese.words.length,
  );
  return linked.map(
    ({ example, origins, source, target }): CountedSentence => ({
      source: {
        ids: source.words,
        weights: sourceWeights(source),
        orphans: example.source.map(({ isGrammar }, i) => Number(!isGrammar && !source.partners[i]?.length)),
      },
      target: {
        ids: target.words,
        weights: targetWeights(target),
        orphans: example.target.map((token, j) => Number(!isGrammarWord(token) && origins[j] === undefined)),
      },
      origins,
      capitals: example.target.map((token) => /^\p{Lu}/u.test(token)),
      isOfficial: example.isOfficial,
    }),
  );
}

function columnsOf(census: PhraseCensus): Record<TableFeature, (tally: PhraseCounts) => number> {
  const share = (count: number, total = 1) => toCost(Math.log((count - DISCOUNT) / total));
  const orientation = (i: number) => (tally: PhraseCounts) =>
    toCost(Math.log(((tally.orientations[i] ?? 0) + (USUAL_ORIENTATIONS[i % 3] ?? 0)) / (tally.count + 1)));
  // Whole units are precise enough for these two, and compress far better.
  const wordCost = (logProbability: number) => toCost(Math.round(logProbability));
  return {
    englishGivenJapanese: ({ count, sourceNode }) => share(count, census.sourceCounts[sourceNode]),
    japaneseGivenEnglish: ({ count, targetNode }) => share(count, census.targetCounts[targetNode]),
    englishWords: ({ sentence, occurrence }) => wordCost(sumOver(sentence.target.weights, occurrence.target)),
    japaneseWords: ({ sentence, occurrence }) =>
      wordCost(sumOver(sentence.source.weights, occurrence.source)),
    seenOnce: ({ count }) => Number(count === 1),
    seenTwice: ({ count }) => Number(count === 2),
    official: ({ isOfficial }) => Number(isOfficial),
    droppedWords: ({ sentence, occurrence }) => sumOver(sentence.source.orphans, occurrence.source),
    addedWords: ({ sentence, occurrence }) => sumOver(sentence.target.orphans, occurrence.target),
    unsaid: ({ targetNode }) => Number(targetNode === ROOT),
    monotoneIn: orientation(0),
    swapIn: orientation(1),
    apartIn: orientation(2),
    monotoneOut: orientation(3),
    swapOut: orientation(4),
    apartOut: orientation(5),
  };
}

function isWorthKeeping(tally: PhraseCounts, census: PhraseCensus): boolean {
  const { count, isOfficial, sourceNode, sentence, occurrence } = tally;
  const isLong = occurrence.source.to - occurrence.source.from > LONGEST_RARE_SOURCE;
  const isRare = count < RAREST_SHARE * (census.sourceCounts[sourceNode] ?? 0);
  const orphans =
    sumOver(sentence.source.orphans, occurrence.source) + sumOver(sentence.target.orphans, occurrence.target);
  return isOfficial || !(isRare || (count === 1 && (isLong || orphans > 1)));
}

function pack(census: PhraseCensus): Omit<PackedPhraseTable, "japanese" | "english"> {
  const kept = census.tallies.filter((tally) => isWorthKeeping(tally, census));
  const sources = new Trie();
  const nodes: number[] = [];
  const words: number[] = [];
  const notes: number[] = [];
  for (const { sentence, occurrence } of kept) {
    const { source, target } = occurrence;
    nodes.push(
      sentence.source.ids.slice(source.from, source.to).reduce((node, id) => sources.add(node, id), ROOT),
    );
    for (let j = target.from; j < target.to; j++) {
      const origin = Math.min(sentence.origins[j] ?? source.from - 1, source.to - 1);
      words.push(sentence.target.ids[j] ?? 0);
      notes.push(2 * (origin - source.from + 1) + Number(sentence.capitals[j]));
    }
  }
  const columns = columnsOf(census);
  return {
    sources: sources.pack(),
    sourceSteps: nodes.map((node, i) => node - (nodes[i - 1] ?? ROOT)),
    lengths: new Uint8Array(kept.map(({ occurrence: { target } }) => target.to - target.from)),
    features: byFeature(TABLE_FEATURES, (name) => new Uint8Array(kept.map(columns[name]))),
    words,
    notes: new Uint8Array(notes),
  };
}

/** Counts and scores the phrase pairs of examples whose sources are in English order. */
export function fitPhraseTable(examples: readonly AlignedExample[], english: WordNumbers): PackedPhraseTable {
  const japanese = new WordNumbers(examples.map(({ source }) => source.map(({ form }) => form)));
  const sentences = countedSentences(examples, japanese, english);
  const census = new PhraseCensus();
  const count = (pairsOf: (example: AlignedExample) => PhrasePair[]) => {
    sentences.forEach((sentence, i) => {
      for (const pair of examples[i] ? pairsOf(examples[i]) : []) census.add(sentence, pair);
    });
  };
  count(phrasePairsOf);
  const lacking = new Set(japanese.words.filter((_, id) => !census.hasWord(id)));
  count((example) => loosePairsOf(example, lacking));
  return { japanese: japanese.words, english: english.words, ...pack(census) };
}
