import { isKanji } from "../../models/typos/view.ts";
import { NUMERAL } from "../../text/numerals.ts";
import type { LineTypo } from "./slips.ts";

/** An edit with the few characters on either side, as `before|written>insert|after`. */
const describeEdit = (text: string, { start, end, correction }: LineTypo) =>
  `${text.slice(Math.max(0, start - 4), start)}|${text.slice(start, end)}>${correction.insert}|${text.slice(end, end + 8)}`;

/** Edits between two wordings that Japanese grammar allows alike, of which law only prefers one. */
const FREE_VARIANTS: readonly RegExp[] = [
  // Literary style leaves out が, as in 事故あるとき, and て after a verb's stem, as in 使用し行う.
  /(?<!疑い|おそれ)\|>が\|(?:あ[らりるつっ]|な[いきく]|[一-鿿])/,
  /[一-鿿][しり]\|>て\|[、,一-鿿]/,
  // A length of time needs no を, and a noun that ends in か is no question: 30日経過した, いずれかより.
  /\d(?:[日年]|[かカヵヶ箇]?月|週間|時間)\|>を\||か\|>に\|より/,
  // A thing goes back to its 元, of which laws say only 原状.
  /\|元>.\|[にへ](?:戻|もど|復)/,
  // 附 and 付 are one kanji to most writers, and the check of spelling knows which a law takes.
  /\|附>付\||\|付>附\|/,
  // A count of things and 旨 need no を, an adverb no に, and a clause before ない no の.
  /(?:十分|[大小]限)\|>に\||支障\|>の\|ない/,
  new RegExp(`(?:(?:${NUMERAL}|干)[人名通部個]|旨)\\|>を\\|`),
  // Two nouns make a compound without な or の: 必要事項.
  /[一-鿿]\|>[なの]\|[一-鿿]/,
  // These are whole with their last kana and without it: 書面にて, 変更したいとき, 場合とは, 敷地での.
  /に\|て>\|/,
  /た\|い>\|(?:とき|場合|旨|者|方)/,
  /\|と>に?\|は|[一-鿿]\|で>\|の|で\|の>\|/,
  // は and も may stand for を or が, as in 変更は除く, or add emphasis to a particle, as in 訴えをも.
  /\|[はも]>[をが]\|/,
  /[にをとでへらて]\|[はも]>\|/,
  // へ is as good as に for whom a thing goes to, and in a clause before a noun の as good as が.
  /\|へ>に\|/,
  /\|(?:の>が|が>の)\|(?:あ[るっつ]|な[いか]|でき)|\|の>[がを]\|(?:生[じず]|必要と)/,
  // What a thing becomes, or what is decided on, takes に as well as と or を.
  /\|に>と\|な[らりるっ]|こと\|に>を\|決/,
  // Whom a thing goes to may stand long before its verb: 市長に使用に係る料金を支払う.
  /(?:[者長員人]|委員会)\|に>の\||\|に>の\|[一-鿿]+に(?:関す|係る|対す|要す)/,
  // に says where a thing is put or what it is made, and ずつ shares it out.
  /\|に>.\|(?:置[かきくい]|指定)|\|ずつ>/,
  // A bracket may close inside a compound or before する, and a form takes に for what is added to it.
  /\)\|(?:>の\|[一-鿿]|>と\|す|に>\|第)/,
  // An older amendment says 第3条の改正中.
  /改正\|>規定\|/,
  // Notices number their provisions 第1, 第2, and a note on an amendment ends in a bare 施行.
  new RegExp(`(?<![法令例則])第${NUMERAL}+\\|(?:>[条項]\\||の>\\|項)|施行\\|>する\\|。`),
  // Both of two things take と, 兼 joins the names of two papers, and offices shorten their names in a number.
  /(.と)\|\1>\|の|\|兼>|>\|発第/,
  // Words have been left out on purpose.
  /略\)\|>/,
  // A term may stand for each of several things, and 同 for a law.
  /\|それぞれを>\|「|同\|>法\|[附第]/,
  // A quotation may end its sentence with と alone.
  /[」』)]と\|>する\|。/,
  // A comma may follow a の that qualifies a long phrase, a time in に, and the object of 読み替える.
  /\|の>.\|、|(?:とき|場合|際)\|に>は\|、|字句\|を>は\|/,
  // にする makes one thing another, and ある says where a thing is: 不許可にする, 法令に規定がある.
  /\|に>[とを]\|(?:し[たよ]|する)|\|に>の\|[一-鿿]{2}があ/,
  // A span that から opened ends in まで, and する has the older なす.
  /\|まで>\|の|\|な>\|し[たて]/,
  // A reading follows its kanji in brackets.
  /[一-鿿]\([ぁ-ん]{0,2}\|[ぁ-ん]+>\|[ぁ-ん]*\)/,
  // に当たり is as good as により, and one who can 図れる need not 図る.
  /に\|あた(?:り|って)?>|[一-鿿]\|れ>\|るよう/,
  // の marks the subject of a clause before a noun, and で where a thing is done.
  /\|の>に\|該当する(?!場合|とき|者|もの)|[所場館校園]\|で>に\|/,
  // Literary style ends an adjective in なる and a past verb in たる.
  /[なた]\|る>\|[一-鿿]/,
  // 下の表 is the same as 次の表.
  /\|[下左]>次\|/,
];

