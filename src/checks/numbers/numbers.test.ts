import { expect, it } from "vitest";
import { mended, suggestionsOf } from "../../../test/engine.ts";
import { LOCALES } from "../../text/locale.ts";
import { explain } from "../checks.ts";

const DICTATION = { language: "sk", mode: "transcript" };

it("writes the sure numbers in figures across lines, and only hints at the others", async () => {
  const text = "podľa paragrafu päťsto\nsedemnásť dlží sto eur\na asi dvadsať tridsať percent";
  expect(await mended("numbers", text, DICTATION)).toBe(
    "podľa § 517 dlží 100 eur\na asi dvadsať tridsať percent",
  );
  expect(
    (await suggestionsOf("numbers", text, DICTATION)).map(({ rule, severity }) => [rule, severity]),
  ).toEqual([
    ["numbers/citation", "warning"],
    ["numbers/amount", "warning"],
    ["numbers/percentage", "hint"],
  ]);
});

it.each(LOCALES)("shows the figures beside what was said, in %s", async (locale) => {
  const [suggestion] = await suggestionsOf("numbers", "dňa tretieho\nmája", DICTATION);
  expect(explain(suggestion, locale).evidence).toMatch(/tretieho mája.*3\. mája/);
});

it.each([
  ["za rok dvetisícdevätnásť štyristo eur", "za rok 2019 štyristo eur"],
  ["dňa 3. mája 2021 päťdesiat eur", "dňa 3. mája 2021 päťdesiat eur"],
])("keeps the neighbouring numbers of %j apart", async (text, written) => {
  expect(await mended("numbers", text, DICTATION)).toBe(written);
});

it("writes the number that opens a paragraph", async () => {
  expect(await mended("numbers", "nový odsek dvadsať jeden bodka dve strany", DICTATION)).toBe(
    "nový odsek 21 bodka dve strany",
  );
});

const JAPANESE = { language: "ja", mode: "transcript" };

it.each([
  ["令和四年九月十五日に二百三十万円を支払った", "令和４年９月１５日に２３０万円を支払った"],
  ["令和元年五月と同年十二月の同月三日午後十時三十分", "令和元年５月と同年１２月の同月３日午後１０時３０分"],
  ["二〇二二年三月一日と二千二十三年に", "２０２２年３月１日と２０２３年に"],
  [
    "民法第四百十五条第一項と同法七百九条の二第三号と甲第五号証",
    "民法第４１５条第１項と同法７０９条の２第３号と甲第５号証",
  ],
  ["第三条の一部と第五条の二つの要件", "第３条の一部と第５条の二つの要件"],
  ["金一円と五千円と一億二千万三百円", "金１円と５０００円と１億２０００万３００円"],
  ["年十四・六パーセントの割合", "年１４．６パーセントの割合"],
  ["刑法二百三十五条、六十条及び四十五条前段と十条", "刑法２３５条、６０条及び４５条前段と１０条"],
  [
    "民法七百十五条一項、二項と甲第三号証の二及び乙五号証",
    "民法７１５条１項、２項と甲第３号証の２及び乙５号証",
  ],
  ["懲役三年六月に処し年五分の割合とする", "懲役３年６月に処し年５分の割合とする"],
  ["零点五パーセントと年零点零五パーセント", "０．５パーセントと年０．０５パーセント"],
  ["証拠（甲一、乙二の三）によれば", "証拠（甲１、乙２の３）によれば"],
  ["一被告は支払え改行二訴訟費用は被告の負担とする", "１　被告は支払え改行２　訴訟費用は被告の負担とする"],
  ["第一請求\n第二事案の概要\n第三当裁判所の判断", "第１　請求\n第２　事案の概要\n第３　当裁判所の判断"],
  ["２　被告は争う。\n三本件の争点は時効である", "２　被告は争う。\n３　本件の争点は時効である"],
  [
    "1原告の請求を棄却する\n2この判決は仮に執行できる",
    "1　原告の請求を棄却する\n2　この判決は仮に執行できる",
  ],
  ["甲1によれば三万円である", "甲1によれば3万円である"],
  ["平成 三十 年 一 月 に 五 万 円 を", "平成 ３０年１月 に ５万円 を"],
])("writes %j in figures", async (text, written) => {
  expect(await mended("numbers", text, JAPANESE)).toBe(written);
});

it.each([
  "関東一円で十分な営業をして一時は数十万円を得た",
  "四日市と京都の四条で一万円札を二三日後に渡した",
  "同一条件で第二項目と第一条約を定め同一条を引いた",
  "二、三万円と四てん五千円と三点五万円と五、六パーセント",
  "一般に過失はない\n二人は帰った\n三年間が過ぎた",
  "第一審は棄却した\n第二審は認容した\n第三者は争う",
  "一週間が過ぎた\n二週間が過ぎた\n三か月が過ぎた",
  "第一事件の被告は争う\n第二事件の被告は認める",
  "五六万円を第三者に一度だけ貸した",
  "二千年間で三年が過ぎ一日も休まず5千円を得た",
])("leaves the words of %j", async (text) => {
  expect(await mended("numbers", text, JAPANESE)).toBe(text);
});
