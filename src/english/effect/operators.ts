import { parseQuantity } from "../rules/numbers.ts";
import { COMPARATIVES, isNominal, type SourceWord } from "../words.ts";
import { type Clause, isAuxiliary, isParty, isQuantity, isVerbalNoun } from "./clause.ts";
import { negates } from "./negation.ts";
import * as senses from "./senses.ts";

/** A word that decides legal effect, such as なければならない or 未満, with the words that it applies to. */
export interface Operator {
  readonly word: SourceWord;
  readonly sense: senses.Sense;
  /** The predicate or the quantity that it governs, in the order of the source. It may be empty. */
  readonly operand: readonly SourceWord[];
  /** Earlier verbs that it must govern too, as 譲渡し in 譲渡し、又は貸与してはならない. */
  readonly alternatives: readonly SourceWord[];
  /** Earlier verbs that it may govern too, as 定め in 規程を定め、届け出なければならない. */
  readonly linked: readonly SourceWord[];
  /** Words of its operand's phrase that English may say before the operand. */
  readonly modifiers: readonly SourceWord[];
  /** For the duty, power or prohibition of a main clause, who or what it is for: …する者は. */
  readonly topic: readonly SourceWord[];
  /** The noun of its verb's object, which before the operator would be read as the subject. */
  readonly object?: SourceWord | undefined;
}

export const NO_SCOPE = { operand: [], alternatives: [], linked: [], modifiers: [], topic: [] };

/** Reads a clause for what governs what. */
class Reader {
  readonly #clause: Clause;
  readonly #words: readonly SourceWord[];

  constructor(clause: Clause) {
    this.#clause = clause;
    this.#words = clause.words;
  }

