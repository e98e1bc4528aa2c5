// Clauses whose subject, object and verb do not agree.

import { KANJI, NOUN } from "../../text/scripts.ts";
import { ENDS_AGENT, HARMS } from "./noun-classes.ts";
import { asManner, type SlipFinder, slipsMatching } from "./slip.ts";

/** A step through nouns and what joins them. A verb has kana that this does not take. */
const AMONG_NOUNS = `${NOUN}|\\d|\\([^()]{0,40}\\)|の|その他|及び|又は|若しくは|な(?=${NOUN})|によ[りる]`;

/** The same through the other parts of one clause. A comma after a particle opens another, with the same verb. */
const IN_CLAUSE = `${AMONG_NOUNS}|に対し、?|[にで](?!、)|(?<![をにでと])、`;

/** The last verb of a sentence or a condition, after which no other can take an object from before it. */
const LAST_VERB = `(?:${KANJI}{1,2}[ぁ-ん]{0,4}?|[しす])(?:なければな[らり](?!ないと)|[るう]ものと(?:する|します)|[るう]こと(?:ができ(?:る|ます)。|について|に関し|。)|てはな[らり]|[たるう]ときは、|[るうく]。)`;

/** Nouns that take an object as a verb does: 資料を基に, 内容を確認の上, 車を使用中に. */
const TAKES_OBJECT =
  "(?:基|もと|対象|目的|限度|上限|中心|条件|基準|単位|前提|理由|参考|目途|契機)に|[^を]{0,20}?(?:の[上後際]|[中後][に、])";

/** What is changed by someone else, and changes nothing itself. */
const IS_CHANGED = "(?:所有|管理|占有|代表|責任|設置|使用)者等?|住所|氏名|名称|所在地";

const changesItself = slipsMatching(
  "clause",
  `が(?=(?:${KANJI}{2}し、又は)?(?:変更|中止|廃止|修了)した(?:とき|場合|日))(?<=(?:${IS_CHANGED}|行為|事業|工事|講座|課程)が)(?<![をた][^、。を]{0,8}[者等]が)`,
);

/** A step through a sentence that opens no other topic. */
const UNDER_TOPIC = "(?:(?!は、)[^。])";

/** Topics that the last verb of their sentence cannot be said of. */
const UNFIT_TOPICS = [
  // A text lays a body down, and does not itself place it.
  asManner(
    slipsMatching(
      "clause",
      `この(?:条例|規則|規程|訓令|要綱|告示)は(?=、${UNDER_TOPIC}{1,300}を(?:置く|設置する)。)`,
    ),
  ),
  // をいう explains a word, and so goes with とは.
  asManner(
    slipsMatching(
      "clause",
      "をいう(?=。(?![^(]{0,300}\\)))(?<=(?:対象者|対象となる者|できる者)は、(?:(?!とは|「)[^。]){1,300}をいう)",
      "とする",
    ),
  ),
  // A matter that is left to other rules is the topic, if the sentence has none.
  asManner(
    slipsMatching(
      "particle",
      "について(?=、(?!それぞれ)[^。は]{1,120}(?:による|準用する)(?:ものとする)?。)(?<=(?:^|。)[^。は]{1,120}について)",
      "については",
    ),
  ),
  // 事業者は、協議を終えた事業者は、…
  slipsMatching(
    "repeated",
    `(?<=^|[ 。])(${NOUN}{2,8})は、(?=(?:(?!とき|場合|は、|[ぁ-ん]、)[^。]){4,80}[たる]\\1は、)`,
    "",
  ),
];

/** A step through a description of someone that no もの could narrow further. */
const UNNARROWED = "(?:(?!者で|で、|であ[っつ]て|のうち|もの|団体|法人)[^。])";

