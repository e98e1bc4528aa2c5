import { expect, test } from "vitest";
import type { Suggestion } from "../checks/suggestion.ts";
import { EMPTY_CONTENT } from "../storage/content.ts";
import { contentOf, documentState } from "./document-state.ts";
import { LEAST_LIKENESS, likeness } from "./likeness.ts";
import { carryIntoReply } from "./next-round.ts";
import { markAsSent, sentEarlierIn } from "./sent-findings.ts";

const lawOn = (thing: string, duty: string) =>
  [
    `甲市${thing}条例`,
    `第1条　この条例は、${thing}の管理に関し必要な事項を定めるものとする。`,
    `第2条　${thing}を使う者は、第9条の規定により${duty}なければならない。`,
    `第3条　第8条の${thing}は、市長が別に定める場所に置く。`,
  ].join("\n");

const FIRST = lawOn("貸し傘", "七日以内に返さ");
const REPLY = FIRST.replace("\n", "\n（趣旨）\n").replace("七日", "十日").replace("第8条", "第7条");

function findingAt(text: string, words: string): Suggestion {
  const from = text.indexOf(words);
  const place = { from, to: from + words.length };
  return {
    check: "references",
    rule: "references/missing",
    severity: "warning",
    ...place,
    edits: [],
    details: {},
  };
}

test("a reply is like what was sent, and an ordinance on another subject is not", () => {
  expect(likeness(FIRST, REPLY)).toBeGreaterThan(LEAST_LIKENESS);
  expect(likeness(FIRST, lawOn("駐輪場", "あらかじめ許可を受け"))).toBeLessThan(LEAST_LIKENESS);
});

test("a finding counts as sent in the reply, unless its words have changed, and never in its own round", () => {
  const opened = documentState({ ...EMPTY_CONTENT, text: FIRST });
  const sent = opened.update(
    markAsSent(opened, [findingAt(FIRST, "第9条"), findingAt(FIRST, "第8条")]),
  ).state;
  expect(sentEarlierIn(sent)(findingAt(FIRST, "第9条"))).toBe(false);
  const reply = documentState({
    ...EMPTY_CONTENT,
    ...carryIntoReply(contentOf(sent), REPLY, []),
    text: REPLY,
  });
  expect(["第9条", "第7条"].map((words) => sentEarlierIn(reply)(findingAt(REPLY, words)))).toEqual([
    true,
    false,
  ]);
});

test("a note that was kept back follows into the reply, and one that was sent is there only as a comment", () => {
  const noteOn = (text: string, said: string) => ({
    from: text.indexOf("市長"),
    to: text.indexOf("市長") + 2,
    text: said,
  });
  const remarks = [noteOn(FIRST, "内々に"), noteOn(FIRST, "教育長では")];
  const comment = { ...noteOn(REPLY, "教育長では"), author: "法制課" };
  expect(carryIntoReply({ ...EMPTY_CONTENT, text: FIRST, remarks }, REPLY, [comment]).remarks).toEqual([
    comment,
    noteOn(REPLY, "内々に"),
  ]);
});
