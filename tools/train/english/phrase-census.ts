import { ROOT, Trie } from "../../../src/english/statistical/trie.ts";
import type { Range } from "../../../src/text/range.ts";
import type { PhrasePair } from "./phrase-pairs.ts";

/** An example with what the phrase table needs to know of each of its words. */
export interface CountedSentence {
  readonly source: Side;
  readonly target: Side;
  /** For each target word, the index of the source word that it translates, if any. */
  readonly origins: readonly (number | undefined)[];
  readonly capitals: readonly boolean[];
  readonly isOfficial: boolean;
}

export interface Side {
  readonly ids: readonly number[];
  /** The logarithm of each word's probability given its partners. */
  readonly weights: readonly number[];
  /** 1 for a word with a meaning of its own but no partner. */
  readonly orphans: readonly number[];
}

/** What is known of a phrase pair from all its occurrences. */
export interface PhraseCounts {
  readonly sourceNode: number;
  readonly targetNode: number;
  count: number;
  /** By orientation: three counts for entering, then three for leaving. */
  readonly orientations: number[];
  isOfficial: boolean;
  /** The occurrence that lends it links and capitals, found by Boyer and Moore's majority vote on the capitals. */
  sentence: CountedSentence;
  occurrence: PhrasePair;
  lead: number;
}

export function sumOver(values: readonly number[], { from, to }: Range): number {
  let sum = 0;
  for (let i = from; i < to; i++) sum += values[i] ?? 0;
  return sum;
}

function intern(phrases: Trie, counts: number[], ids: readonly number[], { from, to }: Range): number {
  let node = ROOT;
  for (let i = from; i < to; i++) node = phrases.add(node, ids[i] ?? 0);
  while (counts.length <= node) counts.push(0);
  counts[node] = (counts[node] ?? 0) + 1;
  return node;
}

function hasCapitalsOf(tally: PhraseCounts, { capitals }: CountedSentence, { from, to }: Range): boolean {
  const offset = tally.occurrence.target.from - from;
  for (let j = from; j < to; j++) if (capitals[j] !== tally.sentence.capitals[j + offset]) return false;
  return true;
}

/** Counts phrase pairs, and keeps them in the order in which they were first seen. */
export class PhraseCensus {
  readonly tallies: PhraseCounts[] = [];
  /** By node. */
  readonly sourceCounts: number[] = [];
  readonly targetCounts: number[] = [];
  readonly #sources = new Trie();
  readonly #targets = new Trie();
  readonly #pairs = new Trie();

  hasWord(id: number): boolean {
    const node = this.#sources.child(ROOT, id);
    return node !== ROOT && (this.sourceCounts[node] ?? 0) > 0;
  }

  add(sentence: CountedSentence, occurrence: PhrasePair): void {
    const { source, target, entering, leaving } = occurrence;
    const sourceNode = intern(this.#sources, this.sourceCounts, sentence.source.ids, source);
    const targetNode = intern(this.#targets, this.targetCounts, sentence.target.ids, target);
    const index = this.#pairs.add(sourceNode, targetNode) - 1;
    this.tallies[index] ??= {
      sourceNode,
      targetNode,
      count: 0,
      orientations: [0, 0, 0, 0, 0, 0],
      isOfficial: false,
      sentence,
      occurrence,
      lead: 0,
    };
    const tally = this.tallies[index];
    tally.count += 1;
    for (const i of [entering, 3 + leaving]) tally.orientations[i] = (tally.orientations[i] ?? 0) + 1;
    const isWhole = source.to - source.from === sentence.source.ids.length;
    tally.isOfficial ||=
      sentence.isOfficial && isWhole && target.to - target.from === sentence.target.ids.length;
    if (tally.lead === 0) Object.assign(tally, { sentence, occurrence });
    tally.lead += hasCapitalsOf(tally, sentence, target) ? 1 : -1;
  }
}
