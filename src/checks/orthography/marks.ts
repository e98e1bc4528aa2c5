// Spaces and marks as STN 01 6910, the Slovak standard for typed documents, sets them.
import { ABBREVIATIONS, TITLES } from "../../languages/slovak/abbreviations.ts";
import { capitalised } from "../../text/capitals.ts";
import { rangeAt, rangeOfMatch } from "../../text/range.ts";
import { matchPatterns, type OrthographySlip, pattern, type SlipPattern } from "./slip.ts";

const ABBREVIATION = [...ABBREVIATIONS, ...ABBREVIATIONS.map(capitalised), ...TITLES, "č", "výr"].join("|");
/** Pairs of initials. Those of companies (s.r.o.) are left as the register has them. */
const FIRST_INITIAL = String.raw`t(?=\.[jč]\>)|[rvz](?=\.č\>)|k(?=\.ú\>)|p(?=\.a\.)|Z(?=\.z\>)|(?<=č\. ?)[lkdp](?=\.\d)`;
/** A bibliography sets a space between the place of publication and its colon. */
const PLACE = "(?:Bratislava|Košice|Žilina|Šamorín|Trnava|Praha|Brno|Plzeň)";
const CURRENCY = String.raw`€|(?:[Ee]ur[aoá]?|EUR|Sk|Kč)\>(?! ?/? ?\d+/)`;

/** Figures, ellipses and letter-spaced words have spacing of their own, which these patterns pass over. */
const SPACES: readonly SlipPattern[] = [
  ["spaceBefore", pattern`(?<=\p{L}{2}|[\d)“]) +([;?!)]|\.(?! ?\.))(?=\s|$|(?<=\))[.,;])`, "$1"],
  ["spaceBefore", pattern`(?<=\p{L}{2}|[\d)“"€%]|[\p{L}\d]\.{1,3}) +,(?=\s|$|[-–])`, ","],
  ["spaceBefore", pattern`(?<=\p{L}{2}|[)“]|\p{L}\.)(?<![.–] ${PLACE}) +:(?=\s|$)`, ":"],
  ["spaceBefore", pattern`(?<=\p{L}\.|[€%]) +\)`, ")"],
  ["spaceBefore", pattern`(?<=\p{L}{2}) +([,:])(?=[\p{L}§])`, "$1 "],
  ["spaceAfter", pattern`([(„]) +(?=[\p{L}\d§])`, "$1"],
  // Slashes stand for brackets around a number in words or a short name.
  ["spaceAfter", pattern`(?<=[\d-] )/ (?=\p{Ll}+ ?/)|(?<= )/ (?=ďalej\>)`, "/"],
  ["noSpace", pattern`(?<=\p{L}{2}|\))([,;])(?=[\p{L}§])(?!X+\>)`, "$1 "],
  ["noSpace", pattern`(?<=\p{Ll}{3}),(?=\d)|(?<=\d),(?=\p{Ll}+ )`, ", "],
  ["noSpace", pattern`(?<=\p{Ll}{3}|\)|\.\s?\p{Ll})\.(?=\p{Lu}\p{Ll}*\s)`, ". "],
  ["noSpace", pattern`(?<=\p{Ll}{3}|\d|\p{Ll}\.)\((?=\p{L}{4}|§)`, " ("],
  ["noSpace", pattern`(?<=\p{L}{3}|\<\p{Ll}|\d)\)(?=\p{L}{3}|§)`, ") "],
  ["noSpace", pattern`(?<=\p{Ll}{2}|IČO):(?=\p{L}{2}|\d{3}|„)`, ": "],
  ["noSpace", pattern`(?<=\<\d{1,4})\.(?=\p{L}\p{Ll}{3}|mája)`, ". "],
  ["spaceBefore", pattern`(?<=\p{L}) +([“”])(?!\p{L})(?<=„[^„“”"]{1,200}.)`, "$1"],
  ["noSpace", pattern`(?<=(?:^| )\p{Ll})([)/])(?=\p{Lu}\p{Ll})|(?<=(?:^| )\d\d?)(/)(?=\p{L}{3})`, "$1$2 "],
  ["noSpace", pattern`(?<=\<ods\. ?(?:\d,){0,5}\d),(?=\d\>)`, ", "],
  ["noSpace", pattern`(?<=\<\d\d?)\.(?=\d\d?\. \d{4}\>)`, ". "],
  ["abbreviation", pattern`\<(${ABBREVIATION}|${FIRST_INITIAL})\.(?=[\p{L}\d§])`, "$1. "],
  ["figure", pattern`§(?=\d)`, "§ "],
  ["figure", pattern`(?<=\d|\d[,.][-–])(${CURRENCY})`, " $1"],
  ["figure", pattern`(?<=\d)((?:ods|písm|Tr|Zb|hod)\.|(?:ks|kg|km|mg)\>|Z(?=\. ?z\.))`, " $1"],
  // 15% before a noun is an adjective, and is written so.
  [
    "figure",
    pattern`(?<=\d)%(?=[,.;)]|$| (?:ročne|denne|mesačne|p\. ?a|zo?|za|od|a|na|vo?|podľa)\>)|(?<=(?:výške|rozsahu|sadzbe) [\d,]{1,9})%`,
    " %",
  ],
  [
    "compound",
    pattern`(?<=\<\p{L}{2,20}(?:[cs]k|n|ov)o)(?: [-–] ?|[-–] )(?=\p{Ll}{3,}(?:[nvk](?:[ýáéú]|ej|ou|[ýy]ch|[éei]ho|[ýo]m))\>)`,
    "-",
  ],
  ["compound", pattern`(?<=\<[eE])(?: [-–] ?|[-–] )(?=mail)`, "-"],
  // A hyphen may also stand for a shared half: dvoj- a trojizbový.
  ["lopsidedDash", pattern`(?<=\p{Ll}{3})(?:[-–] (?!(?:a|alebo|až|či|i|aj)\>)| [-–])(?=\p{L}{2})`],
];

