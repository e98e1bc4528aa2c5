/// <reference path="./kuromoji.d.ts" />
import type DynamicDictionaries from "kuromoji/src/dict/DynamicDictionaries.js";
import type { Trie } from "kuromoji/src/dict/DynamicDictionaries.js";
import Tokenizer, { type IpadicToken, type LatticeNode } from "kuromoji/src/Tokenizer.js";

const END_OF_WORD = 0;

/** kuromoji's double array, walked only as far as it matches. Its own search encodes all of the text first. */
export function lazyTrie(base: Int32Array, check: Int32Array): Trie {
  function step(node: number, byte: number): number {
    const child = (base[node] ?? 0) + byte;
    return node >= 0 && check[child] === node ? child : -1;
  }
  function stepUtf8(node: number, code: number): number {
    if (code < 0x80) return step(node, code);
    const lead = code < 0x800 ? step(node, 0xc0 | (code >> 6)) : step(node, 0xe0 | (code >> 12));
    return step(code < 0x800 ? lead : step(lead, 0x80 | ((code >> 6) & 0x3f)), 0x80 | (code & 0x3f));
  }
  return {
    commonPrefixSearch(text) {
      const words = [];
      for (let length = 1, node = 0; length <= text.length; length++) {
        node = stepUtf8(node, text.charCodeAt(length - 1));
        if (node < 0) break;
        const leaf = step(node, END_OF_WORD);
        if (leaf >= 0) words.push({ k: text.slice(0, length), v: -(base[leaf] ?? 0) - 1 });
      }
      return words;
    },
  };
}

/** kuromoji's tokenizer, parsing each dictionary entry once and not at every occurrence. */
export class QuickTokenizer extends Tokenizer {
  readonly #known = new Map<number, IpadicToken>();
  readonly #dictionaries: DynamicDictionaries;

  constructor(dictionaries: DynamicDictionaries) {
    super(dictionaries);
    this.#dictionaries = dictionaries;
  }

  override tokenizeForSentence(sentence: string, tokens: IpadicToken[]): void {
    for (const node of this.viterbi_searcher.search(this.getLattice(sentence)))
      tokens.push(this.#tokenOf(node));
  }

  #tokenOf({ name, type, surface_form }: LatticeNode): IpadicToken {
    const { token_info_dictionary, unknown_dictionary } = this.#dictionaries;
    if (type !== "KNOWN") {
      const features = unknown_dictionary.getFeatures(name).split(",");
      return this.formatter.formatUnknownEntry(name, 0, type, features, surface_form);
    }
    const token =
      this.#known.get(name) ??
      this.formatter.formatEntry(name, 0, type, token_info_dictionary.getFeatures(name).split(","));
    this.#known.set(name, token);
    return token;
  }
}
