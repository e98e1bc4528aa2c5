import { ABBREVIATIONS } from "../../languages/slovak/abbreviations.ts";
import { isDerived } from "../../languages/slovak/derivation.ts";
import { LATIN_WORDS } from "../../languages/slovak/latin.ts";
import { numeralsAt } from "../../languages/slovak/numerals.ts";
import type { SpeltWord } from "../../languages/slovak/spelt-words.ts";
import type { Dictionary } from "../../models/slovak-words/dictionary.ts";
import type { LegalWords, LikelyWord } from "../../models/slovak-words/legal-words.ts";
import { capitalised } from "../../text/capitals.ts";
import { matchPatterns, type OrthographySlip, pattern, type SlipPattern } from "./slip.ts";

const isLowerCase = ({ text }: SpeltWord) => text === text.toLowerCase();

/** True of a word that the lists of legal words do not have, so that only the dictionary can vouch for it. */
function needsDictionary({ text }: SpeltWord, legal: LegalWords): boolean {
  const word = text.toLowerCase();
  const isListed = legal.has(word) || LATIN_WORDS.has(word) || ABBREVIATIONS.includes(word);
  // No list has every number that is written as one word.
  return word.length > 1 && !isListed && numeralsAt([word], 0).length === 0;
}

/** A slip of one key is sure only in a word this long, and for a correction this common. */
const SURE_KEY_SLIP = { length: 6, rank: 6 };
const ENDING = 2;

function isSure(word: string, { word: right, slip, rank }: LikelyWord): boolean {
  if (slip === "space") return rank >= SURE_KEY_SLIP.rank;
  // These may be rare forms: an adverb in -ne beside its adjective, and a locative in -i beside a plural in -y.
  if (slip === "sound") return word.length > 3 && right !== word.replace(/ne$/, "né").replace(/i$/, "y");
  // A difference in the ending alone may be a rare inflection, and no slip.
  const differsInStem = !right.startsWith(word.slice(0, -ENDING));
  return word.length >= SURE_KEY_SLIP.length && rank >= SURE_KEY_SLIP.rank && differsInStem;
}

/** About the thousand commonest words have this rank or more. */
const VERY_COMMON = 10;

/** A real word that laws and rulings do not use, and that sounds like a very common one: `sudu` for `súdu`. */
function unusualWord(spelt: SpeltWord, legal: LegalWords): OrthographySlip[] {
  const { from, to, text } = spelt;
  const alike =
    text.length > 2 && isLowerCase(spelt) && needsDictionary(spelt, legal) && legal.soundingLike(text);
  if (!alike || alike.rank < VERY_COMMON) return [];
  return [{ reason: "unusual", isSure: false, from, to, insert: alike.word }];
}

/** The fonts of many PDFs give ž as ţ. A Romanian name keeps its ţ, since it makes no Slovak word. */
function garbledWord({ from, to, text }: SpeltWord, isKnown: (word: string) => boolean): OrthographySlip[] {
  const insert = text.replaceAll("ţ", "ž").replaceAll("Ţ", "Ž");
  const isSure = text === text.toLowerCase() || isKnown(insert.toLowerCase()) || isKnown(insert);
  return isSure ? [{ reason: "garbled", isSure, from, to, insert }] : [];
}

/** How many words on each side tell whether a word stands in a foreign phrase. */
const REACH = 3;
/** Czech shares most words with Slovak, so it is known by one of its own letters within this many characters. */
const CZECH_REACH = 50;
const CZECH_LETTER = /[ěřů]/;

const SENTENCE_START = /(?:^|\p{Ll}{4}[.?!])\s*(?:\(?\d+[.)]\s+)?$/u;

/** Spellings that the dictionary lets pass, and the Rules of Slovak Orthography do not. */
const NONSTANDARD: readonly SlipPattern[] = [
  ["nonstandard", pattern`\<([Jj]edno|[Vv]iac)rázov(\p{Ll}*)`, "$1razov$2"],
  // With a long í it is a noun: o príjme.
  ["nonstandard", pattern`(?<=\<(?:súd|senát|sa|ho|ju) )príjme\>`, "prijme"],
  ["stateName", pattern`(?<=[cs]k(?:á|ej|ú|ou) )Republi(\p{Ll}+)`, "republi$1"],
];

export const nonstandardWords = (paragraph: string) => matchPatterns(paragraph, NONSTANDARD);

/** The words that no dictionary has, without names, abbreviations and passages in other languages. */
export function misspeltWords(
  paragraph: string,
  words: readonly SpeltWord[],
  legal: LegalWords,
  dictionary: Dictionary,
): OrthographySlip[] {
  const isKnown = (word: string) => legal.has(word) || dictionary.has(word);
  // A capital finds both names and common words, and a dictation writes names in lower case.
  const isUnknown = words.map(
    (word) =>
      needsDictionary(word, legal) &&
      !dictionary.has(capitalised(word.text)) &&
      !isDerived(word.text.toLowerCase(), isKnown),
  );
  const isForeign = words.map(
    (word, i) => isLowerCase(word) && (isUnknown[i] || (LATIN_WORDS.has(word.text) && !legal.has(word.text))),
  );
  return words.flatMap((spelt, i): OrthographySlip[] => {
    if (!isUnknown[i]) return unusualWord(spelt, legal);
    const { from, to } = spelt;
    const word = spelt.text.toLowerCase();
    if (word.includes("ţ")) return garbledWord(spelt, isKnown);
    const foreignNearby = isForeign.slice(Math.max(0, i - REACH), i + REACH + 1).filter(Boolean).length;
    const isAbbreviation =
      paragraph.charAt(to) === "." && !/^\.(?:\s+\p{Lu}|\s*$)/u.test(paragraph.slice(to, to + 5));
    const isName = !isLowerCase(spelt) && !SENTENCE_START.test(paragraph.slice(Math.max(0, from - 16), from));
    const isInCzech = CZECH_LETTER.test(paragraph.slice(Math.max(0, from - CZECH_REACH), to + CZECH_REACH));
    if (foreignNearby > 2 || isInCzech || isAbbreviation || isName || /[^a-záäčďéíĺľňóôŕšťúýž]/.test(word))
      return [];
    const correction = legal.correctionOf(word);
    const isSlip = correction !== undefined && isSure(word, correction);
    // At the start of a sentence, a capital may still be a name's.
    if (!isLowerCase(spelt) && !isSlip) return [];
    // A short word is more often an abbreviation than a slip.
    if (word.length <= 3 && correction?.slip !== "sound") return [];
    if (!correction) return [{ reason: "unknown", isSure: false, from, to }];
    return [
      {
        reason: correction.slip === "space" ? "runTogether" : "slip",
        isSure: isSlip && isLowerCase(spelt) && !isForeign[i - 1] && !isForeign[i + 1],
        from,
        to,
        insert: isLowerCase(spelt) ? correction.word : capitalised(correction.word),
      },
    ];
  });
}
