// Sentences whose parts do not fit together, as editing leaves them: a particle, an ending or a word too many.
import { KANJI, NOUN } from "../../text/scripts.ts";
import { asManner, asTaste, type SlipFinder, slipsMatching } from "./slip.ts";

const CONJUNCTION = "(?:又は|若しくは|及び|並びに)";

/** The active forms of する. A causative takes を whatever its verb. */
const DOES = "(?:す[るべ]|し[、たなよま]|して[、いは]|せず)";

/** Forms of する that end a clause, and so cannot qualify a noun. */
const ENDS_CLAUSE =
  "(?:し、(?!(?:[一-鿿]{2}し、){0,3}(?:又は|若しくは|及び|かつ))|しなければ|してはな[らり]|する(?:ものと[すし]|ことができ(?:る|ます)。|とともに|ことを目的|よう努め))";

/** Nouns that only look like a form of する: 引渡し, 見通し. */
const NOUN_IN_SHI =
  "(?:[引明受譲売言申払]渡|見[通直出]|取[消崩壊外]|[貸払振呼繰持売]出|.[戻越卸直]|割増|格付)し";

const TAKES_NI =
  "留意|配慮|該当|違反|従事|着手|協力|寄与|同意|出席|参[加画]|起因|適合|抵触|合致|応募|加入|貢献|対処|就任|[居在]住|所属|違背|関与";

/** Particles that their verb or noun does not take. */
const PARTICLES = [
  slipsMatching(
    "particle",
    // Before a noun, 該当する only qualifies it: 結果を該当する学校に送る.
    `を(?<!旨を)(?!該当する(?!場合|者)${NOUN})(?=(?:${TAKES_NI})${DOES}|基づ[きくい]|従[いうわっ]|資する|準[じず])`,
    "に",
  ),
  slipsMatching(
    "particle",
    `に(?<=(?:規定|事項|基準|法令|条件|趣旨|意見|事情|要件)に)(?=(?:遵守|尊重|勘案|考慮|具備)${DOES}|満た[しす])`,
    "を",
  ),
  // の may mark the subject of a clause before a noun, but nothing in a clause that ends.
  slipsMatching(
    "particle",
    `の(?<=${NOUN}の)(?<!その他の)(?=(?![一全]部|${NOUN_IN_SHI})${KANJI}{2}(?:、${KANJI}{2})?${ENDS_CLAUSE})`,
  ),
  // Before a noun the second may belong to a clause of its own: その旨を申請をした者に.
  slipsMatching(
    "particle",
    `を(?<=を${KANJI}{2}を)(?=${DOES}|行[わいうっ])(?!(?:した|する|している|行う|行った)(?!場合|際)${NOUN})`,
  ),
  slipsMatching("particle", "と(?<!」 ?と)(?=いう。以下[^「」。()]{0,20}同じ)", "を"),
  slipsMatching("particle", `[がはをに](?<=${NOUN}.)(?=\\(以下、?「[^「」]{1,40}」という。\\))`),
  // What is left where the head of a sentence, or the particle of its subject, has been lost.
  slipsMatching("particle", `[のをにがは](?<=^ *(?:\\d{1,2}|第\\d+条) .)(?=${KANJI}.*。)`),
  slipsMatching(
    "particle",
    "者(?<=[るたう]者)(?=規則で|[市区町村]長[にが]|あらかじめ|速やかに|遅滞なく|直ちに)",
  ),
  slipsMatching("particle", `、(?<=${NOUN}、)(?=[がを](?:ある|第|${KANJI}))`, ""),
  slipsMatching(
    "particle",
    "、(?<=[ぁ-ん一-鿿)]、)(?=によ[りる]|の規定|に(?:規定|掲げ|対|おいて|ついて)|と(?:する。|いう。)|は、)",
    "",
  ),
  slipsMatching("particle", `[をがは](?<=${NOUN}.)(?<!又は)(?=${CONJUNCTION})(?!及び[にやか又若])`, ""),
  asManner(slipsMatching("particle", "より(?<=(?:日|[観時]点|見地)より)(?=、|施行|適用|起算)", "から")),
  slipsMatching(
    "particle",
    "より(?<=(?:規定|都合|事[由情]|必要性)より)(?=、|[一-鿿]{2}(?:す[るべ]|し[、たてな]|さ[れせ])|なされ|行)(?!、?(?:優[先越]|[増減短延緩軽加拡縮先劣]))",
    "により",
  ),
  // With a person, より only compares.
  asTaste(
    slipsMatching(
      "particle",
      "より(?<=[者長員会人]より)(?=、|[^、。にも]{0,12}(?:の(?:提出|申請|申出|届出|請求|報告|通知)|があ[っつ]た|を行わせ|を受け|された))",
    ),
  ),
  asTaste(slipsMatching("particle", "に(?<=[長会]に)(?=意見を[聴聞])", "の")),
  asTaste(slipsMatching("particle", "により(?<=[、区市町村の]規則により)(?=定める)", "で")),
  asTaste(
    slipsMatching("particle", "に(?<=(?:居宅|家庭|自宅|世帯)に)(?=訪問[しす])(?<!を[^、。]{0,20}に)", "を"),
  ),
  slipsMatching("particle", `に(?<=に対し(?:て)?、?${NOUN}{2,8}に)(?=(?:委嘱|任命)[しす])`, "を"),
  // What is attached takes を, and the paper that it goes with に.
  slipsMatching(
    "particle",
    "に(?<=[書類図]に)(?=添えて、?[^、。を]{0,30}(?:申請|届出|請求|申込|報告)書を)(?<!を[^、。]{0,40}|[書類図]は、?[^、。]{0,40})",
    "を",
  ),
  slipsMatching("particle", "の必要と(?<=(?:特段|特別|緊急)の必要と)(?=認め)", "の必要があると"),
  slipsMatching("particle", "を(?<=[条項号書]の規定を)(?=受け[るた])", "の適用を"),
  slipsMatching("particle", "の(?<=[者人童]の)(?=同一の(?:世帯|住[所居]))", "と"),
  slipsMatching("particle", "の(?<=[者人童児]の)(?=(?:有する|含む)(?:世帯|家庭))", "を"),
  // 必要な takes what it is needed for with に. Laws write ための必要な措置 all the same.
  slipsMatching("particle", "の(?<=ための)(?=必要な(?!措置|体制|援助))", "に"),
  // The one condition of a duty or a power takes は.
  asManner(
    slipsMatching(
      "particle",
      "とき(?=、(?!又|若|及|並|その他|あるいは|または|もしくは|および)(?:(?!とき|場合|時)[^。])*(?:ならない|ものとする|ことができる)。)(?<=(?:あ[っつ]た|生じた|認め[たる]|受けた)とき)(?<!(?:とき|場合)[^。]*とき)",
      "ときは",
    ),
  ),
  slipsMatching("particle", "に(?<=日に)(?=属する(?:年度|事業年度|[年月週]))", "の"),
  slipsMatching("particle", `により(?=${KANJI}{2}の結果[、にが])`, "による"),
  slipsMatching("particle", "を(?=(?:必要|困難|不可能|不要)で(?:ある(?![とかも旨])|あり))", "が"),
  slipsMatching(
    "particle",
    "に(?<=(?:につき|により|に関し|に対し|において|について|に基づき|をもって)に)(?![ぁ-ん]{2}(?<!それ|この|その))",
    "",
  ),
  slipsMatching("particle", "の(?=(?:変更|影響|支障)を及ぼ)(?<=(?:内容|効力|性質)の)", "に"),
  slipsMatching("particle", "による(?=行[わいう]|する)", "により"),
  slipsMatching("particle", "に(?<=議事に)(?=、[^。]{0,20}(?:で|もって)決)", "は"),
  slipsMatching("particle", `${CONJUNCTION} ?(?=[にので](?:掲げ|規定|定め|該当)|を[、一-鿿])`),
];

