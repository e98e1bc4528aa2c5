/** One way to read a word: its stem in the dictionary, and the flag of the pattern that inflects it. */
export interface Analysis {
  readonly stem: string;
  readonly flag?: string;
}

/** The dictionary names no parts of speech, but each of its patterns of inflection belongs to one. */
const FLAGS = {
  verb: "XEWTR",
  adjective: "YIP",
  person: "cCH",
  masculine: "BJLOb",
  feminine: "zZUDK",
  neuter: "MSVA",
  plural: "Q",
} as const;

const PART_OF_FLAG = new Map(
  Object.entries(FLAGS).flatMap(([part, flags]) => Array.from(flags, (flag) => [flag, part] as const)),
);

export interface Grammar {
  /** The form that the dictionary lists it under, in lower case. Missing for a word that is not there. */
  readonly lemma: string | undefined;
  /** Every part of speech that it can be, such as `adjective verb` for tvrdí. */
  readonly parts: string;
  readonly isFiniteVerb: boolean;
}

/** What the dictionary says of a lower-case word. */
export type GrammarOf = (word: string) => Grammar;

/** The dictionary lists the forms of these verbs one by one, with no pattern. */
const IRREGULAR_VERB = /^(?:ne)?(?:bol[aoi]?|bud[eú]|je|sú|nie|má|majú|môž[eu]|musí|musia|možno)$/;
const INFINITIVE_OR_GERUND = /(?:ť|úc|iac)$/;

function partOf({ stem, flag = "" }: Analysis): string {
  const part = PART_OF_FLAG.get(flag) ?? "listed";
  if (/^\p{Lu}/u.test(stem)) return `proper-${part}`;
  // A participle opens a loose attribute far more often than another adjective does.
  return part === "adjective" && /(?:[úia]c[ií]|[ae]ný|[uiy]tý|nutý)$/.test(stem) ? "participle" : part;
}

/** A word of the dictionary that a form may belong to. */
export interface Lexeme {
  /** As in `Grammar`, and `listed` if it has no pattern. */
  readonly part: string;
  /** True if the form is the one that the dictionary lists. */
  readonly isListedForm: boolean;
}

/** One for each pattern among the flags of a listed form, and for each analysis of an inflected one. */
export function lexemesFrom(
  word: string,
  listedFlags: readonly string[],
  inflected: readonly Analysis[],
): Lexeme[] {
  const listed = listedFlags.flatMap((flags) => {
    const patterns = [...flags].filter((flag) => PART_OF_FLAG.has(flag));
    return patterns.length > 0 ? patterns : [""];
  });
  return [
    ...listed.map((flag) => ({ part: partOf({ stem: word, flag }), isListedForm: true })),
    ...inflected.map((analysis) => ({ part: partOf(analysis), isListedForm: false })),
  ];
}

/** `analyses` are those of the word with a capital, which finds names as well as common words. */
export function grammarFrom(word: string, analyses: readonly Analysis[]): Grammar {
  const lemma = analyses[0]?.stem.toLowerCase();
  const parts = new Set(analyses.map(partOf));
  const isFiniteVerb = IRREGULAR_VERB.test(word) || (parts.has("verb") && !INFINITIVE_OR_GERUND.test(word));
  return { lemma, parts: [...parts].sort().join(" "), isFiniteVerb };
}