  operatorAt(word: SourceWord, i: number): Operator | undefined {
    const modal = senses.MODALS.get(word.form);
    const isFinal = /^、?$/.test(this.#clause.form(i + 1));
    if (modal === senses.NO_POWER && !isFinal) return this.#onPredicate(word, i, senses.INABILITY);
    if (modal === senses.DUTY && this.#clause.form(i - 1) === "だ")
      return this.#onPredicate(word, i, senses.DUTY_TO_BE);
    if (modal) return this.#onPredicate(word, i, modal);
    const limit = this.#limitAt(i);
    if (limit) return this.#onQuantity(word, i, limit);
    if (word.form === "なければ" || (word.tag.endsWith("/仮定形") && negates(word.form))) {
      const condition = this.#words.slice(
        this.#clause.startOfRun(i, ({ form }) => form !== "は"),
        i,
      );
      return { ...this.#onPredicate(word, i, senses.UNLESS), modifiers: condition };
    }
    const followsVerb = /^(?:ぬに|ないで)$/.test(word.form + this.#clause.form(i + 1));
    const followsNoun =
      isVerbalNoun(this.#words[i - 1]) && /^(?:ない|なし)$/.test(word.form) && /連用|文語/.test(word.tag);
    if (negates(word.form))
      return this.#onPredicate(word, i, followsNoun || followsVerb ? senses.WITHOUT : senses.NEGATION);
    const sense = this.#standingAlone(i);
    return sense && { ...NO_SCOPE, word, sense };
  }

  #limitAt(i: number): senses.Sense | undefined {
    const [form, previous] = [this.#clause.form(i), this.#words[i - 1]];
    const kind = previous && isQuantity(previous) ? previous.literal?.kind : undefined;
    const isCount = /^(?:amount|number)$/.test(kind ?? "") || this.#clause.form(i - 2) === "<number>";
    if (form === "以内" && isCount) return senses.AT_MOST;
    if (form === "まで") {
      if (this.#clause.form(i + 1) === "に") return senses.BY;
      return isCount ? senses.UP_TO : senses.UNTIL;
    }
    if (form === "限り") return kind && senses.RESTRICTIONS.get("のみ");
    if (/^(?:程度|前後|ほど|[くぐ]らい)$/.test(form)) return kind || isCount ? senses.ABOUT : undefined;
    if (form === "以外" && previous && isParty(previous)) return senses.RESTRICTIONS.get(form);
    if (form === "から") return kind && senses.FROM;
    if (/^(?:につき|当たり|あたり|ごと|毎)$/.test(form)) return kind || isCount ? senses.PER : undefined;
    return senses.LIMITS.get(form);
  }

  #standingAlone(i: number): senses.Sense | undefined {
    const form = this.#clause.form(i);
    if (senses.RESTRICTIONS.has(form)) return senses.RESTRICTIONS.get(form);
    if (this.#clause.form(i - 1) === "第" && /^[一二三四五六七八九十]$/.test(form))
      return senses.numeral(parseQuantity(form));
    if (form === "いずれか") return senses.ANY;
    const comparative = form.startsWith("いずれか") && COMPARATIVES[form.slice("いずれか".length)];
    if (comparative) return senses.whichever(comparative);
    if (form !== "いずれにも") return undefined;
    // いずれにも該当しない is "does not fall under any", and "not all" would let more through.
    const predicateEnd = this.#words.slice(i).flatMap((word) => this.#clause.endOfVerb(word) ?? [])[0] ?? i;
    const inflection = this.#words.slice(predicateEnd, predicateEnd + 3);
    return inflection.some((word) => negates(word.form)) ? senses.ANY : senses.ALL;
  }

  #onPredicate(word: SourceWord, at: number, sense: senses.Sense): Operator {
    const head =
      this.#clause.startOfRun(at, (word) => (word.isGrammar && word.form !== "、") || isAuxiliary(word)) - 1;
    // 調査を行う may well come out as "investigate".
    const isLight = this.#clause.form(head - 1) === "を" && isVerbalNoun(this.#words[head - 2]);
    const start = isLight && /^(?:行う|行なう)$/.test(this.#clause.form(head)) ? head - 2 : Math.max(0, head);
    const operand = this.#words.slice(start, at).filter(({ form }) => form !== "、");
    const linked = this.#words.slice(0, start).filter((verb) => this.#isLinked(verb));
    const alternatives = linked.slice(-1).filter((verb) => this.#isAlternative(verb, start));
    const isNoun = !operand.some((part) => this.#clause.isVerb(part));
    const isModifier = (part: SourceWord) => isNominal(part) || !!part.literal || /^[のだ]$/.test(part.form);
    const noun = this.#clause.form(start - 1) === "を" ? this.#words[start - 2] : undefined;
    const isNegation = sense.kind === "negation";
    return {
      word,
      sense,
      operand,
      alternatives,
      linked: isNegation ? alternatives : linked,
      modifiers: isNoun ? this.#words.slice(this.#clause.startOfRun(start, isModifier), start) : [],
      topic: !isNegation && /^、?$/.test(this.#clause.form(at + 1)) ? this.#clause.topic(at) : [],
      object: noun?.form === "これ" || linked.length > 0 ? undefined : noun,
    };
  }

  /** True of a verb in the form that leads on to another: 定め、 or 譲渡し又は. */
  #isLinked(verb: SourceWord): boolean {
    const end = this.#clause.endOfVerb(verb) ?? 0;
    return (
      /連用/.test(this.#words[end - 1]?.tag ?? "") &&
      /^(?:、|又は|若しくは|及び|て)$/.test(this.#clause.form(end))
    );
  }

  /** True if 又は or 若しくは joins a verb to the predicate at `start`, and not to a clause that ends between them. */
  #isAlternative(verb: SourceWord, start: number): boolean {
    const between = this.#words
      .slice(this.#clause.endOfVerb(verb), start)
      .filter(({ form }) => form !== "、");
    return (
      /^(?:又は|若しくは)$/.test(between[0]?.form ?? "") &&
      !between.some((word) => /^(?:とき|場合|者|もの|こと|ため|おそれ|は)$/.test(word.form))
    );
  }

  #onQuantity(word: SourceWord, at: number, sense: senses.Sense): Operator | undefined {
    const end = this.#clause.form(at - 1) === "を" ? at - 1 : at;
    const compound = this.#words.slice(
      this.#clause.startOfRun(
        end,
        (word) => isQuantity(word) || isParty(word) || (isNominal(word) && !senses.LIMITS.has(word.form)),
      ),
      end,
    );
    const operand = compound.slice(Math.max(0, compound.findLastIndex(isQuantity)));
    const last = this.#words[end - 1];
    const isDay = last?.literal?.kind === "date" || last?.form.endsWith("日");
    if ((sense === senses.ON_OR_AFTER || sense === senses.ON_OR_BEFORE) && !isDay) return undefined;
    // With no figure before it, 超 is the "super" of 超高層.
    if (word.form === "超" && !operand.some(isQuantity)) return undefined;
    // With no noun before them, 以下 is "hereinafter" and 以上 is "the above".
    if (operand.length === 0 && /^(?:以.|未満)$/.test(word.form)) return undefined;
    const verb = this.#words.find((other) => this.#clause.endOfVerb(other) === end);
    // A day that is named by a phrase, as in 任期が満了する日まで, has no single place for its limit.
    if (word.form === "まで" && !operand.some(isQuantity) && !verb) return { ...NO_SCOPE, word, sense };
    const phrase = operand.some(isQuantity)
      ? compound
      : this.#words.slice(
          this.#clause.startOfRun(end, ({ form }) => !/^[、はが]$/.test(form)),
          end,
        );
    if (word.form === "まで" && verb) {
      const start = this.#clause.startOfRun(end, ({ form }) => !/^[、は]$/.test(form));
      return { ...NO_SCOPE, word, sense, operand: [verb], modifiers: this.#words.slice(start, end) };
    }
    return { ...NO_SCOPE, word, sense, operand, modifiers: phrase };
  }
}

/** The operators among the words of a clause, in order. */
export function operatorsIn(clause: Clause): Operator[] {
  const reader = new Reader(clause);
  return clause.words.flatMap((word, i) => reader.operatorAt(word, i) ?? []);
}

/** True of an operator that has a single right place in English: directly before its verb or its figure. */
export const hasFixedPlace = ({ sense, operand }: Operator) =>
  sense.kind === "limit" ? operand.some((word) => isQuantity(word) || isParty(word)) : operand.length > 0;
