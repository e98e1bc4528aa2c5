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
    "a count that is right": law(`懲戒は、次の2種類とする。${ITEMS}`),
    "a count of other things than the list": law(`次の3つの場合には、次の処分をする。${ITEMS}`),
    "any one of a list": law(`次の1つに該当する者を除く。${ITEMS}`),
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
    "a slip that an amendment quotes":
      "渡船条例の一部を次のように改正する。\n第2条中「この限りではない」を「この限りでない」に改める。",
  });

  itReports(mechanics, {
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
    この限りではない: fault("phrase", law("ただし、国は、この⟦限りでは→限りで⟧ない。")),
    現状に戻す: fault("phrase", law("使用者は、施設を⟦現状→原状⟧に戻さなければならない。")),
    現状回復: fault("phrase", law("使用者は、⟦現状→原状⟧回復の費用を負担し、現状を報告する。")),
    継承: fault("phrase", law("事業者の地位を⟦継承→承継⟧する。")),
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

  it("leaves a contract its own way of citing", async () => {
    const text = law(PERMIT, "第1条の許可は、民法3条から5条による。ただし、甲は、この限りではない。");
    const rulesIn = async (mode) =>
      (await mechanicsRunner.run(new Law(text), { profile: { mode } })).map(({ rule }) => rule);
    expect(await rulesIn("draft")).toContain("mechanics/relative");
    expect(await rulesIn("contract")).toEqual([]);
  });
});
