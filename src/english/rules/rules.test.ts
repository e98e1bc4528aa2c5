import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { scan } from "../../law/index.ts";
import { fold } from "../../text/folded.ts";
import { kanjiNumeral, toFullWidth } from "../../text/numerals.ts";
import { clauseTemplate } from "./formulas.ts";
import { openingLabel } from "./labels.ts";
import { literalsIn } from "./literals.ts";
import type { Template } from "./template.ts";

/** What is left to the model stays in Japanese, in braces. */
const written = (template: Template, text: string) =>
  template.map((part) => (typeof part === "string" ? part : `{${text.slice(part.from, part.to)}}`)).join("");

function ruled(source: string): string[] {
  const { text } = fold(source);
  return literalsIn(text).map(({ template }) => written(template, text));
}

describe("references", () => {
  it.each([
    ["第三条", "Article 3"],
    ["第百二十条の二の三", "Article 120-2-3"],
    ["第５条第２項第４号", "Article 5, paragraph (2), item (iv)"],
    ["第九条第一項第十四号の二ロ", "Article 9, paragraph (1), item (xiv)-2, (b)"],
    ["第四章第二節", "Chapter IV, Section 2"],
    ["前項", "the preceding paragraph"],
    ["前三条", "the preceding three Articles"],
    ["前各号", "the preceding items"],
    ["次条第二項", "paragraph (2) of the following Article"],
    ["同項第一号", "item (i) of that paragraph"],
    ["この章", "this Chapter"],
    ["第七条から第九条まで", "Articles 7 through 9"],
    ["第二条第一項又は第三項", "Article 2, paragraph (1) or (3)"],
    ["前条第一項、第二項及び第五項", "paragraphs (1), (2) and (5) of the preceding Article"],
    ["第六条各号", "the items of Article 6"],
    ["第八条第二項ただし書", "the proviso to Article 8, paragraph (2)"],
    ["3条2項", "Article 3, paragraph (2)"],
    ["別表第一", "Appended Table 1"],
    ["別表第二第三号", "item (iii) of Appended Table 2"],
    ["様式第九十五の二", "Form No. 95-2"],
    ["ロ", "(b)"],
    ["法第十条", "Article 10 of the Act"],
    ["附則第二条", "Article 2 of the Supplementary Provisions"],
  ])("%s is %s", (source, english) => {
    expect(ruled(`${source}の規定`)).toEqual([english]);
  });

  it("does not take the end of a law's name for the act above an order", () => {
    expect(ruled("傘法第十条")).toEqual(["Article 10"]);
  });

  it("leaves out a bracket that stands inside a citation", () => {
    expect(ruled("第三条（定義）第二項")).toEqual(["Article 3", "paragraph (2)"]);
  });

  it("ends a list where a bracket stood", () => {
    expect(literalsIn("第一条及び第二条", new Set([3])).map(({ template }) => template)).toEqual([
      ["Article 1"],
      ["Article 2"],
    ]);
  });
});