/** What may stand before a verb with no particle, or make one word with it. */
const ADVERB =
  "[相反敵応随同関連掲再該前]|別途|適宜|随時|一切|全部|一部|[回度日月年]|極力|直接|当然|通常|常時|多[数量]|以上|程度|[をに]\\([^()]*\\)";

/** A verb or a postposition that follows its noun with no particle: 規定よる, 道路限る, 予定地含む. */
const lacking = (particle: string, words: string) =>
  slipsMatching(
    "particle",
    `(?:[一-鿿)]|もの|場合|こと)(?=${words})(?<!${ADVERB})`,
    (noun) => noun + particle,
  );

const LACKING = [
  lacking(
    "に",
    "おける|おいて|ついて|よる[一-鿿]|基づ[きくい]|掲げる|係る|伴[っうい]|限(?:る。|りま)|応じ[、た]|[関対](?:する|し、)",
  ),
  lacking(
    "を",
    "除(?:く。|き[、ま])|含(?:む。|みま)|図る(?:ため|こと|もの)|もって[、一-鿿]|いい(?=ます)(?!.{0,4}か)",
  ),
  asManner(slipsMatching("particle", "施行(?=の(?:ため|際)|に[関つ])(?<=という。\\)施行)", "の施行")),
  // A paper and what is done with it make a compound too, but not as the verb of a duty.
  slipsMatching(
    "particle",
    "[書届類料金品証簿票](?=(?:提[出示]|添付|[交送納還]付|作成|支給|返[還納]|携帯|保[管存]|備蓄)(?:しなければ|するものと|し、))(?<!を[^、。]{0,40}|現[金品]|[有無]料)",
    (paper) => `${paper}を`,
  ),
];

