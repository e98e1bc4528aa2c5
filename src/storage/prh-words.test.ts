import { expect, test } from "vitest";
import { WordList } from "../models/house/word-list.ts";
import { readPrhWords } from "./prh-words.ts";

const pairsOf = ({ words }) => words.map(({ wrong, right }) => `${wrong}>${right}`);

test("a prh file gives an entry for each pattern", () => {
  const read = readPrhWords(`version: 1
imports:
  - ./other.yml
rules:
  - Wi-Fi
  - expected: 1.0
    pattern: no
  - expected: ウェブ
    patterns: [ウエブ, /ウェッブ/]
    prh: 外来語の表記
  - expected: ソフトウェア
    pattern: /(広義の)?ソフトウエア/
    regexpMustEmpty: $1
  - pattern: 期待のない規則
`);
  expect(pairsOf(read)).toEqual([
    "Wi-Fi>Wi-Fi",
    "no>1.0",
    "ウエブ>ウェブ",
    "/ウェッブ/mu>ウェブ",
    "/(広義の)?ソフトウエア/mu>ソフトウェア",
  ]);
  expect(read).toMatchObject({ words: { 2: { note: "外来語の表記" }, 4: { unlessGroup: 1 } } });
  expect(read.skipped).toEqual([
    expect.stringContaining("期待のない規則"),
    expect.stringContaining("other.yml"),
  ]);
});

test.each(["", "just words", "rules: [unclosed", "rules: 3"])("%j gives no prh rules", (text) => {
  expect(readPrhWords(text).words).toEqual([]);
});

test.each([
  ["/[吉𠮷]野河/", "𠮷野川", "𠮷野河", { from: 0, to: 4, right: "𠮷野川" }],
  ["/(\\p{Nd})ヶ所/", "$1か所", "計３ヶ所", { from: 1, right: "３か所" }],
  ["/e\\-mail/i", "メール", "E-Mail", { right: "メール" }],
  ["/基本的に、/", "", "基本的に、", { right: "", word: { deletes: true } }],
  ["/基本的に、/", '""', "基本的に、", { right: "", word: { deletes: true } }],
])("the pattern %s that expects %j matches as in prh", (pattern, expected, text, use) => {
  const { words } = readPrhWords(`rules:\n  - expected: ${expected}\n    pattern: ${pattern}\n`);
  expect(new WordList(words).usesIn(text)).toMatchObject([use]);
});
