import { expect, test } from "vitest";
import { placeOf } from "./address.ts";
import { Law } from "./law.ts";
import { matchProvisions } from "./match.ts";

const [purpose, permit, fee] = [
  "この条例は、公園の管理について必要な事項を定める。",
  "公園を使用する者は、市長の許可を受けなければならない。",
  "使用者は、別に定める使用料を納付しなければならない。",
];

function articlesMatched(before: string[], after: string[]) {
  const [earlier, later] = [before, after].map(
    (texts) => new Law(texts.map((words, i) => `第${i + 1}条　${words}`).join("\n")),
  );
  return [...matchProvisions(earlier, later)]
    .filter(([{ level }]) => level === "article")
    .map((pair) => pair.map((one) => placeOf(one, later.scheme)).join(">"));
}

test.each([
  ["one is put in", [purpose, fee], [purpose, permit, fee], ["第1条>第1条", "第2条>第3条"]],
  ["one is taken out", [purpose, permit, fee], [purpose, fee], ["第1条>第1条", "第3条>第2条"]],
  ["one moves and is reworded", [fee], [permit, fee.replace("別に", "規則で")], ["第1条>第2条"]],
  [
    "one is reworded and moves past others",
    [fee, purpose, permit],
    [purpose, permit, fee.replace("別に", "規則で")],
    ["第2条>第1条", "第3条>第2条", "第1条>第3条"],
  ],
  ["one gives way to another", [purpose, permit], [purpose, "削除"], ["第1条>第1条"]],
])("follows articles when %s", (_, before, after, expected) => {
  expect(articlesMatched(before, after)).toEqual(expected);
});

test.each([
  [
    ["別表第1", "別表第2", "様式第1号"],
    ["別表第1", "様式第1号", "様式第2号"],
    ["別表第1", "様式第1号"],
  ],
  [
    ["様式第1号", "様式第2号", "様式第3号"],
    ["様式第1号", "様式第3号"],
    ["様式第1号", "様式第3号"],
  ],
])("appendices that read alike keep their labels when %j become %j", (before, after, kept) => {
  const [earlier, later] = [before, after].map(
    (labels) => new Law([`第1条　${purpose}`, ...labels.map((label) => `${label}\n略`)].join("\n")),
  );
  const pairs = [...matchProvisions(earlier, later)].filter(([{ level }]) => level === "appendix");
  expect(pairs.map((pair) => pair.map(({ labelText }) => labelText))).toEqual(kept.map((one) => [one, one]));
});
