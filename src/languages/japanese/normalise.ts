import { kanjiBetween } from "../../text/numerals.ts";
import type { RewrittenText } from "../../text/rewritten-text.ts";
import { BRACKET_MARK } from "../../text/split.ts";

const COMPOSABLE = /[ｦ-ﾝ][ﾞﾟ]?|[｡｢｣･]|[ぁ-ヿ][\u3099\u309A]|[\uF900-\uFAFF]/g;
const UNREAD = new RegExp(
  `[、，､,${BRACKET_MARK}\\u200B-\\u200D\\uFEFF]|[\\uFE00-\\uFE0F]|\\uDB40[\\uDD00-\\uDDEF]`,
  "g",
);

/** Laws and rulings from before 1989 write あつて for あって. */
const LARGE_TSU = /つ(?=て|た(?!め)|ぱら)/g;

/** A half-width space means something only here. Elsewhere it is left by line wrapping or by dictation. */
const SPACE_AFTER_LABEL = new RegExp(
  ` (?<=^(?:[第条の（）．０-９${kanjiBetween(1, 1000)}]{1,16}|（?[ァ-ン]）?) )`,
  "g",
);

const toFullWidth = (ascii: string) =>
  String.fromCharCode(ascii.charCodeAt(0) + "Ａ".charCodeAt(0) - "A".charCodeAt(0));

/** One form for every way of typing the same Japanese, without its commas and bracket marks. */
export function normalise(outer: RewrittenText): RewrittenText {
  return outer
    .replace(COMPOSABLE, (letter) => letter.normalize("NFKC"))
    .replace(UNREAD, () => "")
    .replace(/[!-~]/g, toFullWidth)
    .replace(/\s+/g, (space) => (/[　\t]/.test(space) ? "　" : " "))
    .replace(/^\s|\s$/g, () => "")
    .replace(SPACE_AFTER_LABEL, () => "　")
    .replace(/ /g, () => "")
    .replace(LARGE_TSU, () => "っ");
}
