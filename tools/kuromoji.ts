/// <reference path="./kuromoji.d.ts" />
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import kuromoji, { type Entries, type Kuromoji } from "kuromoji";
import type { KuromojiToken } from "../src/languages/japanese/tokenizer.ts";

export interface SpokenToken extends KuromojiToken {
  readonly word_id: number;
  /** In katakana; missing for a word that is not in the dictionary. */
  readonly reading?: string;
}

/** kuromoji itself, which also knows how words are read. The product has only what it needs of its dictionary. */
export function loadKuromoji(): Promise<Kuromoji<SpokenToken>> {
  const dicPath = join(dirname(createRequire(import.meta.url).resolve("kuromoji/package.json")), "dict");
  return new Promise((resolve, reject) =>
    kuromoji
      .builder({ dicPath })
      .build<SpokenToken>((error, tokenizer) => (error ? reject(error) : resolve(tokenizer))),
  );
}

export function tokenAt(entries: Entries, entry: number): Omit<SpokenToken, "word_id" | "word_type"> {
  const [surface_form = "", pos = "", pos_detail_1 = "", pos_detail_2 = "", ...rest] = entries
    .getFeatures(entry)
    .split(",");
  const [, , conjugated_form = "", basic_form = "", reading] = rest;
  return { surface_form, pos, pos_detail_1, pos_detail_2, conjugated_form, basic_form, reading };
}
