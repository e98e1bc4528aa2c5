// Words that are written apart though they are one, or as one though they are two.
import type { SpeltWord } from "../../languages/slovak/spelt-words.ts";
import type { LegalWords } from "../../models/slovak-words/legal-words.ts";
import { matchPatterns, type OrthographySlip, pattern, type SlipPattern } from "./slip.ts";

const TIMES =
  "jeden|dva|tri|štyri|päť|šesť|sedem|osem|deväť|desať|sto|viac|niekoľko|prvý|druhý|tretí|posledný";
const CLITIC = "sa|si|som|sme|mu|ho|jej|ju|im|ich|bol[aio]?";

/** Both spellings are made of real words, and the words around tell which is meant. */
const PHRASES: readonly SlipPattern[] = [
  [
    "runTogether",
    pattern`\<([Pp]o)tom(?=,? čo\>|, ako\>| ako (?:${CLITIC})\>)|(?<=, )(po)tom(?= ako\>)`,
    "$1$2 tom",
  ],
  ["runTogether", pattern`(?<=\<m(?:á|ám|áme|ajú|al[aio]?|ať) (?:\p{L}+ ){0,2})zato(?=,? že\>)`, "za to"],
  [
    "runTogether",
    pattern`\<([Zz]a)to(?= (?:sa|mu|jej|im|ho|ju|ich)(?: súd)?(?: ?:?$| (?:o ?d ?s ?u ?d|u ?k ?l ?a ?d)))`,
    "$1 to",
  ],
  // Za never governs the dative, and a ruling tells no dreams.
  ["runTogether", pattern`(?<=\<[Zz]a )tomu(?= (?:súd |sa )?u ?k ?l ?a ?d)`, "to mu"],
  ["runTogether", pattern`\<([Ss])(ním)\>`, "$1 $2"],
  // Z časti is a part of something, which follows in the genitive.
  ["split", pattern`\<z časti(?= (?:vo? (?!výške|sume)|\p{Ll}+(?:ou|[aeiou]l[aio]?)\>))`, "sčasti"],
  ["split", pattern`\<(${TIMES}) (krát|násob\p{Ll}+)\>`, "$1$2"],
  ["split", pattern`\<([Dd]o|[Oo]d) (vtedy|kedy|teraz|posiaľ)\>`, "$1$2"],
  ["split", pattern`(?<=, )preto že\>`, "pretože"],
  ["times", pattern`\<(\d+)(?: | [-–] )?krát\>`, "$1-krát"],
  ["figureWithEnding", pattern`\<(\d+)(?:-| - )?(?:t?ich|t?imi|ti|ch)\>`, "$1"],
  ["figureWithEnding", pattern`\<(\d+)\.?-?(?:t?[éeý]ho|teho|t?om|tej|t[ée]mu)\>`, "$1."],
];

/** The two halves of a broken word make a long word, or one of at least this rank. */
const COMMON = 5;
const LONG = 8;
/** The words of one letter. */
const LETTER_WORD = /^[aikosuvz]$/;

/** `isWord` is asked in lower case. */
function brokenWords(
  paragraph: string,
  words: readonly SpeltWord[],
  legal: LegalWords,
  isWord: (word: string) => boolean,
): OrthographySlip[] {
  const areNeighbours = (first?: SpeltWord, second?: SpeltWord) =>
    !!first && !!second && paragraph.slice(first.to, second.from) === " ";
  const standsAlone = (word: string) => (word.length === 1 ? LETTER_WORD.test(word) : isWord(word));
  return words.flatMap((second, i): OrthographySlip[] => {
    const [before, first, after] = [words[i - 2], words[i - 1], words[i + 1]];
    if (!first || !areNeighbours(first, second)) return [];
    const [start, end] = [first.text.toLowerCase(), second.text];
    const whole = start + end;
    // `ne` is a word only after a preposition.
    const isPrefix =
      start === "ne" && end.length > 3 && !/^(?:na|za|pre|o|cez|po)$/i.test(before?.text ?? "");
    // No preposition governs `a`, unless another follows: s a bez.
    const isSplitAtA =
      /^[sz]a$/.test(whole) && (after?.text.length ?? 0) > 1 && !/^(?:bez|do|na)$/.test(after?.text ?? "");
    if (!isPrefix && !isSplitAtA && standsAlone(start) && standsAlone(end)) return [];
    if (whole.length < LONG ? legal.rank(whole) < COMMON : !isWord(whole)) return [];
    // Courts space out the letters of a verdict, blank out names to initials, and shorten words with a dot.
    const isSpacedOut =
      (before?.text.length === 1 && areNeighbours(before, first)) ||
      (after?.text.length === 1 && areNeighbours(second, after));
    const isLabel =
      (start.length === 1 && start !== first.text) ||
      (end.length < 5 && /^[.)/]/.test(paragraph.charAt(second.to)));
    const isUnit = /\d\s?$/.test(paragraph.slice(Math.max(0, first.from - 2), first.from));
    const isLetters = start.length === 1 || end.length === 1;
    if ((isLetters && isSpacedOut) || isLabel || isUnit || whole === "že") return [];
    const isSure = isPrefix || whole.length > 5 || whole.length === 2;
    return [{ reason: "split", isSure, from: first.from, to: second.to, insert: first.text + end }];
  });
}

export const wrongWordEdges: typeof brokenWords = (paragraph, ...rest) => [
  ...matchPatterns(paragraph, PHRASES),
  ...brokenWords(paragraph, ...rest),
];
