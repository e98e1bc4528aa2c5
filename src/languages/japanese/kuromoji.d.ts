declare module "kuromoji/src/dict/DynamicDictionaries.js" {
  export default class DynamicDictionaries {
    loadTrie(base: Int32Array, check: Int32Array): this;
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
    /** In katakana; missing for a word that is not in the dictionary. */
    readonly reading?: string;
  }

  export default class Tokenizer {
    constructor(dictionaries: DynamicDictionaries);
    tokenize(text: string): IpadicToken[];
  }
}
