/** Stands before and after every paragraph. */
export const EDGE = "\n";

/** What the model reads of a folded paragraph: no spaces, and one sign for numerals and one for letters. */
export function viewOf(folded: string): string {
  const words = folded
    .replaceAll(" ", "")
    .replace(/[A-Za-z]/g, "a")
    .replace(/[\d〇三四五六七八九十百千]/g, "二");
  return EDGE + words + EDGE;
}

export const isHiragana = (character: string) => character >= "ぁ" && character <= "ん";

export const isKanji = (character: string) => character >= "一" && character <= "鿿";

/** True of the characters of a view that a correction may add, drop or replace: kana, and kanji outside numbers. */
export const isLetter = (character: string) => /^(?![一二第])[ぁ-んァ-ヴー一-鿿]$/.test(character);
