import type { SourceWord } from "../words.ts";
import { isModal } from "./clause.ts";
import { isFunctionWord } from "./lexicon.ts";
import type { Operator } from "./operators.ts";
import { invents } from "./senses.ts";

export interface EnglishWord {
  /** None where `origin` is a literal, or a word that the model does not know. */
  readonly text: string | undefined;
  /** The source word that it translates. Articles and the like have none. */
  readonly origin: SourceWord | undefined;
}

/** Some source words with their English, as the decoder chose them together. */
export interface DecodedPhrase {
  readonly source: readonly SourceWord[];
  readonly english: readonly EnglishWord[];
  /** True if the dictionary or repeated use bears it out as a whole. */
  readonly isEstablished?: boolean;
}

export const englishText = (words: readonly EnglishWord[]) =>
  words.map(({ text }) => text?.toLowerCase() ?? "_").join(" ");

const translates = ({ origin }: EnglishWord, words: readonly SourceWord[]) =>
  origin !== undefined && words.includes(origin);

const SUBJECT = /\b(?:(?:the|an?) [a-z]+|s?he) (?:shall|must|may)\b/;

/** True if a phrase keeps its literals and adds no legal effect of its own. It is the same in every sentence. */
export function isSound({ source, english, isEstablished = true }: DecodedPhrase): boolean {
  const adds = english.some(({ text }) => text && !isFunctionWord(text));
  if (adds && !isEstablished && source.every(({ isGrammar, literal }) => isGrammar || literal)) return false;
  // A subject that Japanese leaves unsaid is learnt as part of は or of a modal: "the employer shall".
  const isEmpty = source.every(
    (word) => word.isGrammar || isModal(word.form) || word.literal?.kind === "sign",
  );
  if (isEmpty && SUBJECT.test(englishText(english))) return false;
  return (
    source.every((word) => !word.literal || english.some(({ origin }) => origin === word)) &&
    !invents(englishText(english), source.map(({ form }) => form).join(""))
  );
}

/** True if the English of some words would contradict an operator of their clause, or state its duty twice. */
export function clashes(
  text: string,
  source: readonly SourceWord[],
  operators: readonly Operator[],
): boolean {
  const own = () => operators.filter(({ word }) => source.includes(word));
  return operators.some(({ sense }) =>
    sense.rival?.test(text)
      ? own().every((operator) => operator.sense === sense)
      : (sense.kind === "duty" || sense.kind === "prohibition") &&
        text.includes("shall") &&
        own().length === 0,
  );
}

/** True if `isFaithful` could fault a translation of these words for this operator. */
export const concerns = ({ word, operand }: Operator, source: readonly SourceWord[]) =>
  source.some((part) => part === word || operand.includes(part));

/** True if a phrase says what the operators among its words mean, and keeps the verbs that operators govern. */
export function isFaithful(
  { source, english, isEstablished = true }: DecodedPhrase,
  operators: readonly Operator[],
): boolean {
  const text = englishText(english);
  const own = operators.filter(({ word }) => source.includes(word));
  const dropsOperand = ({ word, operand }: Operator) =>
    operand.every((part) => part.isGrammar || source.includes(part)) &&
    operand.some((part) => !part.isGrammar) &&
    !english.some((translation) => translates(translation, operand)) &&
    !(source.includes(word) && english.length > 2);
  return (
    own.every(({ sense }) => sense.english.test(text) && (sense.kind !== "limit" || isEstablished)) &&
    !operators.some(dropsOperand)
  );
}

/** 速やかに, あらかじめ, and the する of 届出をする may all come between "must" and its verb. */
const isAdverbial = ({ tag, form }: SourceWord) =>
  /^(?:副詞|接続詞|名詞(?:形容動詞|副詞可能))/.test(tag) || /^(?:ら?れる|いる|ある|ものとする)$/.test(form);

/** "Must, without delay, notify" is as good as "must notify". */
function withoutAside(words: readonly EnglishWord[], operand: readonly SourceWord[]): readonly EnglishWord[] {
  const verb = words.findIndex((word) => translates(word, operand));
  if (words[0]?.text !== "," || verb < 0) return words;
  return words.slice(words.slice(0, verb).findLastIndex(({ text }) => text === ","));
}

/** True if an operator's English stands by that of its operand, with nothing between that it could be read with. */
export function isInPlace(operator: Operator, phrases: readonly DecodedPhrase[]): boolean {
  const { word, sense, operand, alternatives, linked, modifiers, topic, object } = operator;
  const at = phrases.findIndex(({ source }) => source.includes(word));
  const { source = [], english = [] } = phrases[at] ?? {};
  const text = englishText(english);
  const match = sense.english.exec(text);
  if (!match) return false;
  const start = text.slice(0, match.index).split(" ").length - 1;
  const end = start + match[0].split(" ").length;
  const before = [...phrases.slice(0, at).flatMap((phrase) => phrase.english), ...english.slice(0, start)];
  const after = [...english.slice(end), ...phrases.slice(at + 1).flatMap((phrase) => phrase.english)];
  if (before.some((word) => translates(word, alternatives))) return false;
  const subject = topic.findLast((part) => !part.isGrammar);
  if (subject && (before.length === 0 || after.some(({ origin }) => origin === subject))) return false;
  if (subject && object && before.some(({ origin }) => origin === object)) return false;
  // A negation of some other verb would turn a duty or a power into a prohibition.
  if (/^(?:duty|power)$/.test(sense.kind) && after[0]?.text === "not") return false;
  if (operand.every((part) => part.isGrammar || source.includes(part))) return true;

  const isLimit = sense.kind === "limit";
  const follows = isLimit && /^(?:or|and) /.test(match[0]);
  const content = operand.filter((part) => !part.isGrammar && !isAdverbial(part));
  const own = isLimit || content.length === 0 ? operand : content;
  const governed = [...own, ...linked];
  const neighbours = follows ? before.reverse() : isLimit ? after : withoutAside(after, governed);
  const mayIntervene = (other: SourceWord) =>
    other === word || other.isGrammar || modifiers.includes(other) || (!isLimit && isAdverbial(other));
  const next = neighbours.find(
    ({ origin }) => origin && (governed.includes(origin) || !mayIntervene(origin)),
  );
  return !!next && translates(next, governed) && neighbours.some((word) => translates(word, own));
}
