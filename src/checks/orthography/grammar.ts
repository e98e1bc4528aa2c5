// The rules of grammar that a word's neighbours settle. What needs more context is left to the word network.
import type { SpeltWord } from "../../languages/slovak/spelt-words.ts";
import type { Dictionary } from "../../models/slovak-words/dictionary.ts";
import { rangeOfMatch } from "../../text/range.ts";
import { matchPatterns, type OrthographySlip, pattern, type SlipPattern } from "./slip.ts";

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
  // These endings, and nouns that are nearly always plural, show the dative.
  [
    "dative",
    pattern`(?<!\<(?:${TAKES_INSTRUMENTAL}) )\<([Ss]voj|[Nn]aš|[Vv]aš)ím(?= ${ADJECTIVES}(?:\p{Ll}{3,}(?:iam|ám)|deťom|ľuďom|rodičom)\>)`,
    "$1im",
  ],
];

/** Nouns whose genitive plural differs from another common form only in its long í. */
const NOUN_IN_I = String.raw`\p{Ll}{2,}ost|\p{Ll}{2,}[cnrz]i|dn|det|ľud|vec|čast|výpoved|odpoved`;
/** These look like attributes, but often stand for a noun of their own. */
const NO_ATTRIBUTE = String.raw`(?!(?:ich|ktor\p{Ll}+|nich|nej|jej|(?:ob)?žalovan\p{Ll}+|(?:obvin|poškod)en\p{Ll}+|ďalej|menej|viacej)\>)`;

const PLURALS: readonly SlipPattern[] = [
  [
    "genitivePlural",
    pattern`(?<=\<${NO_ATTRIBUTE}(?:\p{Ll}+[ýíiy]ch|týchto|dvoch|troch|štyroch) )(${NOUN_IN_I})i\>`,
    "$1í",
  ],
  ["genitivePlural", pattern`(?<=\<(?:(?:do|lehote) \d{1,3}|\d{0,2}[05-9]|1\d) )dni\>`, "dní"],
  ["singular", pattern`(?<=\<${NO_ATTRIBUTE}(?:\p{Ll}+ej|tejto) )(${NOUN_IN_I})í\>`, "$1i"],
  // -ý and -í sound alike. A noun after the word would be its own, and singular.
  [
    "plural",
    pattern`(?<=\<(?:ne)?(?:boli|sú|budú) (?:(?!ako |a )\p{Ll}+ ){0,4})(?!obvinený|(?:ob)?žalovaný|poškodený)(\p{Ll}{3,}[nt])ý(?=[.,]| (?:na|o|v|k|\p{Ll}+[aeiu]ť)\>)`,
    "$1í",
  ],
];

/** Before a thing, svojim could only be the dative plural, which things seldom take without a preposition. */
const SHORT_SVOJIM = pattern`(?<!\<(?:${TAKES_DATIVE}) (?:\p{Ll}+ )?)\<([Ss]voj)im(?= ${ADJECTIVES}(\p{Ll}+om)\>)`;

function instrumentalsOfThings(paragraph: string, dictionary: Dictionary): OrthographySlip[] {
  return [...paragraph.matchAll(SHORT_SVOJIM)]
    .filter(([, , noun = ""]) => /^(?:masculine|neuter)$/.test(partsOf(noun, dictionary)))
    .map((match) => ({
      reason: "instrumental",
      isSure: true,
      ...rangeOfMatch(match),
      insert: `${match[1]}ím`,
    }));
}

const partsOf = (word: string, { grammarOf }: Dictionary) =>
  grammarOf(word)
    .parts.replace(/ ?proper-\S+/g, "")
    .trim();

/** The parties and officers of a case, in forms that are only nominative. */
const MAN =
  /^(?:(?:žalob|odpor|obhaj|zástup|sud|samosud)ca|(?:navrhova|sťažova|odvola|dovola|veri|spotrebi)teľ|svedok|znalec|prokurátor|dlžník|otec|manžel|(?:ob)?žalovaný|(?:obvin|poškod|odsúd)ený)$/;
const WOMAN =
  /^(?:(?:žalob|odpor|obhaj|zástup|sud|samosud|sved|znal)kyňa|(?:navrhova|sťažova|odvola|dovola|veri|spotrebi)teľka|prokurátorka|dlžníčka|matka|manželka|(?:ob)?žalovaná|(?:obvin|poškod|odsúd)ená)$/;
