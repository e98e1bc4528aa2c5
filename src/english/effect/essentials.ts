import type { UnverifiedWords } from "../draft.ts";
import { isNominal, type SourceWord } from "../words.ts";
import { type Clause, isAuxiliary, isParty, isQuantity } from "./clause.ts";
import type { Operator } from "./operators.ts";

/**
 * A word that a draft must account for, known by its part in the clause and not from a list, so that a
 * wording that no rule foresaw is doubted rather than let through.
 */
export interface Essential {
  readonly kind: Extract<UnverifiedWords["kind"], "number" | "limit" | "party" | "predicate" | "negation">;
  readonly word: SourceWord;
  /** Its English must touch that of this word, as a unit touches its figure. */
  readonly beside?: SourceWord | undefined;
  /** True of a word that only describes another. Left in Japanese, it stands out enough; guessed, it does not. */
  readonly mayStayJapanese?: boolean;
  readonly role?: PartyRole | undefined;
  /** True of a party whose particle, such as と or より, gives no role that we know. A preposition must say it. */
  readonly isOblique?: boolean;
  /** True of the half of a word that the dictionary lacks, as 退 is of 退館. No English of it can be right. */
  readonly isFragment?: boolean;
  /** For a noun that is the main predicate, as 無効 is in 契約は、無効とする: the noun that it is said of. */
  readonly subject?: SourceWord | undefined;
}

/** The part that a party plays in a predicate. */
export interface PartyRole {
  /** For an owner, the last noun of what it owns. */
  readonly predicate: SourceWord;
  readonly part: "topic" | "subject" | "object" | "recipient" | "source" | "owner" | "causee";
  /** True if the predicate takes an object, so that a passive would turn the roles round. */
  readonly isTransitive?: boolean;
  /** The party with the words that describe it, and the particle that gives its part. */
  readonly phrase: readonly SourceWord[];
  readonly particle: SourceWord;
}

const PARTS = new Map<string, PartyRole["part"]>([
  ["が", "subject"],
  ["を", "object"],
  ["に", "recipient"],
  ["に対し", "recipient"],
  ["に対して", "recipient"],
  ["から", "source"],
]);

/** Counters that English leaves unsaid after the noun that they count: 委員五人 is "five members". */
const SILENT_COUNTER = /^[人件通個]$/;

/** The characters of nouns for an extent: 過半数, 全額, 上限, 最低, 一部. */
const EXTENT = /[半全限最倍]|^一[部切律]$/;

const NEGATIVE_AFFIX = /^[不非無未]|外$/;

/** Verbs that only join a noun to the sentence, and that English says with a preposition or not at all. */
const LIGHT_VERB =
  /^(?:行う|行なう|なる|よる|いう|受ける|有する|つく|できる|係る|関する|対する|もつ|当たる)$/;

class Reader {
  readonly #clause: Clause;
  readonly #main: SourceWord | undefined;
  readonly #topic: readonly SourceWord[];

  constructor(clause: Clause) {
    this.#clause = clause;
    this.#main = clause.mainPredicate();
    this.#topic = clause.topic(clause.words.length);
  }