/** A set phrase with other kana between its two ends than any of `middles`. The first of those is the fix. */
const garbled = (before: string, middles: readonly string[], after: string) =>
  slipsMatching(
    "ending",
    `${before}(?!(?:${middles.join("|")})${after})[ぁ-ん]{0,6}?(?=${after})`,
    before + middles[0],
  );

/** Endings that are broken, colloquial, or lack the noun that they need. */
const ENDINGS = [
  garbled("掲げ", ["ると", "たと", "て", "られて", "られたと", "られると"], "おり"),
  garbled("定め", ["るとこ", "たとこ", "られたとこ", "られるとこ", "られているとこ", "ているとこ"], "ろに"),
  garbled("なけ", ["ればならな", "ればいけな", "ればよ"], "い。"),
  asManner(
    slipsMatching(
      "ending",
      "(?:定め|規定す)る(?<=[にで](?:定め|規定す)る)(?=ほか)",
      (verb) => `${verb}ものの`,
    ),
  ),
  slipsMatching("ending", "(?:定め|規定す)る(?<=[にで](?:定め|規定す)る)(?=のほか)", (verb) => `${verb}もの`),
  asManner(slipsMatching("ending", "(?:定める|掲げる|規定する)(?=以外)")),
  asManner(slipsMatching("ending", "向上する(?<=を向上する)", "向上させる")),
  slipsMatching("ending", "いずれかにも(?=該当)"),
  slipsMatching("ending", "(?:行う|受ける)とする(?=者|もの|事業者)(?<=を[^、。を]{0,16})"),
  slipsMatching("ending", "(?:取り消|申し出|見直|貸し出|引き渡|[果満]た)しよう"),
  slipsMatching(
    "ending",
    "れ(?<=(?:[見出来]|[決認定求]め|[受設]け|[超替代]え)れ)(?=る|ない|ず)(?<![一-鿿][見出来]れ)",
    "られ",
  ),
  slipsMatching("ending", `て(?<=${KANJI}{2}(?:し|され)て)(?=る|な[いか])`, "てい"),
  slipsMatching("ending", "やむ(?:[得え]|[おう][得え])(?=ない|ず)", "やむを得"),
  slipsMatching("ending", "もの?(?=する。)(?<=[るい]もの?)", "ものと"),
  slipsMatching("ending", "(?:含む|除く|限る|いう)(?=以下[^。()]{0,12}同じ)", (verb) => `${verb}。`),
  asManner(
    slipsMatching("ending", "たり(?<=[しいれせめけえ]たり)(?=、(?:又は|若しくは)|等)(?![^。]*[ただ]り)"),
  ),
  slipsMatching("ending", "(?:者|もの)(?<=該当する(?:者|もの))(?=に至[っつる])", ""),
  asManner(slipsMatching("ending", "している(?<=を目的としている)(?=。)", "する")),
  slipsMatching("ending", "届け(?=する|し[、たてな])"),
  // Whoever has a permit withdrawn and is stopped does neither himself.
  slipsMatching(
    "voice",
    `(?:取り消し|(?:支給|交付|貸与|停止|制限|解除|却下)し)(?<=を.{3,4})(?=、(?:又は|若しくは)(?:${KANJI}{2}|取り消)され[たる])`,
  ),
];

/** Words that say again what has been said. */
const REPEATS = [
  slipsMatching("repeated", "(?:以内|未満|以下)まで|過半数以上", (words) => words.slice(0, -2)),
  slipsMatching("repeated", "もって(?<=ことにより、もって)", ""),
  // After a particle 及び is a verb: 危険が及び又は.
  slipsMatching("repeated", `${CONJUNCTION}${CONJUNCTION}(?<![がにも]及び.{2,4})`),
  // A bracket that was put in later has a particle on both sides.
  slipsMatching("repeated", `([をがはに])(?<=${NOUN}.)(?=\\([^()]*\\)\\1(?![ぁ-ん]))`, ""),
  slipsMatching("repeated", "できる(?=ことができ)"),
  asTaste(slipsMatching("repeated", "以前(?<=少なくとも[^、。]{1,5}以前)", "前")),
  slipsMatching("repeated", "間まで(?<=する間まで)", "までの間"),
  asManner(slipsMatching("repeated", "の規定に(?<=[条項号]の規定に)(?=定めるところ)", "に")),
  slipsMatching(
    "repeated",
    `${CONJUNCTION}([^、。 ()]{2,24})(?=は、|とする|。|$)(?<=(?:^|[ 、をにはが。])\\1${CONJUNCTION}\\1)`,
  ),
  slipsMatching(
    "repeated",
    `に(?=[^。、をに]{0,4}(?:通知|交付|送付))(?<=\\1に対し、?[^。、]{0,30}(?<!${KANJI})(${KANJI}{2,8})に)`,
  ),
];

export const SYNTAX: readonly SlipFinder[] = [...PARTICLES, ...LACKING, ...ENDINGS, ...REPEATS];
