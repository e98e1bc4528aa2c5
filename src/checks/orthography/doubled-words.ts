import { rangeOfMatch } from "../../text/range.ts";
import { matchPatterns, type OrthographySlip, pattern, type SlipPattern } from "./slip.ts";

/** Words that are rightly said twice: `ty si si`, `je to to isté`, and dictated digits and letters. */
const MAY_REPEAT = /^(?:si|to|je|ma|mu|ju|ho|nula|jeden|dva|tri|štyri|päť|šesť|sedem|osem|deväť|zet|zé)$/;
/** Single letters are also labels and initials, so only these prepositions count, and only in lower case. */
const PREPOSITION = /^[kosuv]$/;

/** One to five words, or an act's number, and the same again. Only the first may open a sentence. */
const REPEAT = pattern`(?<![\p{L}\d/-])(?:(\p{L}\p{Ll}*(?: \p{Ll}+){0,4}?)|(\d+/\d{4})) +(\1\2)(?![\p{L}\d/-])`;
const REPEAT_IN_ANY_CASE = new RegExp(REPEAT, "giu");

function isMeant({ 0: whole, 1: first = "", 3: second = "", index, input }: RegExpExecArray): boolean {
  const after = input.slice(index + whole.length, index + whole.length + 3);
  const isSpacedOut =
    /(?:^|\s)\p{L}\s$/u.test(input.slice(Math.max(0, index - 3), index)) || /^\s\p{L}(?!\p{L})/u.test(after);
  if (second !== second.toLowerCase() || /\p{Lu}/u.test(first.slice(1))) return true;
  // An amended act and the act that amends it may each have their own.
  if (second === "v znení neskorších predpisov") return true;
  // The Latin name of a species may repeat that of its genus.
  if (input.endsWith("lat. ", index)) return true;
  if (!/\S\S/.test(second)) return isSpacedOut || !PREPOSITION.test(first);
  // `a` may end a label, and an abbreviation may follow the word that it shortens.
  return (
    second.split(/\s/).every((word) => MAY_REPEAT.test(word)) ||
    (/^[.)]/.test(after) && /(?:^|\s)\S{1,3}$/.test(second))
  );
}

/** A preposition on both sides of an attribute, and sa on both sides of a word: v celkovej vo výške, sa jednalo sa. */
const REPEATS_APART: readonly SlipPattern[] = [
  [
    "doubledApart",
    pattern`\<(?:([vzs])o?|(ku?|na|do|od|pri|po)) (?:vyššie|tento|túto|tejto|týchto|(?!(?:ob)?žalovan|obvinen|poškoden|ktor|malolet)\p{Ll}{3,}(?:ej|ú)) (?:\1\2o?)(?= \p{Ll}{3})`,
  ],
  [
    "doubledApart",
    pattern`(?<!(?:ť|[úa]c\p{Ll}{0,3}|[nt](?:i[aeu]|ím?)) )\<sa (?!(?:a|alebo|či|že|ak|keď|aby)\>)\p{Ll}{3,}(?<!ť|[úa]c\p{Ll}{0,3}|[nt](?:i[aeu]|ím?)) sa\>`,
  ],
];

export function doubledWords(paragraph: string): OrthographySlip[] {
  const inRow = [...paragraph.matchAll(REPEAT_IN_ANY_CASE)]
    .filter((match) => !isMeant(match))
    .map(
      (match): OrthographySlip => ({
        reason: "doubled",
        isSure: true,
        ...rangeOfMatch(match),
        insert: match[1] ?? match[2] ?? "",
      }),
    );
  return [...inRow, ...matchPatterns(paragraph, REPEATS_APART)];
}
