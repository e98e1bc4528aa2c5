// The rules of grammar that a word's neighbour settles. What needs more context is left to the word network.
import { matchPatterns, pattern, type Slip, type SlipPattern } from "./slip.ts";

/** A single letter is a preposition only between words, and not in a letter-spaced one or after písm. */
const ALONE = String.raw`(?<![\p{L}\d./-]|\<\p{L} (?=\p{L} \p{L}\>)|písm\. |písmen[oa] )`;
/** In mid-sentence a capital letter is a label or a model's name. */
const OPENING = String.raw`(?<=^|\p{Ll}{3}\. |\d\. )`;
/** The days whose names begin with s or š. */
const SIBILANT_DAY = String.raw`(?:0?[467]|1[467])\. ?(?:\d|\p{Ll}{3})`;

const PREPOSITIONS: readonly SlipPattern[] = [
  [
    "longPreposition",
    pattern`${ALONE}([sz]|${OPENING}[SZ])(?= (?:[szšž]\p{Ll}|[SZŠŽ]\p{Ll}{2}|mnou\>))`,
    "$1o",
  ],
  ["longPreposition", pattern`${ALONE}(z)(?= ${SIBILANT_DAY})`, "$1o"],
  ["longPreposition", pattern`${ALONE}(v|${OPENING}V)(?= (?:[vf]\p{Ll}|[VF]\p{Ll}{2}|mne\>))`, "$1o"],
  ["longPreposition", pattern`${ALONE}(k|${OPENING}K)(?= (?:[kg]\p{Ll}|[KG]\p{Ll}{2}|mne\>))`, "$1u"],
  // A cluster of consonants may take the long form (zo dňa, vo dverách), but a syllable that opens simply does not.
  ["shortPreposition", pattern`\<([sSzZ])o(?= (?:[bcčdfghjklmnprtv]?[aáeéiíoôuúyý]|pr[aáeií])\p{Ll})`, "$1"],
  ["shortPreposition", pattern`\<([vV])o(?= (?:[bcčdghjklmnprsštzž]?[aáeéiíoôuúyý]|pr[aáeií])\p{Ll})`, "$1"],
];

const TAKES_INSTRUMENTAL = "[Ss]o?|[Pp]red|[Nn]ad|[Pp]od|[Mm]edzi";
const TAKES_DATIVE = "[Kk]u?|[Pp]roti|[Vv]oči|[Oo]proti|[Kk]vôli|[Vv]ďaka";
const ADJECTIVES = String.raw`(?:\p{Ll}+(?:ým|ím|ym|im) ){0,2}`;

/** The long vowel marks the instrumental singular, and the short one the dative plural. */
const PRONOUNS: readonly SlipPattern[] = [
  ["instrumental", pattern`(?<=\<(?:${TAKES_INSTRUMENTAL}) )(n|svoj|moj|naš|vaš)im\>`, "$1ím"],
  [
    "instrumental",
    pattern`\<([Ss]voj|[Nn]aš|[Vv]aš)im(?= ${ADJECTIVES}\p{Ll}+[nt]ím\>(?! \p{Ll}+[oaá]m\>))`,
    "$1ím",
  ],
  ["dative", pattern`(?<=\<(?:${TAKES_DATIVE}) )(n|svoj|naš|vaš)ím\>`, "$1im"],
];

export const faultsOfGrammar = (paragraph: string): Slip[] =>
  matchPatterns(paragraph, [...PREPOSITIONS, ...PRONOUNS]);
