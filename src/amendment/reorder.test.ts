import { expect, test } from "vitest";
import { Law } from "../law/index.ts";
import { draft } from "./index.ts";

/** A law with a chapter for each group of letters, and an article for each letter. */
function lawOf(chapters: string): Law {
  let count = 0;
  const article = (word: string) => `第${++count}条　${word.repeat(8)}を置く。`;
  const lines = chapters
    .split(" ")
    .flatMap((words, i) => [`第${i + 1}章　${"総本雑"[i]}則`, ...[...words].map(article)]);
  return new Law(["館条例", ...lines].join("\n"));
}

test.each([
  [
    "甲新乙 丙丁戊己庚 辛壬",
    "第9条を第10条とし、第8条を第9条とし、第2章中第7条を第8条とし、第3条から第6条までを1条ずつ繰り下げ、第1章中第2条を第3条とし、第1条の次に次の1条を加える。",
  ],
  [
    "甲 丙丁戊己庚 辛壬",
    "第2条を削り、第2章中第3条を第2条とし、第4条から第7条までを1条ずつ繰り上げ、第3章中第8条を第7条とし、第9条を第8条とする。",
  ],
  [
    "甲乙 丁戊己庚 辛壬",
    "第3条を削り、第2章中第4条を第3条とし、第5条から第7条までを1条ずつ繰り上げ、第3章中第8条を第7条とし、第9条を第8条とする。",
  ],
])(
  "articles move chapter by chapter, and one at an edge is named with its chapter: %s",
  (after, instruction) => {
    const { lines, unsaid } = draft(lawOf("甲乙 丙丁戊己庚 辛壬"), lawOf(after));
    expect([lines[1]?.trim(), ...unsaid]).toEqual([instruction]);
  },
);
