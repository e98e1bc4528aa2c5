import type { SourceWord } from "../words.ts";
import { isParty } from "./clause.ts";
import type { Essential, PartyRole } from "./essentials.ts";
import { type AttestedWords, isFunctionWord } from "./lexicon.ts";
import { CAUSING } from "./senses.ts";
import { type DecodedPhrase, type EnglishWord, englishText } from "./verification.ts";

/** True if a phrase gives one of its words in English that the dictionary or repeated use bears out. */
export function vouchesFor(
  { source, english, isEstablished }: DecodedPhrase,
  word: SourceWord,
  lexicon: AttestedWords,
): boolean {
  if (word.literal) return true;
  if (isEstablished && source.some((other) => other !== word && !other.isGrammar && !other.literal))
    return english.some(({ origin }) => origin && !origin.isGrammar);
  return english.some(({ text, origin }) => origin && text && lexicon.translatesAs(word.form, text));
}

const ARTICLE = /^(?:an?|the|any|each|such|said|that)$/i;
const PREPOSITION = /^(?:to|of|by|for|from|with|against|on|upon|in|into|over|as|at|toward|towards)$/;
const OBLIQUE = new RegExp(`${PREPOSITION.source}|^(?:than|before|after|between|and|under|through)$`);
const LINKING_VERB = /^(?:is|are|be|shall|means?|becomes?|ha(?:s|ve))$/;

const PASSIVE =
  /\b(?:is|are|be|been) (?!required|obliged|obligated|entitled)(?:\S+ed|paid|made|given|taken|sent|sold|held|kept|borne|lent)(?!\S)/;

const isPassive = (words: readonly EnglishWord[]) => PASSIVE.test(englishText(words));

/** A translation, read for where the English of each source word stands. */
export class Account {
  readonly #phrases: readonly DecodedPhrase[];
  readonly #english: readonly EnglishWord[];
  readonly #lexicon: AttestedWords;

  constructor(phrases: readonly DecodedPhrase[], lexicon: AttestedWords) {
    this.#phrases = phrases;
    this.#english = phrases.flatMap(({ english }) => english);
    this.#lexicon = lexicon;
  }

  /** True if the word is given in established English, and in its place. */
  covers({ kind, word, beside, role, subject, mayStayJapanese, isOblique, isFragment }: Essential): boolean {
    const phrase = this.#phraseWith(word);
    if (!phrase || isFragment) return false;
    if (isOblique && !OBLIQUE.test(this.#wordBefore(this.#placeOf(word), [word])?.text ?? "")) return false;
    if (mayStayJapanese && phrase.english.some(({ text, origin }) => origin === word && !text)) return true;
    // After a figure a word has another meaning than alone: 本 is then no book.
    if (kind === "number" && beside?.literal) return !!phrase.isEstablished && phrase.source.includes(beside);
    return (
      vouchesFor(phrase, word, this.#lexicon) &&
      (!beside || this.#touch(word, beside)) &&
      (!role || this.#plays(word, role)) &&
      (!subject || this.#isSaidOf(word, subject))
    );
  }

  #phraseWith(word: SourceWord): DecodedPhrase | undefined {
    return this.#phrases.find(({ source }) => source.includes(word));
  }

  /** Where its English begins. A word that its phrase says together with others is where they are. */
  #placeOf(word: SourceWord): number {
    const own = this.#english.findIndex(({ origin }) => origin === word);
    const source = this.#phraseWith(word)?.source ?? [];
    return own >= 0
      ? own
      : this.#english.findIndex(({ origin }) => origin && !origin.isGrammar && source.includes(origin));
  }

  /** True if no other word with a meaning of its own stands between the two. */
  #touch(word: SourceWord, other: SourceWord): boolean {
    const [from = -1, to = -1] = [this.#placeOf(word), this.#placeOf(other)].sort((a, b) => a - b);
    const own = [word, other].flatMap((part) => this.#phraseWith(part)?.source ?? []);
    if (from < 0) return false;
    return this.#english
      .slice(from, to)
      .every(({ origin }) => !origin || origin.isGrammar || own.includes(origin));
  }

  /** The word before a noun phrase and its article. */
  #wordBefore(at: number, phrase: readonly SourceWord[]): EnglishWord | undefined {
    return this.#english
      .slice(0, at)
      .findLast(({ text = "", origin }) => !ARTICLE.test(text) && !(origin && phrase.includes(origin)));
  }

  #plays(party: SourceWord, { predicate, part, phrase, isTransitive }: PartyRole): boolean {
    const [at, verb] = [this.#placeOf(party), this.#placeOf(predicate)];
    const before = this.#wordBefore(at, phrase);
    const lead = before?.text ?? "";
    // Two parties side by side read as one.
    if (before?.origin && isParty(before.origin) && !isFunctionWord(lead)) return false;
    if (part === "causee") return CAUSING.english.test(lead);
    // A predicate with no English is doubted on its own account.
    if (verb < 0 || at === verb) return true;
    if (part === "owner") return this.#owns(at, verb, lead);
    if (isTransitive && at < verb && isPassive(this.#english.slice(Math.max(0, verb - 2), verb + 2)))
      return false;
    if (part === "topic") return at < verb && !PREPOSITION.test(lead) && !/^(?:and|or)$/.test(lead);
    // With an "is" on the way to its verb, it has become the subject of something else.
    if (
      part === "subject" &&
      isTransitive &&
      /\b(?:is|are)\b/.test(englishText(this.#english.slice(at, verb)))
    )
      return false;
    if (part === "subject") return at < verb ? lead !== "to" : /^(?:by|of|from)$/.test(lead);
    if (at < verb) return false;
    if (part === "source") return /^(?:from|by|of)$/.test(lead);
    const followsVerb = !!before && !!this.#phraseWith(predicate)?.english.includes(before);
    return part === "object" ? lead !== "by" : followsVerb || /^(?:to|on|upon|with|against|from)$/.test(lead);
  }

  /** "Party A's debt", or "the debt of Party A". */
  #owns(owner: number, owned: number, lead: string): boolean {
    if (owner < owned) return this.#english[owner + 1]?.text === "'s" && owned <= owner + 3;
    const head = this.#english[owned]?.origin;
    return (
      /^(?:of|by)$/.test(lead) && this.#english.slice(owned, owner - 1).every(({ origin }) => origin === head)
    );
  }

  /** True if the English says that the subject is what the noun names. */
  #isSaidOf(noun: SourceWord, subject: SourceWord): boolean {
    const [from, to] = [this.#placeOf(subject), this.#placeOf(noun)];
    return from >= 0 && this.#english.slice(from, to + 1).some(({ text = "" }) => LINKING_VERB.test(text));
  }
}
