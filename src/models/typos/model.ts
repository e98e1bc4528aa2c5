import { decodeModel } from "../model-file.ts";
import { CharacterSets } from "./character-sets.ts";
import { Ngrams, type NgramTable } from "./ngrams.ts";

export const TYPO_MODEL = "ja/typos.bin";

/** What the model knows of single characters. */
interface Tables<Sets> {
  /** By two characters, those that often stand between them. */
  readonly fillers: Sets;
  /** By a character, those that look or sound like it. */
  readonly likes: Sets;
  /** By a kanji, the characters that follow it at the start of a word. */
  readonly wordStarts: Sets;
  /** By two characters, the kana that a word may have or lack between them. */
  readonly optionalKana: Sets;
}

export type TypoModelFile = NgramTable & Tables<string>;

export interface TypoModel extends Tables<CharacterSets> {
  readonly ngrams: Ngrams;
}

export function decodeTypoModel(bytes: Uint8Array): TypoModel {
  const file = decodeModel<TypoModelFile>(bytes);
  return {
    ngrams: new Ngrams(file),
    fillers: new CharacterSets(file.fillers),
    likes: new CharacterSets(file.likes),
    wordStarts: new CharacterSets(file.wordStarts),
    optionalKana: new CharacterSets(file.optionalKana),
  };
}
