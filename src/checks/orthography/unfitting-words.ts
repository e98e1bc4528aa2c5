// Which of the word network's doubts are reported. The weights and thresholds are set on model-labelled rulings that
// the network has not read.
import type { Dictionary } from "../../models/slovak-words/dictionary.ts";
import type { LegalWords } from "../../models/slovak-words/legal-words.ts";
import { isWord, type SlovakToken, tokensIn } from "../../models/slovak-words/word-features.ts";
import type { WordDoubt, WordNetwork } from "../../models/slovak-words/word-network.ts";
import { withoutEachLetter } from "../../text/near-words.ts";
import { type Discord, discordMendedBy } from "./agreement.ts";
import type { OrthographySlip } from "./slip.ts";

/** Scores are log-odds. Each kind of slip adds how readily people make it. */
const READINESS: Readonly<Record<WordDoubt["difference"], number>> = {
  sound: 8,
  ending: 0,
  letter: -2.5,
  missing: -2.5,
  short: -4,
  extra: -7,
};
/** Leaving a letter out is the commonest slip of the fingers. */
const DROPPED_LETTER = 3;
/** What it adds that the tables of declension bear a doubt out. */
const DISCORD: Readonly<Record<Discord, number>> = { attribute: 9, preposition: 6, noun: 6, echo: 7 };
const RELIEF = { weight: 0.45, least: -10, most: 14 };
/** The network reads less surely beside a name, a figure or an unknown word. */
const STRANGE_NEIGHBOUR = -2.5;
const LEAST_ODDS = 1;
const LEAST_SCORE = { toReread: 5, hint: 10, warning: 12 };

/** The long and short forms of a preposition are left to the rules. */
const plainPreposition = (word: string) => word.replace(/^([szvk]|od)[ou]$/, "$1");

/** Too many sentences are sound with and without these. */
const SELDOM_MISSING = /^(?:a|je|si)$/;

function isJudged(tokens: readonly SlovakToken[], { token, rival, difference }: WordDoubt): boolean {
  const [before = "", word = "", after = "", next = ""] = [-1, 0, 1, 2].map((i) => tokens[token + i]?.text);
  const isAbbreviation = (text: string, mark: string, following: string) =>
    mark === "." && following !== "" && (text.length < 4 || !/^\p{Lu}/u.test(following));
  const isInitial = (text: string) => /^\p{L}$/u.test(text) && !/^[aikosuvz]$/i.test(text);
  const isPartOfCode =
    (tokens[token - 1]?.to === tokens[token]?.from && /[./@_-]/.test(before)) ||
    (tokens[token + 1]?.from === tokens[token]?.to && /[-@_]/.test(after));
  if (word !== word.toLowerCase() || [before, word, after].some(isInitial) || isPartOfCode) return false;
  if (isAbbreviation(word, after, next) || plainPreposition(word) === plainPreposition(rival)) return false;
  // After a decimal number a noun may be singular or plural: 2,50 eura.
  if (/\d,\d+$/.test(before)) return false;
  if (difference === "missing") return isWord(before) && !SELDOM_MISSING.test(rival);
  // A short word before an abbreviation (na s. 12) looks like the first of two prepositions.
  return word.length > 3 || !isAbbreviation(after, next, tokens[token + 3]?.text ?? "");
}

/** The network's lists call uviedol and uviedla a letter apart, and so are any two prepositions. */
function kindOf({ rival, difference }: WordDoubt, word: string): WordDoubt["difference"] {
  if (difference !== "letter" && difference !== "ending") return difference;
  if (word.length <= 3 && Math.min(word.length, rival.length) <= 2) return "short";
  return word.length > 4 && rival.startsWith(word.slice(0, -2)) ? "ending" : difference;
}

const lacksOneLetter = (word: string, rival: string) =>
  word.length > 2 && rival.length === word.length + 1 && withoutEachLetter(rival).includes(word);

interface Candidate {
  readonly tokens: readonly SlovakToken[];
  readonly doubt: WordDoubt;
  /** The part of the score that the tables of declension give. */
  readonly support: number;
  score: number;
}

const makesWarning = ({ score }: Candidate) => score >= LEAST_SCORE.warning;

/** Only the best few rivals for a place are worth reading again. */
const RIVALS_REREAD = 2;

