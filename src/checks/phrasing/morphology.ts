// Slips that a pattern can only suspect, and the parts of speech around them decide.

import { type Morpheme, morphemesOf } from "../../languages/japanese/morphemes.ts";
import type { Tokenizer } from "../../languages/japanese/tokenizer.ts";
import type { Scan } from "../../law/index.ts";
import { findAll } from "../../text/find-all.ts";
import { foldedRangeOfMatch } from "../../text/folded.ts";
import { NUMERAL } from "../../text/numerals.ts";
import { KANJI, NOUN } from "../../text/scripts.ts";
import { ENDS_AGENT, HARMS } from "./noun-classes.ts";
import { pastBrackets } from "./past-brackets.ts";
import { type FoldedWords, type PhrasingSlip, replacing } from "./slip.ts";

const CONJUNCTION = "又は|若しくは|及び|または|もしくは|および|あるいは|或い?は";

/** 毀損 was long written き損, and 漏えい still is. */
const WORD = `(?:${NOUN}{2,6}?|き損|漏えい)`;

/** A conjunction after one noun or several, and the particle that they follow. */
const JOINED_NOUN = new RegExp(
  `(?:${CONJUNCTION})、?(?<=([をがの])((?:${NOUN}{1,6}に)?(?:${WORD}、)*)(${WORD})(、?)(?:${CONJUNCTION})、?)`,
  "g",
);

/** The second verb is looked for this far after the conjunction. */
const REACH = 40;

/** Nouns made from a native verb, which is not the noun with する: 届出 is 届け出る. */
const NATIVE_NOUN = /^(?:[届申]出|[貸受備]付|取[消扱]|[払申]込|支払|[引明]渡|引[継受])/;

const takesSuru = ({ token }: Morpheme) => token.pos_detail_1 === "サ変接続";
const isVerb = ({ token }: Morpheme) => token.pos === "動詞" && token.pos_detail_1 === "自立";
const isSuru = ({ token }: Morpheme) => token.basic_form === "する" || token.basic_form === "できる";
const isNoun = ({ token }: Morpheme) => token.pos === "名詞" || token.pos === "接頭詞";

/** Nouns that close a clause of their own, so that a verb before them can still have an object from far ahead. */
const CLOSES_CLAUSE = /^(?:とき|時|場合|際|こと|事|もの|行為|ため|よう|おそれ)/;

/** What follows the conjunction: a noun that shares its する with the first, or a whole clause that cannot. */
type Sequel = "shared" | "passive" | "clause";

