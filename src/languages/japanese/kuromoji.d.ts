declare module "kuromoji/src/dict/DynamicDictionaries.js" {
  export interface Trie {
    /** The words that `text` begins with, and their ids. */
    commonPrefixSearch(text: string): { k: string; v: number }[];
  }

  interface Entries {
    getFeatures(id: number): string;
  }

  export default class DynamicDictionaries {
    constructor(trie: Trie);
    readonly token_info_dictionary: Entries;
    readonly unknown_dictionary: Entries;
    loadTokenInfoDictionaries(tokens: Uint8Array, features: Uint8Array, targets: Uint8Array): this;
    loadConnectionCosts(costs: Int16Array): this;
    loadUnknownDictionaries(
      tokens: Uint8Array,
      features: Uint8Array,
      targets: Uint8Array,
      categories: Uint8Array,
      compatibleCategories: Uint32Array,
      invocations: Uint8Array,
    ): this;
  }
}

declare module "kuromoji/src/Tokenizer.js" {
  import type DynamicDictionaries from "kuromoji/src/dict/DynamicDictionaries.js";

  export interface IpadicToken {
    readonly surface_form: string;
    readonly pos: string;
    readonly pos_detail_1: string;
    readonly pos_detail_2: string;
    readonly conjugated_form: string;
    readonly basic_form: string;
    /** In katakana; missing for a word that is not in the dictionary. */
    readonly reading?: string;
  }

  export interface LatticeNode {
    readonly name: number;
    readonly type: string;
    readonly surface_form: string;
  }

  export default class Tokenizer {
    constructor(dictionaries: DynamicDictionaries);
    protected readonly viterbi_searcher: { search(lattice: unknown): LatticeNode[] };
    protected readonly formatter: {
      formatEntry(id: number, position: number, type: string, features: string[]): IpadicToken;
      formatUnknownEntry(
        id: number,
        position: number,
        type: string,
        features: string[],
        surface: string,
      ): IpadicToken;
    };
    protected getLattice(sentence: string): unknown;
    protected tokenizeForSentence(sentence: string, tokens: IpadicToken[]): void;
    tokenize(text: string): IpadicToken[];
  }
}

declare module "kuromoji" {
  import type Tokenizer from "kuromoji/src/Tokenizer.js";

  export function builder(options: { dicPath: string }): {
    build(callback: (error: Error | null, tokenizer: Tokenizer) => void): void;
  };
}
