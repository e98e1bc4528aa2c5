/// <reference path="./kuromoji.d.ts" />
import DynamicDictionaries from "kuromoji/src/dict/DynamicDictionaries.js";
import type Tokenizer from "kuromoji/src/Tokenizer.js";
import type { IpadicToken } from "kuromoji/src/Tokenizer.js";
import type { Range } from "../../text/range.ts";
import { lazyTrie, QuickTokenizer } from "./quick-tokenizer.ts";

export type { Tokenizer };

export interface Morpheme extends Range {
  readonly token: IpadicToken;
}

interface NumbersType<Numbers> {
  readonly BYTES_PER_ELEMENT: number;
  new (buffer: ArrayBufferLike, byteOffset: number, length: number): Numbers;
}

const viewAs = <Numbers>(Type: NumbersType<Numbers>, { buffer, byteOffset, length }: Uint8Array) =>
  new Type(buffer, byteOffset, length / Type.BYTES_PER_ELEMENT);

/** Builds the tokenizer from bytes, since kuromoji's own loader needs Node and hangs on some hosts. */
export async function loadTokenizer(load: (name: string) => Promise<Uint8Array>): Promise<Tokenizer> {
  const file = (name: string) => load(`ja/dictionary/${name}.bin`);
  const [base, check, tid, tidPos, tidMap, costs, unk, unkPos, unkMap, unkChar, unkCompat, unkInvoke] =
    await Promise.all([
      file("base"),
      file("check"),
      file("tid"),
      file("tid_pos"),
      file("tid_map"),
      file("cc"),
      file("unk"),
      file("unk_pos"),
      file("unk_map"),
      file("unk_char"),
      file("unk_compat"),
      file("unk_invoke"),
    ]);
  const dictionaries = new DynamicDictionaries(lazyTrie(viewAs(Int32Array, base), viewAs(Int32Array, check)))
    .loadTokenInfoDictionaries(tid, tidPos, tidMap)
    .loadConnectionCosts(viewAs(Int16Array, costs))
    .loadUnknownDictionaries(unk, unkPos, unkMap, unkChar, viewAs(Uint32Array, unkCompat), unkInvoke);
  return new QuickTokenizer(dictionaries);
}

/** kuromoji is quadratic in the length of a run, so a long one is cut, after を where there is one. */
const RUN = /[^。]{0,30}。|.{30,100}?[を。]|.{1,100}/gs;

/** kuromoji loses text after astral characters, and throws on NUL and on lone surrogates. */
const UNREADABLE = /[\0\uD800-\uDFFF]/g;

/** The morphemes of a text, which cover it exactly. */
export function morphemesOf(text: string, tokenizer: Tokenizer): Morpheme[] {
  const morphemes: Morpheme[] = [];
  for (const run of text.replace(UNREADABLE, "〓").matchAll(RUN)) {
    let from = run.index;
    for (const token of tokenizer.tokenize(run[0])) {
      const to = from + token.surface_form.length;
      morphemes.push({ from, to, token });
      from = to;
    }
  }
  return morphemes;
}