/** After one of these, a party is not the subject, or not the only one. */
const NOT_SUBJECT = /^(?:ako|a|aj|ani|alebo|či|i|než|je|bol|bola|nebol|nebola|resp)$/;
/** One of these may bring another subject. */
const ENDS_CLAUSE = /^(?:a|ani|alebo|či|ako|že|aby|keď|ak|čo|ktor\p{L}+|pričom|je|sú)$/u;
/** The most words between a party and its verb. */
const VERB_REACH = 14;
/** The dictionary lists these past forms with no pattern. */
const IRREGULAR_PAST =
  /^(?:ne)?(?:bol|bola|mal|mala|mohol|mohla|\p{L}*(?:[ie]e?dol|iedla|i?šiel|šla|iesol|iesla|hodol|hodla))$/u;

const isPast = (word: string, dictionary: Dictionary) =>
  /la?$/.test(word) && (IRREGULAR_PAST.test(word) || partsOf(word, dictionary) === "verb");

/** The past form in the other gender: uviedol and uviedla, podal and podala. */
function otherGender(verb: string, dictionary: Dictionary): string | undefined {
  const stem = verb.slice(0, -2);
  const forms = verb.endsWith("a")
    ? [`${stem}l`, `${stem}ol`, `${stem}iel`]
    : [`${verb}a`, `${verb.replace(/(?:o|ie)l$/, "")}la`];
  return forms.find(dictionary.has);
}

/** The first past verb after a party, in the same clause, must have the party's gender. */
function verbsOfParties(
  paragraph: string,
  words: readonly SpeltWord[],
  dictionary: Dictionary,
): OrthographySlip[] {
  return words.flatMap((party, i): OrthographySlip[] => {
    const name = party.text.toLowerCase();
    const isWoman = WOMAN.test(name);
    if ((!isWoman && !MAN.test(name)) || NOT_SUBJECT.test(words[i - 1]?.text ?? "")) return [];
    const before = words[i - 1];
    // The party then has its verb already: uviedla svedkyňa.
    if (before?.to === party.from - 1 && isPast(before.text, dictionary)) return [];
    for (const { from, to, text } of words.slice(i + 1, i + 1 + VERB_REACH)) {
      const between = paragraph.slice(party.to, from).replace(/\d\.? ?/g, "");
      if (/[^\p{Ll}\s]/u.test(between) || ENDS_CLAUSE.test(text) || MAN.test(text) || WOMAN.test(text)) break;
      // With a dot, mal. is maloletý.
      if (!isPast(text, dictionary) || paragraph.startsWith("mal.", from)) continue;
      const insert = text.endsWith("a") === isWoman ? undefined : otherGender(text, dictionary);
      return insert ? [{ reason: "gender", isSure: true, from, to, insert }] : [];
    }
    return [];
  });
}

const PARTY_AND_DUTY = pattern`\<(\p{L}+) (?:nie )?je (?:povinn|oprávnen)([ýá])\>`;

function dutiesOfParties(paragraph: string): OrthographySlip[] {
  return [...paragraph.matchAll(PARTY_AND_DUTY)].flatMap(
    ({ 0: whole, 1: party = "", 2: ending, index }): OrthographySlip[] => {
      if (!(ending === "ý" ? WOMAN : MAN).test(party.toLowerCase())) return [];
      const [from, to] = [index + whole.search(/\S+$/), index + whole.length];
      return [
        {
          reason: "gender",
          isSure: true,
          from,
          to,
          insert: paragraph.slice(from, to - 1) + (ending === "ý" ? "á" : "ý"),
        },
      ];
    },
  );
}

export const faultsOfGrammar = (
  paragraph: string,
  words: readonly SpeltWord[],
  dictionary: Dictionary,
): OrthographySlip[] => [
  ...matchPatterns(paragraph, [...PREPOSITIONS, ...PRONOUNS, ...PLURALS]),
  ...instrumentalsOfThings(paragraph, dictionary),
  ...verbsOfParties(paragraph, words, dictionary),
  ...dutiesOfParties(paragraph),
];
