// Pattern sources for one character of Japanese text.

/** Of a word in kanji. */
export const KANJI = "[一-鿿々]";

export const KATAKANA = "[ァ-ヺー]";

/** Of a noun in kanji or katakana. */
export const NOUN = "[一-鿿々ァ-ヺー]";