/** True if the text may be good Japanese as it stands, and only rarer in law than its correction. */
export function isDefensible(text: string, slip: LineTypo): boolean {
  const { insert, isRealWord, slip: kind } = slip.correction;
  const written = text.slice(slip.start, slip.end);
  // A shorter word may be meant: 記した beside 記載した.
  if (!written && isKanji(insert) && isRealWord) return true;
  // Sound text stays sound without many of its words.
  if (kind === "added" && written.length > 1 && [...written].some(isKanji)) return true;
  // Any word may be written in kana, which is a matter of spelling.
  if (kind === "homophone" && /^[ぁ-ん]{2,}$/.test(written)) return true;
  // One postposition reads as well as another: 関して and ついて, 従つて and よる.
  if (kind === "mistaken" && /^[一-鿿][ぁ-ん]+$/.test(written) && /^[ぁ-ん]{2,}$/.test(insert)) return true;
  // Any noun after a number may be what it counts: 1匹, 3基.
  if (kind === "mistaken" && isKanji(written) && /\d/.test(text.charAt(slip.start - 1))) return true;
  if (kind === "particle" && goesWithLaterVerb(text, slip)) return true;
  const edit = describeEdit(text, slip);
  return isOptionalTopicMark(text, slip) || FREE_VARIANTS.some((variant) => variant.test(edit));
}

/** For a particle, the rest of a clause that needs it: 面積を最低限度とする, 長さに端数がある. */
const LATER_VERBS: Readonly<Record<string, RegExp>> = {
  を: /^[^、。を]{1,24}[一-鿿]と(?:する|し[、て]|みなす)/,
  に: /^[^、。に]{2,24}が(?:あ[るりっつ]|生[じず])/,
};

const goesWithLaterVerb = (text: string, { start, end }: LineTypo) =>
  !!LATER_VERBS[text.slice(start, end)]?.test(text.slice(end, end + 30));

/** True of a は that is missing before a comma. A clause needs none, but the noun that opens a sentence does. */
function isOptionalTopicMark(text: string, { start, end, correction }: LineTypo): boolean {
  if (correction.insert !== "は" || start < end || text[end] !== "、") return false;
  return !/(?:^|[ 。])(?:[一-鿿ァ-ヺー]|の){2,16}(?<![合際後時間上中日年月度前内])$/.test(
    text.slice(Math.max(0, start - 17), start),
  );
}

/** True of a は or が that a ruling may leave out after any noun: 原告、これを争う, 疑いある. */
export const isLiteraryOmission = (text: string, slip: LineTypo) =>
  /\|>は\|、|\|>が\|[あな]/.test(describeEdit(text, slip));

/** True of の or が that makes a provision the subject of what it lays down. */
export const isSubjectOfProvision = (text: string, slip: LineTypo) =>
  /[条項号法]\|[のが]>に\|(?:規定|定め|掲げ)/.test(describeEdit(text, slip));

/** True of another kanji for the same native verb, such as 被る for 蒙る, which outside official drafting is taste. */
export function respellsVerb(text: string, { correction, place }: LineTypo): boolean {
  const { start, end } = place(correction.words);
  return correction.slip === "homophone" && /^[一-鿿][ぁ-ん]+$/.test(text.slice(start, end));
}
