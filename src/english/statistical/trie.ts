import { extendKey } from "../../models/counts.ts";

/** The empty sequence. No node has it as a child, so it also stands for "none". */
export const ROOT = 0;

/** A trie as stored: for each node after the root, how far back its parent is, and its last word. */
export interface PackedTrie {
  readonly parentSteps: readonly number[];
  readonly words: readonly number[];
}

/** A slot holds a parent, a word and their child side by side, so that a look-up reads one cache line. */
const SLOT = 3;

/** Numbers sequences of integers, in the order in which they are added. */
export class Trie {
  readonly #parents = [ROOT];
  readonly #words = [0];
  #mask: number;
  #slots: Int32Array;

  constructor(expectedSize = 1) {
    this.#mask = 2 ** Math.ceil(Math.log2(expectedSize * 1.5 + 2)) - 1;
    this.#slots = new Int32Array(SLOT * (this.#mask + 1));
  }

  static unpack({ parentSteps, words }: PackedTrie): Trie {
    const trie = new Trie(words.length + 1);
    for (let node = 1; node <= words.length; node++)
      trie.#append(node - (parentSteps[node - 1] ?? 0), words[node - 1] ?? 0);
    return trie;
  }

  pack(): PackedTrie {
    return {
      parentSteps: this.#parents.map((parent, node) => node - parent).slice(1),
      words: this.#words.slice(1),
    };
  }

  /** The number of nodes, the root included. */
  get size(): number {
    return this.#parents.length;
  }

  parentOf(node: number): number {
    return this.#parents[node] ?? ROOT;
  }

  wordOf(node: number): number {
    return this.#words[node] ?? 0;
  }

  /** `ROOT` if there is no such child. */
  child(parent: number, word: number): number {
    return this.#slots[this.#slotOf(parent, word) + 2] ?? ROOT;
  }

  /** The child, which is made if it is new. */
  add(parent: number, word: number): number {
    const known = this.child(parent, word);
    if (known !== ROOT) return known;
    if (this.size * 1.5 > this.#mask) this.#grow();
    return this.#append(parent, word);
  }

  #append(parent: number, word: number): number {
    this.#parents.push(parent);
    this.#words.push(word);
    this.#index(this.size - 1);
    return this.size - 1;
  }

  #slotOf(parent: number, word: number): number {
    const slots = this.#slots;
    for (let i = extendKey(parent, word) >>> 4; ; i++) {
      const slot = SLOT * (i & this.#mask);
      if (slots[slot + 2] === ROOT || (slots[slot] === parent && slots[slot + 1] === word)) return slot;
    }
  }

  #index(node: number): void {
    const slot = this.#slotOf(this.parentOf(node), this.wordOf(node));
    this.#slots[slot] = this.parentOf(node);
    this.#slots[slot + 1] = this.wordOf(node);
    this.#slots[slot + 2] = node;
  }

  #grow(): void {
    this.#mask = this.#mask * 2 + 1;
    this.#slots = new Int32Array(SLOT * (this.#mask + 1));
    for (let node = 1; node < this.size; node++) this.#index(node);
  }
}