function candidatesIn(
  tokens: readonly SlovakToken[],
  doubts: readonly WordDoubt[],
  legal: LegalWords,
  dictionary: Dictionary,
): Candidate[] {
  const isStrange = (text = "") =>
    /^[\p{L}\d]/u.test(text) && (!legal.has(text.toLowerCase()) || /^\p{Lu}$/u.test(text));
  const taken = new Map<number, number>();
  return doubts
    .map((found) => {
      const word = tokens[found.token]?.text ?? "";
      const doubt = { ...found, difference: kindOf(found, word) };
      const isOtherForm = doubt.difference === "ending" || doubt.difference === "sound";
      const discord = isOtherForm && discordMendedBy(doubt, tokens, dictionary);
      // After a noun, the genitive may be singular or plural: prepadnutie veci, prepadnutie vecí.
      const isOtherNumber =
        doubt.rival === word.replace(/í$/, "i") &&
        dictionary.declensionOf(tokens[doubt.token - 1]?.text.toLowerCase() ?? "")?.role === "noun";
      const readiness = isOtherNumber
        ? READINESS.ending
        : READINESS[doubt.difference] + (lacksOneLetter(word, doubt.rival) ? DROPPED_LETTER : 0);
      const support = discord ? DISCORD[discord] : 0;
      const strange = [-2, -1, 1, 2].filter((i) => isStrange(tokens[doubt.token + i]?.text)).length;
      return {
        tokens,
        doubt,
        support,
        score: doubt.odds + readiness + support + STRANGE_NEIGHBOUR * strange,
      };
    })
    .filter(({ doubt, score }) => score >= LEAST_SCORE.toReread && isJudged(tokens, doubt))
    .sort((a, b) => b.score - a.score)
    .filter(
      ({ doubt: { token } }) =>
        (taken.set(token, (taken.get(token) ?? 0) + 1).get(token) ?? 0) <= RIVALS_REREAD,
    );
}

/** One slip makes the words around it look wrong too, so the best doubt silences those this many tokens away. */
const SHADOW = 2;

function strongest(candidates: readonly Candidate[]): Candidate[] {
  // The tables tell that two words disagree, but not which of them is wrong.
  const byNetwork = ({ score, support }: Candidate) => score - support;
  const shadowed = new Set<number>();
  return candidates
    .toSorted((a, b) => Number(makesWarning(b)) - Number(makesWarning(a)) || byNetwork(b) - byNetwork(a))
    .filter(({ doubt: { token }, score }) => {
      if (score < LEAST_SCORE.hint || shadowed.has(token)) return false;
      for (let i = token - SHADOW; i <= token + SHADOW; i++) shadowed.add(i);
      return true;
    });
}

function slipOf(candidate: Candidate): OrthographySlip {
  const { token, rival, difference } = candidate.doubt;
  const { from, to, text } = candidate.tokens[token] as SlovakToken;
  const isSure = makesWarning(candidate);
  if (difference === "missing")
    return { reason: "missingWord", isSure, from, to, insert: `${rival} ${text}` };
  if (difference === "extra")
    return { reason: "extraWord", isSure, from: candidate.tokens[token - 1]?.to ?? from, to, insert: "" };
  // The network sees that a short word is out of place far better than which one belongs there.
  if (difference === "short") return { reason: "shortWord", isSure, from, to };
  return { reason: difference === "ending" ? "otherForm" : "otherWord", isSure, from, to, insert: rival };
}

/** The network's memory grows with a passage, so a long paragraph is cut, at a full stop if one comes in time. */
const PASSAGE = { usual: 300, most: 600 };

function passagesIn(paragraph: string): SlovakToken[][] {
  const passages: SlovakToken[][] = [];
  for (const token of tokensIn(paragraph)) {
    const last = passages.at(-1);
    const opensSentence = last?.at(-1)?.text === "." && /^\p{Lu}\p{Ll}{3}/u.test(token.text);
    if (!last || last.length >= (opensSentence ? PASSAGE.usual : PASSAGE.most)) passages.push([token]);
    else last.push(token);
  }
  return passages;
}

/** For each paragraph, the real words that do not fit their sentence, and the short words that it lacks. */
export async function unfittingWords(
  paragraphs: readonly string[],
  network: WordNetwork,
  legal: LegalWords,
  dictionary: Dictionary,
): Promise<OrthographySlip[][]> {
  const byParagraph = paragraphs.map(passagesIn);
  const passages = byParagraph.flat();
  const doubts = await network.doubts(passages, LEAST_ODDS);
  const candidates = new Map(
    passages.map((tokens, i) => [tokens, candidatesIn(tokens, doubts[i] ?? [], legal, dictionary)]),
  );
  const all = [...candidates.values()].flat();
  const reliefs = await network.reliefs(all);
  for (const [i, candidate] of all.entries())
    candidate.score += RELIEF.weight * Math.min(Math.max(reliefs[i] ?? 0, RELIEF.least), RELIEF.most);
  return byParagraph.map((own) =>
    own.flatMap((tokens) => strongest(candidates.get(tokens) ?? []).map(slipOf)),
  );
}
