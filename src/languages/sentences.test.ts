import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { awkwardParagraph } from "../../test/arbitraries.ts";
import { rejoin } from "../text/split.ts";
import { LANGUAGES } from "./languages.ts";
import { readingFormOf } from "./reading-form.ts";
import { splitSentences } from "./sentences.ts";

const { ja, sk } = LANGUAGES;

describe("splitSentences", () => {
  it.each([
    [ja, ["船舶（漁船を除く。）は届け出る。", "ただし、「休む。」とする。"]],
    [sk, ["Podľa ods. 2 zákona č. 40/1964 Zb. zaplatí 1.372,27 Eur. ", "Spol. s r. o. Alfa nezaplatila."]],
    [sk, ["Konal JUDr. Novák 3. Mája podľa čl. II. Ústavy. ", "Prečo? ", "Nevedno."]],
  ])("cuts only at sentence ends (%#)", (language, sentences) => {
    for (const form of ["NFC", "NFD"]) {
      const typed = sentences.map((sentence) => sentence.normalize(form));
      expect(splitSentences(typed.join(""), language).map(rejoin)).toEqual(typed);
    }
  });

  it("covers the paragraph exactly", () => {
    const covers = (text, language) => splitSentences(text, language).map(rejoin).join("") === text;
    fc.assert(fc.property(awkwardParagraph, fc.constantFrom(ja, sk), covers), { numRuns: 1000 });
  });
});

describe("the use of an inner expression", () => {
  it.each([
    [ja, "第一章　総則（第一条―第五条）", "articleRange"],
    [ja, "灯台法（令和二年法律第九号）", "lawNumber"],
    [ja, "灯台条例(令和2年港町条例第9号。以下「条例」という。)", "lawNumber"],
    [ja, "（目的）", "caption"],
    [ja, "灯台守（以下この条において「守人」という。）", "shortName"],
    [ja, "夜間（日没から日の出までをいう。以下同じ。）", "definition"],
    [ja, "灯台（灯標を含む。）", "inclusion"],
    [ja, "灯台（無人のものを除く。）", "exclusion"],
    [ja, "灯台（有人のものに限る。）", "limit"],
    [ja, "氏名（法人にあつては、その名称）", "substitution"],
    [ja, "灯台法第五条（点灯の義務）", "summary"],
    [ja, "別表（第三条関係）", "reference"],
    [ja, "灯台（岬の白い塔）", "note"],
    [sk, "zákon (ďalej len „zákon“)", "shortName"],
    [sk, "trovy (okrem poplatku)", "exclusion"],
    [sk, "trovy (vrátane poplatku)", "inclusion"],
    [sk, "lehota (§ 362 ods. 1)", "reference"],
  ])("is named in case %#", (language, text, use) => {
    const [sentence] = splitSentences(text, language);
    expect(language.useOf(sentence.inner[0], sentence)).toBe(use);
  });
});

it("lays a document out for reading, leaving captions alone", () => {
  const document = "（届出）\n船舶（漁船（小型のもの）を除く。）は、港長（代理を含む。）に届け出る。以上。";
  expect(readingFormOf(document, ja).split("\n")).toEqual([
    "（届出）",
    "船舶［1］は、港長［2］に届け出る。",
    "    ［1］ 漁船［1.1］を除く。",
    "        ［1.1］ 小型のもの",
    "    ［2］ 代理を含む。",
    "以上。",
  ]);
});
