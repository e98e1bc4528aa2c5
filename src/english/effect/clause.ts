import type { SourceWord } from "../words.ts";
import { negates } from "./negation.ts";
import { MODALS } from "./senses.ts";

export const isModal = (form: string) => MODALS.has(form);

/** Verbs that only inflect another. */
export const isAuxiliary = ({ form }: SourceWord) =>
  /^(?:する|ら?れる|さ?せる|いる|おる|おく|ある)$/.test(form);
export const isVerbalNoun = (word: SourceWord | undefined) => word?.tag === "名詞サ変接続";
export const isQuantity = ({ literal }: SourceWord) =>
  !!literal && /^(?:number|amount|period|date)$/.test(literal.kind);

/** The endings of nouns for people and bodies: 賃借人, 売主, 被告, 市長, 委員会. */
const PERSON =
  /(?:[者人員長主官士師告庁社方]|大臣|知事|裁判所|委員会|議会|機関|団体|組合|^[国県市町村区]|府県|町村)$/;
const NO_PERSON = /^(?:延長|成長|[全身]長|定員|人員|[一他地前後]方|.*[ぁ-ん]方|方)$/;

export const isParty = ({ form, literal }: SourceWord) =>
  literal ? literal.isParty : PERSON.test(form) && !NO_PERSON.test(form);

const isInflection = (word: SourceWord) =>
  (word.isGrammar && word.form !== "、") ||
  isAuxiliary(word) ||
  word.form === "こと" ||
  isModal(word.form) ||
  negates(word.form) ||
  /^(?:以[上下内]|未満)$/.test(word.form) ||
  word.form === "ものとする";

/** The words of one clause, read for its verbs and its topic. */
export class Clause {
  readonly words: readonly SourceWord[];
  /** The verbs with a meaning of their own, each with the word after its inflection. */
  readonly #verbs = new Map<SourceWord, number>();

  constructor(words: readonly SourceWord[]) {
    this.words = words;
    words.forEach((word, i) => {
      const isVerb = word.tag.startsWith("動詞") && !isAuxiliary(word);
      if (!isVerb && !(isVerbalNoun(word) && this.form(i + 1) === "する")) return;
      let end = i + 1;
      while (words[end] && isAuxiliary(words[end] ?? word)) end++;
      this.#verbs.set(word, end);
    });
  }

  form(i: number): string {
    return this.words[i]?.form ?? "";
  }

  isVerb(word: SourceWord): boolean {
    return this.#verbs.has(word);
  }

  /** The index after a verb and its auxiliaries. */
  endOfVerb(word: SourceWord): number | undefined {
    return this.#verbs.get(word);
  }

  /** The start of the run of words before `end` that pass a test. */
  startOfRun(end: number, test: (word: SourceWord) => boolean): number {
    return this.words.slice(0, end).findLastIndex((word) => !test(word)) + 1;
  }

  /** The index after the word at `i` and whatever inflects it: the と and する of 無効とする. */
  #endOfPredicate(i: number): number {
    let end = i + 1;
    for (let word = this.words[end]; word && isInflection(word); word = this.words[end]) end++;
    return end;
  }

  /** True of a verb, an adjective, or a noun that is said of something, as in 無効とする and 不要である. */
  isPredicate(i: number): boolean {
    const word = this.words[i];
    if (!word || isInflection(word) || word.tag === "名詞非自立") return false;
    if (this.isVerb(word) || word.tag.startsWith("形容詞")) return true;
    const inflection = this.words.slice(i + 1, this.#endOfPredicate(i) + 1).map(({ form }) => form);
    return /[とをに](?:する|なる)|だ(?:ある|ない)|ことができ/.test(inflection.join(""));
  }

  /** True of a predicate before a comma, a condition or the end, unlike one that only describes a noun. */
  endsClause(i: number): boolean {
    return this.isPredicate(i) && /^(?:|、|とき|場合)$/.test(this.form(this.#endOfPredicate(i)));
  }

  /** True of a verb that ends a clause and is neither passive nor causative, so that its particles say who acts. */
  isActive(verb: SourceWord): boolean {
    const i = this.words.indexOf(verb);
    const auxiliaries = this.words.slice(i + 1, this.endOfVerb(verb));
    return this.endsClause(i) && !auxiliaries.some(({ form }) => /^(?:ら?れる|さ?せる)$/.test(form));
  }

  /** The せる that makes a verb causative. */
  causativeOf(verb: SourceWord): SourceWord | undefined {
    const auxiliaries = this.words.slice(this.words.indexOf(verb) + 1, this.endOfVerb(verb));
    return auxiliaries.find(({ form }) => /^さ?せる$/.test(form));
  }

  /** A predicate with the words that inflect it. */
  inflected(predicate: SourceWord): SourceWord[] {
    const i = this.words.indexOf(predicate);
    return this.words.slice(i, this.#endOfPredicate(i));
  }

  /** True if を stands between the verb and the one before it, or directly after it, as in 調査を行う. */
  hasObject(verb: SourceWord): boolean {
    const end = this.words.indexOf(verb);
    const start = this.startOfRun(end, (word) => !this.isVerb(word));
    return this.words.slice(start, end + 2).some(({ form }) => form === "を");
  }

  /** True of the noun that a sentence closes on, with とする or である: 無効とする, 三月までとする. */
  isComplement(word: SourceWord): boolean {
    return (
      /^(?:とする|だある)$/.test(this.form(this.words.length - 2) + this.form(this.words.length - 1)) &&
      !this.isVerb(word)
    );
  }

  /** True of a complement that directly follows the topic and leads on to more: 任期は、二年とし、…. */
  isFirstComplement(i: number): boolean {
    const leadsOn = this.form(i + 1) + this.form(i + 2) + this.form(i + 3) === "とする、";
    return leadsOn && i > 0 && this.topic(i).at(-1) === this.words[i - 1];
  }

  /** The last predicate, unless the words end in a noun, as captions and most items do. */
  mainPredicate(): SourceWord | undefined {
    const last = this.startOfRun(this.words.length, isInflection) - 1;
    if (!this.isPredicate(last)) return undefined;
    // 調査を行う may well come out as "investigate".
    const isLight =
      /^を行な?う$/.test(this.form(last - 1) + this.form(last)) && isVerbalNoun(this.words[last - 2]);
    return this.words[isLight ? last - 2 : last];
  }

  /**
   * The first phrase before `at` that ends in a noun and は, or 何人も, since the last clause that ended in a
   * modal. ときは and には end a condition instead.
   */
  topic(at: number): SourceWord[] {
    const previous = this.words.findLastIndex(
      (word, i) => i < at && isModal(word.form) && this.form(i + 1) === "、",
    );
    let start = previous < 0 ? 0 : previous + 2;
    for (let i = start + 1; i < at; i++) {
      const noun = this.words[i - 1];
      const isAnyone = this.form(i) === "も" && (this.form(i - 2) + this.form(i - 1)).endsWith("何人");
      if (!noun || !(this.form(i) === "は" || isAnyone)) continue;
      const isCondition =
        noun.isGrammar || /^(?:とき|時|場合|際|間|後|以内|日|<date>|<period>)$/.test(noun.form);
      const end = this.form(i + 1) === "、" ? i + 2 : i + 1;
      if (!isCondition) return this.words.slice(start, end);
      start = end;
    }
    return [];
  }
}
