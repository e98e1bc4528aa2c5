// The genders, numbers and cases that a word's ending allows. The tables allow too much rather than too little, so
// two words with no form in common do not agree.
import type { Lexeme } from "./parts-of-speech.ts";

/** Nominative, genitive, dative, accusative, locative and instrumental: capitals in the singular. */
const CASES = "NGDALIngdali";
const GENDERS = ["person", "masculine", "feminine", "neuter"] as const;

type Gender = (typeof GENDERS)[number];

/** A set of forms, with a bit for each case of each gender. */
export type Forms = bigint;

function inGender(gender: Gender, cases: string): Forms {
  const first = GENDERS.indexOf(gender) * CASES.length;
  return [...CASES].reduce(
    (all, one, i) => (cases.includes(one) ? all | (1n << BigInt(first + i)) : all),
    0n,
  );
}

/** The cases are given for each gender in turn, with a dash for none, or once for all. */
function inGenders(cases: string): Forms {
  const byGender = cases.split(" ");
  return GENDERS.reduce((all, gender, i) => all | inGender(gender, byGender[i] ?? cases), 0n);
}

export const ANY_FORM = inGenders(CASES);
export const NOMINATIVE = inGenders("Nn");
export const GENITIVE = inGenders("Gg");
export const LOCATIVE = inGenders("Ll");
export const INSTRUMENTAL = inGenders("Ii");

const GENDERS_AND_NUMBERS = GENDERS.flatMap((gender) =>
  [CASES.slice(0, 6), CASES.slice(6)].map((cases) => inGender(gender, cases)),
);

/** Every case of the genders and numbers that some forms have. */
export const inAnyCase = (forms: Forms): Forms =>
  GENDERS_AND_NUMBERS.reduce((all, cases) => (forms & cases ? all | cases : all), 0n);

/** Each key is a list of words or endings that have the same cases. */
const table = (rows: Readonly<Record<string, string>>): ReadonlyMap<string, string> =>
  new Map(
    Object.entries(rows).flatMap(([keys, cases]) => keys.split(" ").map((key) => [key, cases] as const)),
  );

const PREPOSITIONS = table({
  "bez do od odo z zo u okrem podľa počas": "Gg",
  "k ku proti voči kvôli napriek oproti": "Dd",
  "pre cez": "Aa",
  pri: "Ll",
  "s so": "Ii",
  "v vo na o po": "ALal",
  "nad pod pred medzi": "AIai",
  za: "GAIgai",
});

export const isPreposition = (word: string) => PREPOSITIONS.has(word);

const ATTRIBUTES = table({
  "ý y tento": "N NA - -",
  "í i títo": "Nn NA - -",
  "á a táto": "- - N -",
  "ú u túto": "- - A -",
  "é e toto tieto": "na na na NAna",
  "ho tohto": "GA G - G",
  "mu tomuto": "D D - D",
  "om tomto": "L L - L",
  "ej tejto": "- - GDL -",
  "ou touto": "- - I -",
  "ým ym ím im týmto": "Id Id d Id",
  "mi týmito": "i",
  "ch týchto": "gal gl gl gl",
});

/** `=` is the form that the dictionary lists, and `-` any other with no ending. */
const NOUNS: Readonly<Record<Gender, ReadonlyMap<string, string>>> = {
  person: table({
    "=": "N",
    a: "GA",
    u: "GDAL",
    ovi: "DL",
    om: "Id",
    "i ia": "n",
    "y e": "na",
    "ov í": "ga",
    och: "l",
    mi: "i",
  }),
  masculine: table({
    "=": "NA",
    a: "GA",
    u: "GDL",
    ovi: "DL",
    "e i": "Lna",
    om: "Id",
    y: "na",
    "ov í": "g",
    ch: "l",
    mi: "i",
  }),
  feminine: table({
    "=": "NA",
    "=a": "N",
    y: "Gna",
    "e i": "GDLna",
    u: "A",
    ou: "I",
    "í -": "g",
    "ám am": "d",
    "ách ach": "l",
    mi: "i",
  }),
  neuter: table({
    "=": "NA",
    "a á": "Gna",
    u: "DL",
    "e i": "L",
    í: "Lg",
    "om ím": "I",
    "-": "g",
    "ám am": "d",
    "ách ach": "l",
    mi: "i",
  }),
};