/** The もの that ends what is said of a person. The models of terms take it for that of ものとする, or of a thing. */
const PERSONS = [
  `(?=とする。)(?<=(?:対象者|できる者|となる者)は、(?:(?!者)${UNNARROWED}){1,120}た(?:すべての|全ての)?もの)`,
  `(?=をいう。)(?<=[者主民](?: |」とは、)${UNNARROWED}{1,120}を(?:する|行う)もの)`,
].map((source) => asManner(slipsMatching("word", `もの${source}`, "者")));

/** Verbs that are listed with no 又は, though any one of them is meant. */
const UNJOINED_VERBS = [
  `(?<=(?:${HARMS})し)、(?=(?:${HARMS})(?:した|する|しよう))`,
  `(?<=を[^、。を]{0,6}(?:${HARMS}|貸与|使用|利用)し)、(?=${KANJI}{2}(?:し|させ)(?:てはならない|ないこと))`,
].map((source) =>
  asManner(
    slipsMatching(
      "list",
      `${source}(?<!、(?:又は|若しくは|または|もしくは)[^。]{0,60})(?![^。]{0,20}、(?:又は|若しくは|または|もしくは))`,
    ),
  ),
);

export const CLAUSES: readonly SlipFinder[] = [
  ...UNFIT_TOPICS,
  ...UNJOINED_VERBS,
  ...PERSONS,
  // 収支の状況を帳簿を整備する.
  slipsMatching(
    "objects",
    `を(?!${TAKES_OBJECT}|及び|又は|若しくは)(?:${IN_CLAUSE}){3,36}を(?=${LAST_VERB})`,
  ),
  // 市長は、前項の規定による公表は、…: a second topic straight after the one who acts.
  slipsMatching(
    "clause",
    `(?<=^|[ 。])${NOUN}{1,8}(?:[長者]|(?<=委員)会)は(?=、(?:${AMONG_NOUNS}|に(?:規定する|定める|係る)){2,40}(?<=${NOUN})(?<![合際間日後又])は、)`,
  ),
  // The same topic again, with no verb between that could have closed the first: 当社は、損害について、当社は…
  slipsMatching(
    "repeated",
    `(?<=(?:^|[ 。])(${NOUN}{1,8})は、(?:(?![一-鿿][しきりいえめけず]、|[とでながも]し?、|[ずきく]、|は)[^。]){4,80}、)\\1は、?`,
    "",
  ),
  // A thing as the subject of a verb that acts on it.
  slipsMatching(
    "clause",
    `が(?=、?(?:${NOUN}{1,6}から)?(?:容易に|適切に|速やかに)?(?:行う|(?:確保|確認|提供|設置|使用|利用|実施|提出|交付)する|差し引く)ことができ(?![るた][^。、場と]))(?<=${KANJI}が)(?<![${ENDS_AGENT}]が)(?<!を[^、。]{0,20}が)`,
  ),
  asManner(changesItself),
  // 者で opens a description that もの must close.
  slipsMatching("clause", "で(?<=者で)(?![あなはも])(?=(?:(?!もの|者|とき|場合)[^。、()]){1,30}ときは)"),
  // 当該 and その go with a noun, and する has made it a verb.
  slipsMatching("clause", `(?:当該|その)(?![他旨後間])${KANJI}{2}(?=する(?:際|場合|とき))`),
  slipsMatching("clause", "には(?=、[^。、をは]{0,20}を除く。(?!\\)))(?<!(?:場合|とき|際|ため)には)"),
  // A date of effect with nothing that takes effect.
  slipsMatching("clause", "(?:平成|令和|公布)(?<=^ *1 ..)(?=[^。はが]{1,20}から施行する。)"),
  slipsMatching(
    "particle",
    `を(?<=[書届]\\([^()]{0,20}様式[^()]{0,20}\\)を)(?=(?:${KANJI}{1,12}に)?通知[すし])`,
    "により",
  ),
  slipsMatching(
    "particle",
    "は(?<=(?:会|本部|会議)は)(?=、[^。はにを]{0,12}長[^。はにを]{0,20}を置く。)",
    "に",
  ),
  slipsMatching("particle", "が(?<=長が)(?=(?:共に|ともに)?事故が)", "に"),
];
