import { type Morpheme, morphemesOf } from "../languages/japanese/morphemes.ts";
import type { Tokenizer } from "../languages/japanese/tokenizer.ts";
import { applyEdits } from "../text/edit.ts";
import { kanjiBetween } from "../text/numerals.ts";
import { byStart, type Range, rangeAt } from "../text/range.ts";
import type { KanaOrder } from "./rules/labels.ts";
import { literalsIn } from "./rules/literals.ts";
import { inWords, parseQuantity } from "./rules/numbers.ts";
import type { Literal } from "./rules/template.ts";

/** A word of the source as the model reads it, in training and in use. */
export interface SourceWord extends Range {
  /** Its dictionary form, or `placeholder(kind)` for a literal. */
  readonly form: string;
  /** Its part in the grammar: a particle's own form, or a part of speech with its inflection. */
  readonly tag: string;
  /** A particle, an auxiliary or punctuation, which English may leave unsaid. */
  readonly isGrammar: boolean;
  readonly literal?: Literal;
}

export const placeholder = (kind: Literal["kind"]) => `<${kind}>`;

export const hasJapanese = (text: string) => /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u.test(text);

/** True of a word that can be part of a compound noun. */
export const isNominal = ({ tag }: SourceWord) => /^(?:名詞(?!非自立)|接頭詞)/.test(tag);

/** The adjectives of いずれか早い日 and the like. */
export const COMPARATIVES: Readonly<Record<string, string>> = {
  早い: "earlier",
  遅い: "later",
  高い: "higher",
  低い: "lower",
  長い: "longer",
  短い: "shorter",
  多い: "greater",
  少ない: "less",
  大きい: "larger",
  小さい: "smaller",
};

/**
 * Set phrases that mean what one English word does, and that reordering must not tear apart. Each is read as
 * it is written, unless a form is given that all its spellings share.
 */
const IDIOMS: readonly (readonly [pattern: RegExp, form?: string])[] = [
  [/なければなら(?:ない|ず)|[てで]はなら(?:ない|ず)/y],
  [/(?:なければ|なくては|ねば)(?:なら(?:ない|ぬ)|なりません|いけ(?:ない|ません))/y, "なければならない"],
  [/[てで]は(?:ならぬ|なりません|いけ(?:ない|ません))/y, "てはならない"],
  [/なくても(?:よい|良い|いい|差し支えない)/y, "ないことができる"],
  [/[てで]も(?:よい|良い|差し支えない)/y, "ことができる"],
  [/ない(?:こと|事)[がも](?:でき|出来)(?:る|ます)/y, "ないことができる"],
  [/(?:(?:こと|事)[がはも])?(?:でき|出来)(?:ない|ず|ません)/y, "ことができない"],
  [/ことを得(?:ない|ず)/y, "ことができない"],
  [/(?:(?:こと|事)[がはも])?(?:でき|出来)(?:る(?!だけ|限り|かぎり)|ます|(?=、))/y, "ことができる"],
  [new RegExp(`いずれか(?:${Object.keys(COMPARATIVES).join("|")})`, "y")],
  [/(?:いずれ|何れ)か(?!ら)/y, "いずれか"],
  [/(?:いずれ|何れ)[にを]?も/y, "いずれにも"],
  [/を(?:下ら|くだら|下回ら)ない(?!よう)/y, "以上"],
  [/を(?:上限|限度)(?=とする$|とし、)/y, "以下"],
  [/を(?:上限|限度)として/y, "以内"],
  [/を下限(?=とする$|とし、)/y, "以上"],
  [/を(?:問わず|問わない)/y, "にかかわらず"],
  [/ない(?:限り|かぎり)/y, "なければ"],
  [/概ね/y, "おおむね"],
  [/に満たない|十分|ものとする|に(?:も)?かかわらず|にあっては|であって(?!は(?:な[らり]|いけ))/y],
  [/その他の|に係る|に掲げる|に基づ(?:く|き|いて)|やむを得ない|うとする/y],
];

/** Laws from before 1989 write あつて for あって. */
const LARGE_TSU = /つ(?=て|た(?!め))/g;

const COUNTING_NUMERAL = new RegExp(`^[${kanjiBetween(2, 1000)}]$`);