  essentialAt(word: SourceWord, i: number): Essential | undefined {
    const [previous, next] = [this.#clause.words[i - 1], this.#clause.words[i + 1]];
    if (previous && isQuantity(previous) && isNominal(word)) {
      if (SILENT_COUNTER.test(word.form)) return undefined;
      return { kind: previous.literal?.kind === "number" ? "number" : "limit", word, beside: previous };
    }
    if (isParty(word) && !(next && isNominal(next))) {
      const role = this.#causeeAt(i) ?? this.#roleAt(word, i);
      const isOblique = !role && !!word.literal && /^(?:と|の|より|から|に.*)$/.test(next?.form ?? "");
      return { kind: "party", word, role, isOblique };
    }
    if (word.tag.includes("体言接続特殊") && this.#clause.form(i + 2) === "する")
      return { kind: "predicate", word, isFragment: true };
    if ((word === this.#main && this.#clause.isComplement(word)) || this.#clause.isFirstComplement(i))
      return { kind: "predicate", word, subject: this.#topic.findLast((part) => !part.isGrammar) };
    if (word.literal || word.isGrammar || isAuxiliary(word) || LIGHT_VERB.test(word.form)) return undefined;
    if (word.tag === "名詞数" && next?.tag === "名詞接尾") return { kind: "number", word, beside: next };
    if (word.tag === "接頭詞" && NEGATIVE_AFFIX.test(word.form))
      return { kind: "negation", word, beside: next };
    if (word === this.#main || this.#clause.isPredicate(i)) return this.#predicateAt(word, i);
    if (NEGATIVE_AFFIX.test(word.form) && isNominal(word)) return { kind: "negation", word };
    return word.tag === "副詞" || EXTENT.test(word.form)
      ? { kind: "limit", word, mayStayJapanese: true }
      : undefined;
  }

  /** Any predicate may limit or negate, and one that governs a figure usually does: 一万円を割り込む. */
  #predicateAt(word: SourceWord, i: number): Essential {
    const figure = /^[をに]$/.test(this.#clause.form(i - 1)) ? this.#clause.words[i - 2] : undefined;
    if (figure && isQuantity(figure) && figure.literal?.kind !== "date")
      return { kind: "predicate", word, beside: figure };
    return { kind: "predicate", word, mayStayJapanese: word !== this.#main && !this.#clause.endsClause(i) };
  }

  /** The role of 甲 in 甲の債務 and 甲に対する債権. */
  #ownership(owner: SourceWord, particle: SourceWord, i: number): PartyRole | undefined {
    const rest = this.#clause.words.slice(i + 2);
    const end = rest.findIndex((word) => !isNominal(word));
    const owned = end < 0 ? rest.at(-1) : rest[end - 1];
    const isVerb = owned && this.#clause.isVerb(owned);
    return (
      owned && {
        predicate: owned,
        part: particle.form === "の" ? (isVerb ? "subject" : "owner") : "recipient",
        phrase: [owner],
        particle,
      }
    );
  }

  /** The role of 乙 in 乙に報告させる, who is made to act. Read as a recipient, it would turn the parties round. */
  #causeeAt(i: number): PartyRole | undefined {
    const clause = this.#clause;
    const particle = clause.words[i + 1];
    const predicate = clause.words.slice(i + 1).find((verb) => clause.isVerb(verb));
    if (!particle || !predicate || !/^(?:に|をして)$/.test(particle.form) || !clause.causativeOf(predicate))
      return undefined;
    return { predicate, part: "causee", phrase: this.#phraseEndingAt(i), particle };
  }

  #phraseEndingAt(i: number): SourceWord[] {
    const start = this.#clause.startOfRun(i, ({ form }) => !/^(?:[、はがをにで]|に対して?)$/.test(form));
    return this.#clause.words.slice(start, i + 1);
  }

  /** None where the particles leave it open, as they do before a passive. */
  #roleAt(word: SourceWord, i: number): PartyRole | undefined {
    const clause = this.#clause;
    // のみ leaves a party its part: 乙のみに対して.
    const at = /^(?:のみ|だけ)$/.test(clause.form(i + 1)) ? i + 2 : i + 1;
    const particle = clause.words[at];
    if (word.literal && particle && /^(?:の|に対する)$/.test(particle.form))
      return this.#ownership(word, particle, at - 1);
    const isTopic = particle?.form === "は" && this.#topic.includes(word);
    const part = isTopic ? "topic" : PARTS.get(particle?.form ?? "");
    if (!particle || !part || /^[はも]$/.test(clause.form(at + 1))) return undefined;
    const verbs = clause.words.slice(i + 1).filter((verb) => clause.isVerb(verb));
    // With a comma after it, a party may belong to any later verb.
    const isSure = verbs.length === 1 || clause.form(at + 1) !== "、";
    const predicate = isTopic
      ? this.#main
      : verbs.slice(0, Number(isSure)).find((verb) => clause.isActive(verb));
    // In 委員は、市長が任命する the topic is the object.
    const actsOnTopic = part === "subject" && predicate === this.#main && this.#topic.length > 0;
    const isTransitive =
      !!predicate && clause.isActive(predicate) && (actsOnTopic || clause.hasObject(predicate));
    const phrase = isTopic ? this.#topic.filter(({ from }) => from < word.to) : this.#phraseEndingAt(i);
    return predicate && { predicate, part, phrase, particle, isTransitive };
  }
}

/** The essentials of a clause, in order. Its operators are left out, since their senses account for them. */
export function essentialsIn(clause: Clause, operators: readonly Operator[]): Essential[] {
  const reader = new Reader(clause);
  const worded = new Set(operators.map(({ word }) => word));
  return clause.words.flatMap((word, i) => (worded.has(word) ? [] : (reader.essentialAt(word, i) ?? [])));
}
