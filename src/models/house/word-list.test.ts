import { expect, test } from "vitest";
import { applyEdits } from "../../text/edit.ts";
import { WordList } from "./word-list.ts";

const list = new WordList([
  { wrong: "サーバ", right: "サーバー" },
  { wrong: "京都", right: "京都府" },
  { wrong: "東京都", right: "東京都" },
  { wrong: "Wi-Fi", right: "Wi-Fi" },
  { wrong: "súdca", right: "sudca" },
  { wrong: "/(\\d+)ヶ月/", right: "$1か月" },
  { wrong: "/(広義の)?ソフトウエア/", right: "ソフトウェア", unlessGroup: 1 },
  { wrong: "/x*/", right: "y" },
  { wrong: "，", right: "、" },
  { wrong: "．", right: "。" },
  { wrong: "/([甲+]+)と(.+?)等/", right: "$1及び$2等" },
]);

const mended = (text) =>
  applyEdits(
    text,
    list.usesIn(text).map(({ from, to, right }) => ({ from, to, insert: right })),
  );

test.each([
  ["サーバを置く。", "サーバーを置く。"],
  ["ｻｰﾊﾞ（サーバ）", "サーバー（サーバー）"],
  ["𠮷田の京都", "𠮷田の京都府"],
  ["WI-FIとｗｉ－ｆｉ", "Wi-FiとWi-Fi"],
  [`${"Súdca".normalize("NFD")} a súdca`, "Sudca a sudca"],
  ["1,000円，1.5倍．", "1,000円、1.5倍。"],
  ["甲+と乙等", "甲+及び乙等"],
  ["12ヶ月のソフトウエア", "12か月のソフトウェア"],
])("mends %s", (text, right) => expect(mended(text)).toBe(right));

test.each([
  "サーバー",
  "東京都",
  "Wi-Fi",
  "rozsúdca a súdcami",
  "「サーバ」を改める。",
  "広義のソフトウエア",
  "",
])("leaves %j alone", (text) => expect(list.usesIn(text)).toEqual([]));

test.each([
  ["/.+.*/", 200],
  ["/.{1,}.{0,}/", 200],
  ["/.+/", 100],
  ["/.{2,4000}/", 100],
  ["/.{2,4}/", 4],
  ["/.{150,}/", 150],
])("the repeats of %s reach %i characters", (wrong, length) => {
  expect(new WordList([{ wrong, right: "" }]).usesIn("あ".repeat(5000))[0].to).toBe(length);
});