function sequelIn(text: string, dictionary: Tokenizer): Sequel | undefined {
  const words = morphemesOf(text, dictionary);
  const at = words.findIndex(isVerb);
  const verb = words[at];
  if (!verb) return undefined;
  const rest = words.slice(at + 1);
  const after = rest.find(({ token }) => token.pos !== "助動詞" && token.pos !== "動詞");
  // A bare stem before a particle is a noun: 取り消しを.
  if (
    after &&
    after === rest[0] &&
    verb.token.conjugated_form === "連用形" &&
    !/^[て、]/.test(text.slice(after.from))
  )
    return undefined;
  const before = words.slice(0, at);
  if (at === 0) return isSuru(verb) ? undefined : "clause";
  if (before.every(isNoun)) {
    if (!isSuru(verb) || /^[全一]部/.test(text)) return undefined;
    return /^さ[れせ]/.test(text.slice(verb.from)) ? "passive" : "shared";
  }
  // A verb that qualifies a noun leaves the first object to a later one: 書類を申請又は届出をした者に送る.
  if (after && isNoun(after) && !CLOSES_CLAUSE.test(text.slice(after.from))) return undefined;
  const phrase = text.slice(0, verb.from);
  if (/[、(]|又は|若しくは|及び|または|もしくは|および/.test(phrase)) return undefined;
  if (phrase.includes("を")) return "clause";
  // Nouns of one kind may share a particle: 費用を修繕又は改良に充当する.
  const [lead, particle] = before;
  const isAdverbial =
    lead?.token.pos === "副詞" || (lead && !takesSuru(lead) && particle?.token.surface_form === "に");
  return isAdverbial && isSuru(verb) && before.slice(2).every(takesSuru) ? "clause" : undefined;
}

/** After を, such a noun is what is done to the object, unless it is one of the causes in 紛失又は盗難により. */
const IS_HARM = new RegExp(`^(?:${HARMS})$`);
const GIVES_CAUSE = /^[^、。を]{0,12}によ/;

/** Who acts may take の before two verbs, as in 市の設置又は管理する施設, and その or この any noun. */
const MAY_TAKE_NO = new RegExp(`[${ENDS_AGENT}そこ]$`);

/** True if a noun cannot share the verb that follows, or official drafting does not let it. */
function isLeftHanging(
  { 0: conjunction, 1: particle, 2: between, 3: noun = "", 4: comma, index, input }: RegExpExecArray,
  sequel: Sequel,
): boolean {
  if (sequel === "clause") return particle === "を";
  if (between || comma) return false;
  // 及び after の may join two whole phrases: 証拠の要旨及び提出した書類.
  return (
    particle !== "の" ||
    (sequel === "shared" &&
      !/^(?:及び|および)/.test(conjunction) &&
      !MAY_TAKE_NO.test(input.charAt(index - noun.length - 2)))
  );
}

/**
 * A noun that is left without its する. Before a clause that is broken Japanese: を納入又は役務を提供する. Before a
 * noun with which it can share one, as in を減額又は免除する, only official drafting forbids it.
 */
function hangingVerbs({ folded }: FoldedWords, dictionary: Tokenizer): PhrasingSlip[] {
  return findAll(folded, JOINED_NOUN).flatMap((match): PhrasingSlip[] => {
    const { 0: conjunction, 1: particle, 3: noun = "", 4: comma = "", index } = match;
    const isVerbal =
      NATIVE_NOUN.test(noun) || morphemesOf(`${noun}する`, dictionary).slice(0, -1).every(takesSuru);
    const following = folded.slice(index + conjunction.length).slice(0, REACH);
    const isHarm = IS_HARM.test(noun) && !GIVES_CAUSE.test(following);
    const sequel = isVerbal && (sequelIn(following, dictionary) ?? (isHarm && "clause"));
    if (!sequel || !isLeftHanging(match, sequel)) return [];
    const end = index - comma.length;
    // Before a passive the first verb's own voice is not known, and before 翻案を行う it may be the を that is wrong.
    const hasFix =
      particle !== "の" && sequel !== "passive" && !NATIVE_NOUN.test(noun) && !/^..を[し行]/.test(following);
    return [
      {
        kind: "hanging",
        start: end - noun.length,
        end,
        edits: hasFix ? [{ start: end, end, insert: comma ? "し" : "し、" }] : [],
        isManner: sequel !== "clause" && particle !== "の",
        // Two things that befall one subject are often joined so, even in statutes: 樹木が滅失又は枯死した.
        isHint: sequel === "passive" || particle === "が",
      },
    ];
  });
}

/** A district's plan is named after it: 銀座地区地区計画. */
const TWICE = new RegExp(`((?:(?!${NUMERAL})${KANJI}){2,6})\\1(?<!地区)`, "g");

/** A stretch that stands twice. With a suffix the second is a word of its own: 警戒区域区域図, 委員会委員会長. */
function doubledWords({ folded }: Scan, dictionary: Tokenizer): PhrasingSlip[] {
  return findAll(folded, TWICE).flatMap((match) => {
    const { 1: word = "", index } = match;
    const range = foldedRangeOfMatch(match);
    const words = morphemesOf(folded.slice(index + word.length, range.end + REACH), dictionary);
    const next = words.find(({ to }) => to > word.length);
    const hasSuffix = next?.to === word.length + 1 && next.token.pos_detail_1 === "接尾";
    return hasSuffix ? [] : [replacing("repeated", range, word)];
  });
}

/** True of a line in which `slipsOfMorphology` may find anything, so that others need no dictionary. */
export const needsDictionary = ({ folded }: Scan) =>
  [JOINED_NOUN, TWICE].some((pattern) => folded.search(pattern) >= 0);

export const slipsOfMorphology = (scan: Scan, dictionary: Tokenizer): PhrasingSlip[] => [
  ...pastBrackets((words) => hangingVerbs(words, dictionary))(scan),
  ...doubledWords(scan, dictionary),
];
