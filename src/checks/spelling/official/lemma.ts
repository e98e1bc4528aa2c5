import type { KuromojiToken, Tokenizer } from "../../../languages/japanese/tokenizer.ts";
import type { FoldedRange } from "../../../text/folded.ts";
import { KANJI_NUMERALS } from "../../../text/numerals.ts";

/**
 * The parts of speech that spelling tells apart. A word that only does grammar (a `formalNoun` such as こと, an
 * `auxiliary` such as the いる of ている) is often written in kana where the same word in its full sense is not.
 */
export type WordClass =
  "noun" | "formalNoun" | "verb" | "adjective" | "auxiliary" | "adverb" | "conjunction" | "particle";

const CLASSES: Readonly<Record<string, WordClass>> = {
  "名詞 一般": "noun",
  "名詞 サ変接続": "noun",
  "名詞 形容動詞語幹": "noun",
  "名詞 ナイ形容詞語幹": "noun",
  "名詞 副詞可能": "noun",
  "名詞 代名詞": "adverb",
  "名詞 非自立": "formalNoun",
  "動詞 自立": "verb",
  "動詞 非自立": "auxiliary",
  "形容詞 自立": "adjective",
  "形容詞 非自立": "auxiliary",
  副詞: "adverb",
  連体詞: "adverb",
  接続詞: "conjunction",
  助詞: "particle",
};

/** Undefined for a name, a number, a suffix and the like, whose spelling is not judged by the word alone. */
export const classOf = ({
  pos,
  pos_detail_1,
}: Pick<KuromojiToken, "pos" | "pos_detail_1">): WordClass | undefined =>
  CLASSES[pos] ?? CLASSES[`${pos} ${pos_detail_1}`];

export const isGrammatical = (wordClass: string) =>
  ["formalNoun", "auxiliary", "conjunction", "particle"].includes(wordClass);

/** A word of a text, with its dictionary form. */
export interface LemmaWord extends FoldedRange {
  readonly lemma: string;
  readonly wordClass: WordClass;
}

/** So many kana in a row are the word that they seem to be. */
const UNMISTAKABLE = 4;

/** The nouns that keep their shape inside a compound and before する: 進捗, 進ちょく, ちょう笑. */
const MIXED_OR_KANJI = /^(?:[一-鿿]{2,}|[一-鿿]+[ぁ-ん]+[んういきくつゃゅょ]|[ぁ-ん]{2,}[一-鿿]+)$/;

/** What may follow a noun that stands by itself. */
const ENDS_NOUN = /^(?:[のをがはにでともへやな等、。・) ]|から|より|及び|又は|並びに|若しくは|$)/;

/** What may follow the continuing form of a verb, and never a noun. */
const GOES_ON_AS_VERB = /^(?:[てたずれせ]|な[いかがくけ]|ま[すせし]|られ|よう|つつ)/;

/** True of a noun that a compound may go on from. None does from the 上 of 美観上 or the よう of 守るよう. */
const opensCompound = ({ pos, pos_detail_1, pos_detail_2, surface_form }: KuromojiToken) =>
  pos === "名詞" &&
  pos_detail_1 !== "非自立" &&
  pos_detail_2 !== "副詞可能" &&
  /[ぁ-ヺー一-鿿々]$/.test(surface_form);

/**
 * True where the dictionary can be trusted. It cuts an unknown word into known ones, and takes 申込み for a verb and
 * 申し込み for a noun as it pleases.
 */
function isClear(
  token: KuromojiToken,
  wordClass: WordClass,
  previous: KuromojiToken | undefined,
  after: string,
): boolean {
  const before = previous?.surface_form ?? "";
  const isInKana = /^[ぁ-ん]+$/.test(token.surface_form);
  // It may lead straight on to its verb: そのつど定める.
  if (wordClass === "formalNoun")
    return /[ぁ-ん]$/.test(before) && before !== "を" && (ENDS_NOUN.test(after) || /^[一-鿿]/.test(after));
  // Inside a sentence, 又 is more often a 又は that has lost its は.
  if (wordClass === "conjunction")
    return token.surface_form !== "又" || /^[。 ]?$/.test(before) || after.startsWith("、");
  if (wordClass === "particle" || wordClass === "auxiliary") return true;
  if (wordClass === "noun" && MIXED_OR_KANJI.test(token.surface_form)) return true;
  // A word in kana after a noun may be the rest of that noun.
  const followsNoun = previous !== undefined && opensCompound(previous);
  if (followsNoun && (isInKana ? token.surface_form.length < UNMISTAKABLE : wordClass !== "adverb"))
    return false;
  if (wordClass === "noun") return ENDS_NOUN.test(after) && !(before === "を" && after.startsWith("、"));
  if (wordClass !== "verb") return token.conjugated_form !== "ガル接続";
  if (!/^(?:連用形|未然形)/.test(token.conjugated_form) || GOES_ON_AS_VERB.test(after)) return true;
  const isVerbOnly =
    before === "を" || (isInKana && token.surface_form.length >= UNMISTAKABLE && before !== "の");
  if (isVerbOnly && /^(?:、|又は|若しくは)/.test(after)) return true;
  if (isInKana && /^[一-鿿]/.test(after)) return false;
  // Only a verb of two kanji has a noun that is spelt otherwise.
  return /^[をに]$/.test(before) && kanjiIn(token.surface_form).length < 2 && !/^[のをがはにで]/.test(after);
}

/** The dictionary does not know the old 当たつて. */
const LARGE_TSU = /つ(?=[てた])(?<=(?:[あなよわもら一-鿿]|[当あわ]た|なか).)/g;

/** The dictionary cannot read surrogates, and takes quadratic time over a long number. */
const UNREADABLE = new RegExp(`[\\ud800-\\udfff]+|[${KANJI_NUMERALS}]{20,}`, "g");

/** The words of a folded line whose spelling can be judged. Training counts just these, and the check looks them up. */
export function wordsToSpell(folded: string, tokenizer: Tokenizer): LemmaWord[] {
  const words: LemmaWord[] = [];
  let end = 0;
  const tokens = tokenizer.tokenize(
    folded.replace(LARGE_TSU, "っ").replace(UNREADABLE, (run) => "、".repeat(run.length)),
  );
  for (const [i, token] of tokens.entries()) {
    const start = end;
    end += token.surface_form.length;
    const wordClass = token.word_type === "KNOWN" ? classOf(token) : undefined;
    if (wordClass && isClear(token, wordClass, tokens[i - 1], folded.slice(end, end + 4)))
      words.push({ start, end, lemma: token.basic_form, wordClass });
  }
  return words;
}

export const kanjiIn = (word: string) => word.replace(/[^一-鿿々]/g, "");