const literalWord = (literal: Literal): SourceWord => {
  const form = placeholder(literal.kind);
  return { from: literal.from, to: literal.to, form, tag: form, isGrammar: false, literal };
};

function plainWord({ from, to, token }: Morpheme, surface: string, readAs?: string): SourceWord {
  const { pos, pos_detail_1, conjugated_form, basic_form } = token;
  const lemma = readAs ?? (basic_form === "*" ? surface : basic_form);
  const isPunctuation = /^[、。・]$|^ +$/.test(surface);
  const form = isPunctuation ? surface.charAt(0) : lemma.replace(/^(?:[こ越]える|上回る)$/, "超える");
  const isGrammar = isPunctuation || pos === "助詞" || pos === "助動詞" || form === "する";
  const isClosedClass = isPunctuation || ["助詞", "助動詞", "接続詞", "記号"].includes(pos);
  const kind = isClosedClass ? form : pos === "名詞" ? pos + pos_detail_1 : pos;
  return { from, to, form, tag: conjugated_form === "*" ? kind : `${kind}/${conjugated_form}`, isGrammar };
}

/** True of the 三 in 三人, unlike those of 第三者 and 三角; 一 is also the indefinite article, so it needs a counter. */
function counts(surface: string, { token }: Morpheme, before: string, next: Morpheme | undefined): boolean {
  if (token.pos_detail_1 !== "数" || /[第数同]/.test(before)) return false;
  return (
    COUNTING_NUMERAL.test(surface) ||
    (surface === "一" && /^[人件通名個]$/.test(next?.token.surface_form ?? ""))
  );
}

function idiomAt(from: number, text: string, wordEnds: ReadonlySet<number>): SourceWord | undefined {
  for (const [pattern, shared] of IDIOMS) {
    pattern.lastIndex = from;
    const written = pattern.exec(text)?.[0];
    if (!written || !wordEnds.has(from + written.length)) continue;
    const form = shared ?? written;
    return { from, to: from + written.length, form, tag: form, isGrammar: false };
  }
  return undefined;
}

function withIdioms(words: readonly SourceWord[], text: string): SourceWord[] {
  const ends = new Set(words.map(({ to }) => to));
  const joined: SourceWord[] = [];
  for (const word of words) {
    if (word.from < (joined.at(-1)?.to ?? 0)) continue;
    joined.push(idiomAt(word.from, text, ends) ?? word);
  }
  return joined;
}

/** A space parts the columns of an item, as in 死亡　その日. Anywhere else it is an accident of typing. */
function isStraySpace({ form }: SourceWord, i: number, words: readonly SourceWord[]): boolean {
  return form === " " && [words[i - 1], words[i + 1]].some((neighbour) => neighbour?.isGrammar ?? true);
}

/** The words of a folded text. `breaks` are where its inner expressions stood. */
export function readSourceWords(
  text: string,
  tokenizer: Tokenizer,
  breaks?: ReadonlySet<number>,
  order?: KanaOrder,
): SourceWord[] {
  const literals = literalsIn(text, breaks, order);
  // kuromoji takes a run of letters for a noun, which is what a literal is to its neighbours.
  const masks = literals.map(({ from, to }) => ({ from, to, insert: "X".repeat(to - from) }));
  const masked = applyEdits(text, masks).replace(LARGE_TSU, "っ");
  const plain = morphemesOf(masked, tokenizer).flatMap((morpheme, i, morphemes) => {
    const { from, to } = morpheme;
    if (rangeAt(literals, from)) return [];
    const surface = masked.slice(from, to);
    if (surface === "名" && rangeAt(literals, from - 1)) return plainWord(morpheme, surface, "人");
    // Alone, the model knows the 本 of 本契約 only from 本権, a title to a thing.
    if (surface === "本" && morpheme.token.pos === "接頭詞")
      return { from, to, form: "この", tag: "連体詞", isGrammar: false };
    if (!counts(surface, morpheme, masked.charAt(from - 1), morphemes[i + 1]))
      return plainWord(morpheme, surface);
    return literalWord({ from, to, kind: "number", template: [inWords(parseQuantity(surface))] });
  });
  const words = [...plain, ...literals.map(literalWord)].sort(byStart);
  return withIdioms(words, masked).filter((word, i, all) => !isStraySpace(word, i, all));
}
