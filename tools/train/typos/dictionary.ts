import type { Member } from "../../../src/models/typos/character-sets.ts";
import { isHiragana, isKanji } from "../../../src/models/typos/view.ts";
import { loadAssetFromDisk } from "../../assets.ts";

/** One form of a word, with its reading in katakana. */
export interface Entry {
  readonly word: string;
  readonly reading: string;
}

/** The words of kuromoji's dictionary that begin with a kanji, without the proper names. */
export async function readDictionary(): Promise<Entry[]> {
  const features = new TextDecoder().decode(await loadAssetFromDisk("ja/dictionary/tid_pos.bin"));
  return (features.match(/[^\0]+/g) ?? []).flatMap((line) => {
    const { 0: word = "", 2: kind, 8: reading = "" } = line.split(",");
    return kind !== "固有名詞" && isKanji(word.charAt(0)) ? { word, reading } : [];
  });
}

/** The second character of each word, by its first. A longer compound says nothing of its first two kanji. */
export function* wordStarts(dictionary: readonly Entry[]): Generator<Member> {
  for (const { word } of dictionary) {
    if (word.length === 2 || isHiragana(word.charAt(1))) yield [word.charAt(0), word.charAt(1)];
  }
}

/** The kana that a word can be written with or without, by the characters on either side: な in 行なう. */
export function* optionalKana(dictionary: readonly Entry[]): Generator<Member> {
  const known = new Set(dictionary.map(({ word, reading }) => `${word} ${reading}`));
  for (const { word, reading } of dictionary) {
    for (let at = 1; at < word.length - 1; at++) {
      if (!isKanji(word.charAt(at - 1)) || !isHiragana(word.charAt(at))) continue;
      const shorter = word.slice(0, at) + word.slice(at + 1);
      if (known.has(`${shorter} ${reading}`)) yield [shorter.slice(at - 1, at + 1), word.charAt(at)];
    }
  }
}
