import { indexAt, type Range } from "../../text/range.ts";

/** A paragraph with the accidents of typing taken out, so that one pattern matches however it was typed. */
export interface Folded {
  /** Digits, letters, round brackets and spaces are ASCII; kana is full-width and composed; commas are 、. */
  readonly text: string;
  /** Where a range of `text` lies in the paragraph. */
  original(range: Range): Range;
}

const VARIANT = /[！-～｡-ﾟ,]|[^\S \ufeff]/g;

/** Voicing marks, and characters that show as nothing. */
const MARK = /\u3099|\u309a|\u200b|\ufeff|[\ufe00-\ufe0f]|\udb40[\udd00-\uddef]/g;

function foldCharacter(character: string): string {
  if (character === "," || character === "，") return "、";
  return character.trim() === "" ? " " : character.normalize("NFKC");
}

export function fold(paragraph: string): Folded {
  const sameLength = paragraph.replace(VARIANT, foldCharacter);
  const dropped: { from: number }[] = [];
  const text = sameLength
    .replace(/[ぁ-ヿ](?=\u3099|\u309a)/g, (kana, at: number) =>
      (kana + sameLength.charAt(at + 1)).normalize("NFC").charAt(0),
    )
    .replace(MARK, (mark, at: number) => {
      const from = at - dropped.length;
      for (let unit = 0; unit < mark.length; unit++) dropped.push({ from });
      return "";
    });
  const offsetOf = (position: number) => position + indexAt(dropped, position) + 1;
  return { text, original: ({ from, to }) => ({ from: offsetOf(from), to: offsetOf(to) }) };
}