describe("law numbers, dates and amounts", () => {
  it.each([
    ["昭和六十年法律第八十八号", "Act No. 88 of 1985"],
    ["令和元年政令第３号", "Cabinet Order No. 3 of 2019"],
    ["平成十二年厚生省令第二十号", "{厚生省令} No. 20 of 2000"],
    ["令和七年法律第　　号", "Act No. ___ of 2025"],
    ["令和七年四月一日", "April 1, 2025"],
    ["明治三十年十二月", "December 1897"],
    ["２０３１年１月１５日", "January 15, 2031"],
    ["令和六年度", "fiscal year 2024"],
    ["毎年三月三十一日", "March 31 of each year"],
    ["毎年三月", "March"],
    ["毎月十日までに", "the 10th day"],
    ["翌月の二十一日", "the 21st day"],
    ["毎月四日以上", "four days per month"],
    ["三月以内", "three months"],
    ["7月に行う", "July"],
    ["四月から", "April"],
    ["三月末", "the last day of March"],
    ["四月の第一日曜日", "April"],
    ["毎年六月とする", "June"],
    ["毎年三月以内", "three months per year"],
    ["三月に満たない", "three months"],
    ["六月を経過した", "six months"],
    ["六月まで延長する", "six months"],
    ["任期は、六月とする", "six months"],
    ["一年半", "one and a half years"],
    ["七時間四十五分", "seven hours and 45 minutes"],
    ["十分以内", "ten minutes"],
    ["午前八時三十分", "8:30 a.m."],
    ["午後零時", "12:00 p.m."],
    ["午後十二時", "12:00 a.m."],
    ["二回", "twice"],
    ["百平方メートル", "100 square meters"],
    ["六箇月", "six months"],
    ["一年六月以下", "one year and six months"],
    ["一週間", "one week"],
    ["三十日", "30 days"],
    ["十八歳", "18 years of age"],
    ["一万六千五百円", "16,500 yen"],
    ["1,250円", "1,250 yen"],
    ["一、〇〇〇円", "1,000 yen"],
    ["３億円", "300 million yen"],
    ["一億二千三百四十五万円", "123,450,000 yen"],
    ["1.5兆円", "1.5 trillion yen"],
    ["年十四・六パーセント", "14.6 percent per year"],
    ["三分の二", "two-thirds"],
    ["百分の二十五", "25 percent"],
    ["千分の三", "3/1,000"],
    ["二割五分", "25 percent"],
    ["二十五人", "25 persons"],
    ["委員二十五人", "25"],
    ["12345678901234567890", "12345678901234567890"],
  ])("%s is %s", (source, english) => {
    expect(ruled(source)).toEqual([english]);
  });

  it("reads each of a list of months as the last is read", () => {
    expect(ruled("3月、6月及び12月に支給する")).toEqual(["March, June and December"]);
  });

  it.each([
    ["家賃の三月分", true],
    ["三月以内", undefined],
    ["三月に", undefined],
  ])("says whether its reading of %s is a guess", (source, isGuess) => {
    expect(literalsIn(source).map((literal) => literal.isGuess)).toEqual([isGuess]);
  });

  it.each(["一部", "同一年度", "第三者", "十分な", "万一", "同条件", "数十日"])(
    "leaves %s alone",
    (source) => {
      expect(ruled(source)).toEqual([]);
    },
  );

  const inEveryScript = (value: number) => [kanjiNumeral(value), String(value), toFullWidth(String(value))];
  const upTo = (max: number) => fc.integer({ min: 1, max });

  it("keeps any article, paragraph and law number in any script", () => {
    fc.assert(
      fc.property(upTo(1999), upTo(30), upTo(2), (article, year, script) => {
        const [a, y] = [article, year].map((value) => inEveryScript(value)[script]);
        expect(ruled(`平成${y}年法律第${a}号、第${a}条第${y}項`)).toEqual([
          `Act No. ${article} of ${1988 + year}`,
          `Article ${article}, paragraph (${year})`,
        ]);
      }),
    );
  });

  it("writes a date that reads back as the same day", () => {
    fc.assert(
      fc.property(upTo(40), upTo(12), upTo(28), (year, month, day) => {
        const [y, m, d] = [year, month, day].map(kanjiNumeral);
        const [english] = ruled(`令和${y}年${m}月${d}日`);
        expect(Date.parse(`${english} UTC`)).toBe(Date.UTC(2018 + year, month - 1, day));
      }),
    );
  });

  it("writes a sum that reads back as the same sum", () => {
    const group = fc.oneof(fc.constant(0), upTo(9999));
    fc.assert(
      fc.property(upTo(9999), group, group, (...groups) => {
        const source = groups
          .map((value, i) => (value ? kanjiNumeral(value) + "億万".charAt(i) : ""))
          .join("");
        const [figures = "", scale = ""] = ruled(`${source}円`).join().split(" ");
        const exponent = 3 * ["yen", "", "million", "billion"].indexOf(scale);
        expect(Number(`${figures.replaceAll(",", "")}e${exponent}`)).toBe(
          groups.reduce((a, b) => a * 1e4 + b),
        );
      }),
    );
  });
});

describe("formulas", () => {
  it.each([
    ["以下「傘」という", "hereinafter referred to as {「傘」}"],
    ["以下この条において「傘」という", "hereinafter referred to as {「傘」} in {この条}"],
    ["以下「傘等」と総称する", "hereinafter collectively referred to as {「傘等」}"],
    ["以下同じ", "the same applies hereinafter"],
    ["次項において同じ", "the same applies in {次項}"],
    ["日傘を除く", "excluding {日傘}"],
    ["日傘を含まない", "excluding {日傘}"],
    ["日傘を含む", "including {日傘}"],
    ["次条において準用する場合を含む", "including as applied mutatis mutandis pursuant to {次条}"],
    ["布製のものに限る", "limited to {布製のもの}"],
    ["雨を防ぐ道具をいう", "meaning {雨を防ぐ道具}"],
  ])("%s is %s", (clause, english) => {
    expect(written(clauseTemplate(clause) ?? [], clause)).toBe(english);
  });

  it("leaves any other clause to the model", () => {
    expect(clauseTemplate("日傘を除くときは、その日")).toBeUndefined();
  });
});

describe("labels", () => {
  it.each([
    ["第三条の二　傘は、貸す。", "Article 3-2"],
    ["第二章　貸出し", "Chapter II"],
    ["第四条から第六条まで　削除", "Article 4 through Article 6"],
    ["２　傘は、貸す。", "(2)"],
    ["十四　日傘", "(xiv)"],
    ["(3) 日傘", "(3)"],
    ["ハ　日傘", "(c)"],
    ["ウ　日傘", "(c)"],
    ["第三条の規定は、傘に準用する。", undefined],
    ["三人で借りる。", undefined],
  ])("%s opens with %s", (paragraph, english) => {
    expect(openingLabel(scan(paragraph), undefined)?.english).toBe(english);
  });
});