const byLongestEnding = (word: string, endings: ReadonlyMap<string, string>) =>
  endings.get(word.slice(-3)) ?? endings.get(word.slice(-2)) ?? endings.get(word.slice(-1));

/** These decline as adjectives, but often stand for a person. */
const PERSON =
  /^(?:ktor|každ|všetk|druh|in|(?:ob)?žalovan|(?:obvin|poškod|odsúd|nadriad|oprávn)en|povinn|príbuzn|malolet)[aáeéiíoúý]\p{Ll}{0,2}$/u;
const DEMONSTRATIVE = /^t\p{L}{1,4}to$/u;
const POSSESSIVE = /^(?:svoj|moj|naš|vaš)(?:a|e|u|ou|ej|ho|mu|om|[ií]m|imi|ich)$/;

/** These may have an object after them, and an adverb in -ne looks like a neuter. */
const NO_PLAIN_ATTRIBUTE = /(?:ú|ia)c\p{L}{1,3}$|ne$/u;

export interface Declension {
  /** A `person` is a noun with the endings of an adjective: žalovaný. */
  readonly role: "preposition" | "attribute" | "noun" | "person";
  /** For a preposition, those that it governs. */
  readonly forms: Forms;
  readonly isParticiple?: boolean;
  /** True of an attribute that may do without a noun: vzhľadom na uvedené, s týmto, bez ďalšieho. */
  readonly mayStandAlone?: boolean;
}

function nounForms(word: string, { part, isListedForm }: Lexeme): Forms {
  const gender = GENDERS.find((one) => one === part);
  if (!gender) return 0n;
  const endings = NOUNS[gender];
  const cases = isListedForm
    ? (endings.get(`=${word.at(-1)}`) ?? endings.get("="))
    : (byLongestEnding(word, endings) ?? endings.get("-"));
  return inGender(gender, cases ?? CASES);
}

/** Undefined for a word that does not decline, may be a noun as well as an adjective, or has no pattern to tell by. */
export function decline(word: string, lexemes: readonly Lexeme[]): Declension | undefined {
  const governed = PREPOSITIONS.get(word);
  if (governed) return { role: "preposition", forms: inGenders(governed) };
  const mayBe = (...parts: string[]) => lexemes.some(({ part }) => parts.includes(part));
  const asNoun = lexemes.reduce((all, lexeme) => all | nounForms(word, lexeme), 0n);
  const isPronoun = DEMONSTRATIVE.test(word) || POSSESSIVE.test(word);
  // A verbal noun in -í looks like the plural of its participle, which is far rarer: v konaní.
  if (asNoun && word.endsWith("í")) return { role: "noun", forms: asNoun | inGender("person", "n") };
  if (!isPronoun && !mayBe("adjective", "participle"))
    return asNoun && !mayBe("listed", "plural") ? { role: "noun", forms: asNoun } : undefined;
  const cases = ATTRIBUTES.get(word) ?? byLongestEnding(word, ATTRIBUTES);
  if (!cases || (asNoun && !isPronoun) || NO_PLAIN_ATTRIBUTE.test(word)) return undefined;
  const [forms, isParticiple] = [inGenders(cases), mayBe("participle")];
  const isVague = isParticiple || DEMONSTRATIVE.test(word) || word.startsWith("ďalš");
  const mayStandAlone = isVague && !!(forms & inGender("neuter", "NGDALI"));
  return { role: PERSON.test(word) ? "person" : "attribute", forms, isParticiple, mayStandAlone };
}
