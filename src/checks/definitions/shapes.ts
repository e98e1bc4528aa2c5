// What depends on a noun alone: the parts that a slip may change, and the keys by which near nouns find each other.
import type { KuromojiToken, Tokenizer } from "../../languages/japanese/tokenizer.ts";

/** In a shorter noun, any change makes another word. */
export const SHORTEST_COMPOUND = 3;

/** A part of a compound: a morpheme, two of them, or one kanji of a morpheme. */
export interface Cut {
  readonly text: string;
  readonly position: "first" | "inner" | "last";
  readonly isMorpheme: boolean;
  /** The compound with a blank for this part. Empty if another part in its place would make another term. */
  readonly frame: string;
  /** The compound without this part. Empty if that would be another term, as 申請 is beside 申請書類. */
  readonly rest: string;
}

export interface Shape {
  /** Morphemes first. */
  readonly cuts: readonly Cut[];
  /** Its kanji in sorted order. Empty for a short noun. */
  readonly kanji: string;
  readonly variants: readonly string[];
  readonly morphemes: readonly string[];
  /** How many of its morphemes look like debris: unknown words, names, and single kanji other than suffixes. */
  readonly oddities: number;
}

/** The kinds of body that a text sets up, without their 会. */
export const COMMITTEE_KINDS = ["委員", "審議", "協議", "審査", "懇話", "懇談", "検討"];

/** The affixes that drafters carry over from the text that they copy. Each pattern finds one of its choices. */
const AFFIXES: readonly (readonly [RegExp, readonly string[]])[] = [
  // One kanji after the pointer makes another word, as 本社 and 当社.
  [/^(?:本件|本(?!件)|当)(?=..)/, ["本件", "本", "当"]],
  [/^本.{2,6}(?=(?:契約|規約|規則|規程)$)/, ["本"]],
  [/^当会?(?=社$)/, ["当", "当会"]],
  // A 使用人 works for the 使用者.
  [/(?<=..)(?<!使用)[者人]$/, ["者", "人"]],
  [/(?<=...)[書証票簿]$/, ["書", "証", "票", "簿"]],
  [/(?<=^(?:..)+)[料金費]$/, ["料", "金", "費"]],
  [/^[市町村](?=[長民]$)/, ["市", "町", "村"]],
  [new RegExp(`^(?:${COMMITTEE_KINDS.join("|")})(?=会$)`), COMMITTEE_KINDS],
];

/** True of two choices of one affix. Whether they make a variant is for its pattern to say. */
export const areAffixes = (a: string, b: string) =>
  AFFIXES.some(([, choices]) => a.length === 1 && choices.includes(a) && choices.includes(b));

const isOdd = ({ surface_form, word_type, pos_detail_1 }: KuromojiToken) =>
  word_type === "UNKNOWN" ||
  pos_detail_1 === "固有名詞" ||
  (surface_form.length === 1 && pos_detail_1 !== "接尾");

function cutAt(word: string, start: number, end: number, morphemes: number): Cut {
  const [before, text, after] = [word.slice(0, start), word.slice(start, end), word.slice(end)];
  const rest = before + after;
  return {
    text,
    position: !before ? "first" : after ? "inner" : "last",
    isMorpheme: morphemes > 0,
    frame: rest && morphemes < 2 ? `${before}＿${after}` : "",
    rest: rest.length >= SHORTEST_COMPOUND && (after || text.length === 1) ? rest : "",
  };
}

function cutsOf(word: string, morphemes: readonly string[]): Cut[] {
  const bounds = [0];
  for (const { length } of morphemes) bounds.push((bounds.at(-1) ?? 0) + length);
  const spanning = (count: number) =>
    bounds.slice(count).map((end, i) => cutAt(word, bounds[i] ?? 0, end, count));
  const ofKanji = [...word].flatMap((_, at) =>
    bounds.includes(at) && bounds.includes(at + 1) ? [] : cutAt(word, at, at + 1, 0),
  );
  return [...spanning(1), ...spanning(2), ...ofKanji];
}

export function shapeOf(word: string, tokenizer: Tokenizer): Shape {
  const tokens = tokenizer.tokenize(word);
  // The dictionary lists some compounds whole, as 立入検査.
  const morphemes = tokens.flatMap(({ surface_form: text }) =>
    /^[一-鿿]{4}$/.test(text) ? [text.slice(0, 2), text.slice(2)] : text,
  );
  return {
    cuts: word.replace(/等$/, "").length < SHORTEST_COMPOUND ? [] : cutsOf(word, morphemes),
    kanji: word.length > SHORTEST_COMPOUND ? [...word].sort().join("") : "",
    variants: AFFIXES.flatMap(([affix, choices]) =>
      affix.test(word)
        ? choices.map((choice) => word.replace(affix, choice)).filter((one) => one !== word)
        : [],
    ),
    morphemes,
    oddities: tokens.filter(isOdd).length,
  };
}
