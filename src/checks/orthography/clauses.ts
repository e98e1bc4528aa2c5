// Words that must agree with one far from them, beyond the reach of the word network. Each is reported only if no word
// of its clause can be that partner, and a word that the tables do not know always can.
import { type Declension, type Forms, inAnyCase, LOCATIVE } from "../../languages/slovak/declension.ts";
import type { Dictionary } from "../../models/slovak-words/dictionary.ts";
import { isWord, type SlovakToken, tokensIn } from "../../models/slovak-words/word-features.ts";
import type { OrthographySlip } from "./slip.ts";
import type { OrthographyReason } from "./wording.ts";

interface Word extends SlovakToken {
  /** In lower case. */
  readonly lower: string;
  readonly declension: Declension | undefined;
}

/** A word with those around it in its sentence, nearest first. */
interface Place {
  readonly word: Word;
  readonly before: readonly Word[];
  readonly after: readonly Word[];
  isVerb(word: Word): boolean;
}

/** In tokens, on either side. */
const REACH = 40;

const formsOf = (word?: Word): Forms => word?.declension?.forms ?? 0n;
const roleOf = (word?: Word) => word?.declension?.role;
const isNoun = (word?: Word) => roleOf(word) === "noun" || roleOf(word) === "person";

/** The words up to the first that passes a test. Undefined if none does. */
function upTo(words: readonly Word[], isEnd: (word: Word) => boolean): readonly Word[] | undefined {
  const end = words.findIndex(isEnd);
  return end < 0 ? undefined : words.slice(0, end);
}

/** z účtu vedenom v banke: a participle after its noun is in the locative, and no noun before it is. */
function lacksLocative({ word, before, after, isVerb }: Place): boolean {
  const opensPhrase = roleOf(after[0]) === "preposition" || after[0]?.lower === "dňa";
  const followsNoun = roleOf(before[0]) !== "preposition" && roleOf(before[0]) !== "attribute";
  if (!word.declension?.isParticiple || !opensPhrase || !followsNoun || !before.some(isNoun)) return false;
  // An aside or a relative clause may stand between the two.
  const clause = before.some(({ lower }) => /^(?:ktor|[)])/.test(lower))
    ? before
    : (upTo(before, isVerb) ?? before);
  return !clause.some((one, i) => {
    const governed = [clause[i - 1], clause[i - 2]];
    const mayBeLocative = !governed[0]?.declension || governed.some((next) => formsOf(next) & formsOf(word));
    return roleOf(one) === "preposition" && formsOf(one) & LOCATIVE && mayBeLocative;
  });
}

/** faktúru, ktorý neuhradil: the clause before a relative pronoun has no noun of its gender and number. */
function lacksAntecedent({ word, before, after, isVerb }: Place): boolean {
  const [comma, ...rest] = roleOf(before[0]) === "preposition" ? before.slice(1) : before;
  // The pronoun may have its noun with it: ktorú sumu vrátil.
  if (comma?.text !== "," || (roleOf(after[0]) === "noun" && formsOf(after[0]) & formsOf(word))) return false;
  const fitting = inAnyCase(formsOf(word));
  const phrase = upTo(rest, isVerb);
  return (
    !!phrase?.some(isNoun) &&
    // Ktoré also serves for several nouns together.
    (word.lower !== "ktoré" || phrase.filter(isNoun).length === 1) &&
    phrase.every((one) => one.declension && (!isNoun(one) || !(formsOf(one) & fitting))) &&
    !rest.some(({ lower }) => lower.startsWith("ktor"))
  );
}

/** Finite forms of the verbs that have no meaning without sa. */
const REFLEXIVE =
  /^(?:ne)?(?:(?:domáha|týka|zaober[aá]|vyhráža|domnieva|spolieha|pokúša|zúčastňova|dožadova)(?:jú|l[aio]?)?|(?:dostav|zúčastn|pokús|snaž)(?:í|il[aio]?)|dozvedel[aio]?)$/;

/** Sa may stand anywhere before its verb, or later in the clause. */
const lacksSa = ({ before, after }: Place) =>
  before.length < REACH &&
  /^\p{Lu}/u.test(before.at(-1)?.text ?? "") &&
  ![...before, ...(upTo(after, ({ text }) => text === ",") ?? after)].some(({ lower }) =>
    /^sa?$/.test(lower),
  );

const RULES: readonly (readonly [OrthographyReason, words: RegExp, isWrong: (place: Place) => boolean])[] = [
  ["reflexive", REFLEXIVE, lacksSa],
  ["locative", /[nt]om$/, lacksLocative],
  ["antecedent", /^ktor(?:[ýáúé]|ou|ej|ého|ému|om)$/, lacksAntecedent],
];

/** A dot after a short word or a figure may end no sentence. */
function sentencesIn(paragraph: string): SlovakToken[][] {
  const sentences: SlovakToken[][] = [];
  for (const token of tokensIn(paragraph)) {
    const last = sentences.at(-1);
    const followsEnd = last?.at(-1)?.text === "." && /^\p{Ll}{5}/u.test(last.at(-2)?.text ?? "");
    if (!last || (followsEnd && /^\p{Lu}/u.test(token.text))) sentences.push([token]);
    else last.push(token);
  }
  return sentences;
}

/** None has a fix, since the word that is missing or wrong may be another. */
export function faultsOfClauses(
  paragraph: string,
  { declensionOf, grammarOf }: Dictionary,
): OrthographySlip[] {
  const read = (token: SlovakToken): Word => {
    const lower = token.text.toLowerCase();
    return {
      ...token,
      lower,
      get declension() {
        return isWord(token.text) ? declensionOf(lower) : undefined;
      },
    };
  };
  const isVerb = ({ text, lower }: Word) =>
    isWord(text) && grammarOf(lower).parts === "verb" && grammarOf(lower).isFiniteVerb;
  return sentencesIn(paragraph).flatMap((tokens) =>
    tokens.flatMap((token, i): OrthographySlip[] => {
      const [reason, , isWrong] = RULES.find(([, words]) => words.test(token.text)) ?? [];
      if (!reason || !isWrong) return [];
      const before = tokens
        .slice(Math.max(0, i - REACH), i)
        .map(read)
        .reverse();
      const after = tokens.slice(i + 1, i + 1 + REACH).map(read);
      return isWrong({ word: read(token), before, after, isVerb })
        ? [{ reason, isSure: true, from: token.from, to: token.to }]
        : [];
    }),
  );
}
