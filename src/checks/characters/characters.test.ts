import { expect, it } from "vitest";
import { mended, suggestionsOf } from "../../../test/engine.ts";
import { explain } from "../checks.ts";

it.each([
  ["第⼀条　市⻑は、住⺠の⼾籍を備える。", "第一条　市長は、住民の戸籍を備える。"],
  ["渡船の管\u200b\ufeff理を行う。", "渡船の管理を行う。"],
  ["職員に調查をさせ、内容を說明する。", "職員に調査をさせ、内容を説明する。"],
  ["別記樣式により、近鄰の住民に知らせる。", "別記様式により、近隣の住民に知らせる。"],
  ["风景を守り、环境を整える。", "風景を守り、環境を整える。"],
  ["Súd žalobu za\u00admietol, pretože\u200e je nedôvodná.", "Súd žalobu zamietol, pretože je nedôvodná."],
])("mends %s", async (text, expected) => {
  expect(await mended("characters", text, { mode: "draft" })).toBe(expected);
});

it.each([
  "原告の齋藤廣と櫻井惠は、國學院大學で学んだ。",
  "被告の张伟は、上海华东贸易有限公司に勤める。",
  "大韓民国の「서울」に住み、α線を測る。",
  "当社は、cookie を用い、Zoom で説明する。",
  "山﨑さんは、葛\u{e0100}飾区に住む。",
  "窓口は、👩\u200d💻の印のある所です。",
])("accepts %s", async (text) => {
  expect(await suggestionsOf("characters", text)).toEqual([]);
});

it("names the code of what cannot be seen, and offers no kanji that it does not know", async () => {
  const [unseen, unknown] = await suggestionsOf("characters", "これは\u200b、⺡である。");
  expect(explain(unseen, "en").message).toContain("U+200B");
  expect(unknown).toMatchObject({ severity: "warning", edits: [] });
});

it.each([
  ["届出書의副本を返す。", "의"],
  ["この規則の施行의 際、現に置く。", "의"],
  ["別表の right 欄に掲げる額とする。", "right"],
  ["建築に係る紛争 of 予防を図る。", "of"],
  ["Súd ž\u0430lobu zamietol, pretože je nedôvodná.", "\u0430"],
])("reports the letters of another language in %s", async (text, letters) => {
  const found = await suggestionsOf("characters", text);
  expect(found.map(({ rule, from, to }) => [rule, text.slice(from, to)])).toEqual([
    ["characters/letters", letters],
  ]);
});
