import { describe, expect, it } from "vitest";
import { itAccepts, itReports, suggest } from "../../../test/check-tables.ts";
import { Law } from "../../law/index.ts";
import { mechanics, mechanicsRunner } from "./mechanics.ts";

const law = (...articles) => articles.map((text, i) => `第${i + 1}条　${text}`).join("\n");
const PERMIT = "渡船を営む者は、許可を受ける。";
const ITEMS = "\n(1)　戒告\n(2)　減給";

/** A fault written ⟦wrong→right⟧. */
const fault = (kind, marked) => [
  marked.replace(/→.*⟧/, "⟧"),
  `mechanics/${kind}`,
  kind === "date" ? "error" : "warning",
  marked.includes("→") ? marked.replace(/⟦.*→(.*)⟧/, "$1") : undefined,
];

describe("mechanics", () => {
  itAccepts(mechanics, {
    "items and captions with no stop": `（許可を取り消すことができる）\n${law("次に掲げる事務を行う。\n(1)　渡船の運航の状況を定期に調査する")}`,
    "a sentence that runs on in the next line": law(
      "市長は、必要があると認める場合に指定する\n区域を公示する。",
    ),
    "ministries in their time": law(
      "甲（平成12年厚生省告示第3号）、乙（平成13年運輸省告示第1号）及び丙（平成14年厚生労働省告示第2号）による。",
    ),
    "a count that is right": law(`懲戒は、次の2種類とする。${ITEMS}`),
    "a count of other things than the list": law(`次の3つの場合には、次の処分をする。${ITEMS}`),
    "any one of a list": law(`次の1つに該当する者を除く。${ITEMS}`),
    "an item in kanji under an article in digits": law("港湾法第2条第八号及び第12条第1項第三号による。"),
    "things that go by number": law("区画道路六号、九号、十号及び十三号に面する敷地とする。"),
    "days that exist": law("令和6年2月29日、令和元年5月1日及び毎年2月29日とする。"),
    "dates left blank": law("令和　年　月　日又は令和〇年〇月〇日から施行する。"),
    "a length of time": law("期間は、十八月十日とする。"),
    "closed ranges": law(
      PERMIT,
      PERMIT,
      PERMIT,
      PERMIT,
      "第1条から第3条（第2項を除く。）までの規定を準用する。",
    ),
    "a range that starts at the article before": law(PERMIT, "第1条から第3条までの規定を準用する。", PERMIT),
    "another law's article of that number": law(PERMIT, "港湾法第1条の規定による。"),
    "a law number left blank": law("港湾法（令和　年法律第　号）による。"),
    "real kanji beside katakana": law("データ一式、カメラ一台及びガスの出力をエネルギー量に換算する。"),
    "words in kanji between words in katakana": law(
      "データ一切をコミュニティ一丸で守り、ブランド力アップとコンピュータ一連の処理をメイン口ゲートで行う。",
    ),
    "symbols as they should be, and codes": law(
      "容量は、50kVA、3mW、2MW、5ml又は5mLとし、型式はAB-50KGとする。",
    ),
    "changes that run from one value to another": law(
      "期限を4月1日から5月1日に改め、職務の級を2級から3級に引き上げる。",
    ),
    "closed ranges of days and hours": law(
      "月曜日から金曜日までの午前9時から午後5時まで及び12月29日から翌年1月3日までとする。",
    ),
    "a count of articles that are put in": law("第8条の次に1条を加える改正規定は、公布の日から施行する。"),
    "a notice that numbers its provisions without 条": law(
      "告示第1第2項及び平成12年建設省告示第1,455号による。",
    ),
    "前項 in each of two sentences": law(
      `${PERMIT}\n2　前項の許可は、書面でする。ただし、前項の者が望むときを除く。`,
    ),
    "a citation that a page cuts": law(
      "渡船を使おうとする者は、使う日の10日前までに申し込まなけ\nればならない。\n2　申込みの方法その他渡船を使うために必要な事項については、第1\n2条による。",
    ),
    "a town that begins with a numeral": law("港湾法第4条の三沢市の区域による。"),
    "a heading of a tariff": law("関税定率法別表第一〇〇一・九九号に掲げる物品とする。"),
    "a town with 条 in its name": law("港湾法第4条及び五條市の条例による。"),
    "a history note": law("削除\n(削除〔平成20年規則3号〕)"),
    "an article after a law's number": law("平成10年法律第7号第3条による。"),
    "numbered kinds and parties": law("第1種電気工事士は、第三者条項及び第2次計画第3号による。"),
    "ヘ and へ where they belong": law(
      "センターへメールし、港湾法第4条第1号ヘの者並びにホ及びヘの者へ送る。",
    ),
    "the right day of the week": law("令和7年4月1日（火）から行う。"),
    "a text whose stop is a dot": law("許可を受ける.", "届出をする."),
    "a slip that an amendment quotes":
      "渡船条例の一部を次のように改正する。\n第2条中「この限りではない」を「この限りでない」に改める。",
  });

  itReports(mechanics, {
    "a whole sentence in an item": fault(
      "stop",
      law("基準は、次のとおりとする。\n(1)　桟橋の幅は、2メートル以上とす⟦る→る。⟧\n(2)　柵を設けること。"),
    ),
    "a whole sentence in an appendix": fault(
      "stop",
      `${law(PERMIT)}\n別表（第1条関係）\n1　使用の時間には、準備の時間を算入することができ⟦る→る。⟧\n2　端数は、切り捨てる。`,
    ),
    "a comma after 以下": fault(
      "naming",
      law("渡船を営む者（⟦以下、→以下⟧「事業者」という。）は、届け出る。"),
    ),
    "a kanji in a date in digits": fault("numerals", law("令和7年⟦九→9⟧月30日までとする。")),
    "a kanji in a date in wide digits": fault("numerals", law("令和７年９月⟦十→１０⟧日までとする。")),
    "a digit in a citation in kanji": fault("numerals", law("港湾法第十二条の⟦3→三⟧第二項による。")),
    "a stop after a law's number": fault("mark", law("港湾法（昭和25年法律第218⟦号。→号⟧）による。")),
    "a kanji for a branch number": fault("garbled", law("港湾法第12⟦条の3の港⟧第1項による。")),
    "an amount with no unit": fault("omitted", law("契約金額が300⟦万→万円⟧以上の工事とする。")),
    "a digit for a litre": fault("lookalike", law("軽油の単価（150円/⟦1→l⟧）による。")),
    "a comma in なお従前": fault("phrase", law("罰則については、⟦なお、→なお⟧従前の例による。")),
    "the article before in a list of numbers": fault(
      "relative",
      law(PERMIT, PERMIT, PERMIT, "第1条及び⟦第3条→前条⟧の規定を準用する。"),
    ).with(2, "hint"),
    "a circle for zero": fault("lookalike", law("期限は、七月二⟦○→〇⟧日とする。")),
    "a long vowel for one": fault("lookalike", law("柵の高さは、おおむね⟦ー→一⟧メートルとする。")),
    "no stop at the end": fault("stop", law("事業者は、市長の許可を受けなければならな⟦い→い。⟧", PERMIT)),
    "no stop in a supplement": fault(
      "stop",
      `${law(PERMIT)}\n附　則\nこの条例は、公布の日から施行す⟦る→る。⟧`,
    ),
    "no stop before a proviso": fault("stop", law("許可を受けなければならな⟦い→い。⟧ただし、国を除く。")),
    "a wrong count": fault("count", law(`懲戒は、次の⟦3→2⟧種類とする。${ITEMS}`)),
    "a wrong count in kanji": fault("count", law(`懲戒は、次の⟦三→二⟧種とする。${ITEMS}`)),
    "30 February": fault("date", law("⟦令和7年2月30日⟧から施行する。")),
    "29 February in a common year": fault("date", law("⟦２０２５年２月２９日⟧までとする。")),
    "31 April of any year": fault("date", law("毎年⟦四月三十一日⟧までとする。")),
    "a day before its era": fault("date", law("⟦令和元年4月1日⟧から施行する。")),
    "an open range": fault("range", law("港湾法第1条から⟦第3条→第3条まで⟧の規定による。")),
    "the article before by number": fault("relative", law(PERMIT, "⟦第1条→前条⟧の許可は、書面でする。")),
    "the paragraph before by number": fault(
      "relative",
      law(`${PERMIT}\n2　⟦第1項→前項⟧の許可は、書面でする。`),
    ),
    "the article before at the end of a range": fault(
      "relative",
      law(PERMIT, PERMIT, PERMIT, "第1条から⟦第3条→前条⟧までの規定を準用する。"),
    ),
    "the two paragraphs before": fault(
      "relative",
      law(`${PERMIT}\n2　${PERMIT}\n3　⟦第1項及び第2項→前2項⟧の許可は、書面でする。`),
    ),
    "the two paragraphs before, one of them as 前項": [
      law(`${PERMIT}\n2　${PERMIT}\n3　⟦第1項及び前項⟧の許可は、書面でする。`),
      "mechanics/relative",
      "hint",
      law(`${PERMIT}\n2　${PERMIT}\n3　前2項の許可は、書面でする。`),
    ],
    "the article before by number, in brackets": [
      law(PERMIT, "事業者（⟦第1条⟧の許可を受けた者をいう。）は、帳簿を備える。"),
      "mechanics/relative",
      "hint",
      law(PERMIT, "事業者（前条の許可を受けた者をいう。）は、帳簿を備える。"),
    ],
    "the next article by number": [
      law("⟦第2条⟧の許可は、書面でする。", PERMIT),
      "mechanics/relative",
      "hint",
      law("次条の許可は、書面でする。", PERMIT),
    ],
    "a count of all four": fault(
      "few",
      law(`次のとおりとする。${ITEMS}\n(3)　停職\n(4)　免職\n(5)　⟦前4号→前各号⟧に準ずるもの`),
    ),
    "前項 twice": fault("same", law(`${PERMIT}\n2　前項の許可を⟦前項→同項⟧の者に与える。`)),
    "前項 again after a topic": fault(
      "same",
      law(`${PERMIT}\n2　前項の許可は、⟦前項→同項⟧の者にする。`),
    ).with(2, "hint"),
    "signs with no まで": fault("range", law("次のアから⟦エ→エまで⟧の書類を添える。")),
    "forms with no まで": fault("range", law("第2号様式から⟦第5号様式→第5号様式まで⟧の用紙は、市が配る。")),
    "a limit with no 以下": fault(
      "naming",
      law("船を持つ者（⟦この→以下この⟧条において「船主」という。）は、届け出る。"),
    ),
    "以下 before 次条": fault(
      "phrase",
      law("船（ボートを含む。⟦以下次→次⟧条において同じ。）は、徐行する。", PERMIT),
    ),
    "a stop after a noun": fault(
      "mark",
      law("船は、次のとおりとする。\n(1)　市が所有する⟦もの。→もの⟧\n(2)　借りた船"),
    ),
    同条同項: fault("same", law("港湾法第4条第1項の許可は、⟦同条同項→同項⟧の者にする。")),
    "前各号 for two": fault("few", law(`次のとおりとする。${ITEMS}\n(3)　⟦前各号→前2号⟧に準ずるもの`)),
    "no 第 in a citation": fault("omitted", law("港湾法⟦１２条→第１２条⟧第１項による。")),
    "no 条 in a citation": fault("omitted", law("港湾法⟦第26の2→第26条の2⟧第1項による。")),
    "no 第 in a law number": fault("omitted", law("港湾条例（令和7年甲市条例⟦17号→第17号⟧）による。")),
    "no 年 in a law number": fault("omitted", law("港湾条例（⟦令和6→令和6年⟧条例第8号）による。")),
    "口 for ロ": fault("lookalike", law("港湾法第4条第1号⟦口→ロ⟧に掲げる土地とする。")),
    "ニ for 二": fault("lookalike", law("前⟦ニ→二⟧項の申出は、書面でする。")),
    "一 for ー": fault("lookalike", law("市民センタ⟦一→ー⟧に置く。")),
    "カ for 力": fault("lookalike", law("市民は、協⟦カ→力⟧する。")),
    kw: fault("unit", law("出力は、１０⟦ｋｗ→ｋＷ⟧以上とする。")),
    kva: fault("unit", law("容量は、50⟦kva→kVA⟧以上とする。")),
    "Kg after a decimal": fault("unit", law("重量は、1,200.5 ⟦Kg→kg⟧以下とする。")),
    "KM in a table": fault("unit", `${law(PERMIT)}\n別表\n距離\t2⟦KM→km⟧未満`),
    Mpa: fault("unit", law("圧力は、0.2⟦Mpa→MPa⟧とする。")),
    "年 for 月": fault("dateForm", law("令和7年⟦6年→6月⟧1日から施行する。")),
    "月 for 年": fault("dateForm", law("平成⟦二十七月→二十七年⟧四月一日から施行する。")),
    "月 for 日": fault("dateForm", law("2025年4月⟦1月→1日⟧から施行する。")),
    "another kanji for 年": fault("dateForm", law("平成31⟦条→年⟧3月29日から施行する。")),
    "no 日": fault("dateForm", law("令和7年4月⟦1→1日⟧から施行する。")),
    "no 月": fault("dateForm", law("⟦令和7年41日⟧から施行する。")),
    "a wrong day of the week": fault("weekday", law("⟦令和7年4月1日（月）⟧から行う。")),
    "an open range of subitems": fault("range", law("港湾法第4条第1号イから⟦ニ→ニまで⟧に掲げる者とする。")),
    "an open range of weekdays": fault(
      "range",
      law("月曜日から⟦金曜日→金曜日まで⟧の午前9時から正午までとする。"),
    ),
    "an open range of hours": fault("range", law("開館時間は、午前9時から⟦午後5時→午後5時まで⟧とする。")),
    "an open range of days": fault(
      "range",
      law("休館日は、12月29日から⟦翌年の1月3日→翌年の1月3日まで⟧とする。"),
    ),
    "an open range of grades": fault("range", law("障害の程度が1級から⟦3級→3級まで⟧の者とする。")),
    "a range that ends at another level": fault("level", law("港湾法第5条第1項から⟦第3号⟧までによる。")),
    "articles backwards": fault("backwards", law("港湾法第15条から⟦第12条⟧までによる。")),
    "days backwards": fault("backwards", law("令和7年4月1日から⟦令和7年3月31日⟧までとする。")),
    "a ministry before its time": fault(
      "ministry",
      law("給食の基準（⟦平成12年厚生労働省告示第3号⟧）による。"),
    ),
    "a ministry after its time": fault("ministry", law("渡船の基準（⟦令和2年運輸省告示第5号⟧）による。")),
    "a paragraph with no article": fault("level", law("法⟦第1項⟧第3号の措置をとる。")),
    "an article inside an article": fault("level", law("港湾法第12条⟦第5条⟧の規定による。")),
    "a paragraph inside a paragraph": fault("level", law("港湾法第44条第1項⟦第3項⟧の規定による。")),
    "a paragraph inside an item": fault("level", law("港湾法第44条第1号⟦第3項⟧の規定による。")),
    "条 in a law number": fault("level", law("港湾規則（昭和46年運輸省令第35⟦条→号⟧）による。")),
    "条 in a form's number": fault("level", law("申請書（別記第12⟦条→号⟧の2様式）による。")),
    "法 for 法律": fault("omitted", law("港湾法（昭和25年⟦法→法律⟧第218号）による。")),
    "no 号 in a law number": fault("omitted", law("港湾法（昭和25年法律⟦第218→第218号⟧）による。")),
    "no 第 before digits of two widths": fault("omitted", law("港湾法⟦22条の２→第22条の２⟧第４項による。")),
    "junk inside a number": fault("garbled", law("港湾法⟦第三排二条⟧第一項による。")),
    "a space inside a number": fault("garbled", law("港湾法⟦第6 8条⟧の規定による。")),
    "junk inside a year": fault("garbled", law("⟦平成二十ぬ年⟧十月一日から施行する。")),
    "一 for a dash": fault(
      "lookalike",
      `目次\n第1章　総則（第1条⟦一→―⟧第2条）\n第1章　総則\n${law(PERMIT, PERMIT)}`,
    ),
    "一 for a minus": fault("lookalike", law("額は、（総額⟦一→－⟧控除額）×0.2とする。")),
    "ヘ for へ": fault("lookalike", law("関係機関⟦ヘ→へ⟧通報する。")),
    "ぺ for ペ": fault("lookalike", law("ホーム⟦ぺ→ペ⟧ージに載せる。")),
    "O for 0": fault("lookalike", law("手数料は、3⟦OO→00⟧円とする。")),
    "two commas": fault("mark", law("市長は⟦、、→、⟧許可する。")),
    "a stop and a comma": fault("mark", law("許可する⟦。、⟧市長は、告示する。")),
    "a dot for a stop": fault("mark", law(PERMIT, PERMIT, PERMIT, PERMIT, "告示する⟦.→。⟧")),
    "a short name with no という": fault("naming", law("市の渡船（以下「渡船」⟦）→という。）⟧を置く。")),
    "a short name with no quotation marks": fault("naming", law("港湾法（以下⟦法→「法」⟧という。）による。")),
    この限りではない: fault("phrase", law("ただし、国は、この⟦限りでは→限りで⟧ない。")),
  });

  it("does not offer 前条 for a number that an edit has left stale", async () => {
    const text = law(PERMIT, PERMIT, "第1条の許可は、書面でする。");
    const edited = new Law(text);
    const from = text.indexOf("第2条");
    edited.update([{ edits: [{ from: 0, to: from, insert: "" }] }]);
    edited.update([{ edits: [{ from: 1, to: 2, insert: "1" }] }]);
    edited.update([{ edits: [{ from: from + 1, to: from + 2, insert: "2" }] }]);
    expect(await suggest(mechanics, edited.lines.map((line) => line.text).join("\n"))).toHaveLength(1);
    expect(await suggest(mechanics, edited)).toEqual([]);
  });

  it("leaves a contract its own way of citing, but not a range with no end", async () => {
    const text = law(PERMIT, "第1条の許可は、民法3条から5条による。ただし、甲は、この限りではない。");
    const rulesIn = async (mode) =>
      (await mechanicsRunner.run(new Law(text), { profile: { mode } })).map(({ rule }) => rule);
    expect(await rulesIn("draft")).toContain("mechanics/relative");
    expect(await rulesIn("contract")).toEqual(["mechanics/range"]);
  });
});
