import { ORDER } from "../../../src/models/typos/ngrams.ts";

/** The distinct n-grams of one length, as columns. Each is numbered in the order of its first occurrence. */
export interface Layer {
  readonly size: number;
  /** The position of its last character at that first occurrence. */
  readonly ends: Int32Array;
  /** Its number in the layer below, without its last character and without its first. */
  readonly prefixes: Int32Array;
  readonly suffixes: Int32Array;
  readonly counts: Int32Array;
}

const LARGEST_TABLE = 2 ** 25;

/** Counts the n-grams that extend those in `ids`, which numbers the one ending at each position, and updates it. */
function countLayer(text: Uint16Array, ids: Int32Array, length: number): Layer {
  const tableSize = Math.min(LARGEST_TABLE, 2 ** Math.ceil(Math.log2(2 * text.length + 2)));
  const table = new Int32Array(tableSize).fill(-1);
  const column = () => new Int32Array(Math.floor(0.8 * tableSize));
  const [ends, prefixes, suffixes, counts, codes] = [column(), column(), column(), column(), column()];
  let size = 0;
  let prefix = ids[Math.max(0, length - 2)] ?? 0;
  for (let at = length - 1; at < text.length; at++) {
    const code = text[at] ?? 0;
    let slot = (Math.imul(Math.imul(prefix, 0x85ebca6b) ^ code, 0x9e3779b1) >>> 7) % tableSize;
    let id = table[slot] ?? -1;
    while (id >= 0 && (prefixes[id] !== prefix || codes[id] !== code)) {
      slot = (slot + 1) % tableSize;
      id = table[slot] ?? -1;
    }
    const suffix = ids[at] ?? 0;
    if (id < 0) {
      if (size === ends.length) throw new Error("The corpus has too many distinct n-grams.");
      id = size++;
      table[slot] = id;
      [ends[id], prefixes[id], suffixes[id], codes[id]] = [at, prefix, suffix, code];
    }
    counts[id] = (counts[id] ?? 0) + 1;
    ids[at] = id;
    prefix = suffix;
  }
  const used = (values: Int32Array) => values.slice(0, size);
  return { size, ends: used(ends), prefixes: used(prefixes), suffixes: used(suffixes), counts: used(counts) };
}

/** The layers from single characters up. Below the first lies the empty n-gram, number 0. */
export function countNgrams(text: Uint16Array): Layer[] {
  const ids = new Int32Array(text.length);
  return Array.from({ length: ORDER }, (_, i) => countLayer(text, ids, i + 1));
}