const MARKS: readonly SlipPattern[] = [
  // A word is shortened after a consonant, so the dot after one of these endings is a full stop.
  [
    "strayStop",
    pattern`\<(?!porov)\p{Ll}{3,}(?:[aáeéiíuúyý]|[oaáý]ch|o[mv]|(?<=...)[aio]l|ť)\. \p{Ll}{2,}\>(?![.)/])`,
  ],
  // A capital before two dots is a blanked-out name.
  ["doubledMark", pattern`(?<=\p{Ll}{2}|\.\p{Ll}|\<[Ee]ur)\.\.(?!\.)`, "."],
  ["doubledMark", pattern`(?<=[\p{L}\d]), ?,(?=\s|$)`, ","],
  ["dashAfterCents", pattern`(?<=\d)(,\d\d)[,.][-–]`, "$1"],
  ["lostDot", pattern`(?<=\<Tr\. ?)(zák|por)(?= |[,)])`, "$1."],
  ["lostDot", pattern`(?<=\d Z\. ?)z(?= |[,)])|(?<=\d[.,:]\d\d\.? )hod(?= |[,)])`, "$0."],
  // An ordinal has no plural noun after it, unless it is a decade: do 70. rokov.
  [
    "cardinal",
    pattern`(?<=\<(?:vo?|po|do|na|zo?) )(?!\d0\. rok)(\d{1,3})\.(?= \p{Ll}{2,}(?:ých|[áao]ch|[^o]ov)\>)`,
    "$1",
  ],
  ["wrongAbbreviation", pattern`\<pís\.(?= ?\p{Ll}\>)`, "písm."],
  ["wrongAbbreviation", pattern`\<t(?:kz|akz)v?\.`, "tzv."],
  ["wholeSum", pattern`(?<=\d)(?<!,\d\d)\.([-–])(?= ?(?:${CURRENCY}))`, ",$1"],
  ["lostDot", pattern`\<(ods|písm)(?:, ?| )(?=\d+\>|\p{Ll}[)/])`, "$1. "],
  ["letterForDigit", pattern`(?<=\<(?:ods\.|odseku?) ?)l\>`, "1"],
  ["letterForDigit", pattern`(?<=\<písm(?:\.|en[oa]) ?)1(?=[)/])`, "l"],
  [
    "lostSection",
    pattern`\<([Pp]odľa|zmysle|ust\.|ustanoveni[ae]|použitím) (?=\d+[a-z]? (?:ods\.|odsek|písm))`,
    "$1 § ",
  ],
];

/** Web and mail addresses, and the names of files. */
const ADDRESS = /(?<![^\s(„"])(?=\S{0,200}(?:www\.|:\/\/|@|\.(?:sk|cz|eu|com|pdf|docx?)\b))\S+/gu;

export function misplacedMarks(paragraph: string): OrthographySlip[] {
  const slips = matchPatterns(paragraph, [...SPACES, ...MARKS]);
  if (slips.length === 0) return slips;
  const addresses = Array.from(paragraph.matchAll(ADDRESS), rangeOfMatch);
  return slips.filter(({ from }) => !rangeAt(addresses, from + 1));
}
