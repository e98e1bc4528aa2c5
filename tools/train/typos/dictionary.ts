import type { Entries } from "kuromoji";
import { type SpokenToken, tokenAt } from "../../kuromoji.ts";

/** One form of a word. */
export type WordForm = Pick<
  SpokenToken,
  "surface_form" | "pos" | "pos_detail_1" | "conjugated_form" | "basic_form" | "reading"
>;

/** The words of kuromoji's dictionary, without the proper names. */
export const commonWordsIn = (words: Entries): WordForm[] =>
  Object.values(words.target_map)
    .flat()
    .sort((a, b) => a - b)
    .map((entry) => tokenAt(words, entry))
    .filter(({ pos_detail_1 }) => pos_detail_1 !== "固有名詞");
