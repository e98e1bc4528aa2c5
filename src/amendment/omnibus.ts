import { bareTitleOf, type Law } from "../law/index.ts";
import { type Draft, draft } from "./draft.ts";
import { INDENT } from "./print-units.ts";

/** One law before and after an amendment. */
export interface Versions {
  readonly before: Law;
  readonly after: Law;
}

const HEADING = INDENT.repeat(3);
const BLANK_DAY = "令和○年○月○日";

/**
 * One amendment of all the `laws` of one `kind` that must follow a change to the law titled `cause`: a 整理条例, with
 * an article for each. An ordinance is framed as a bill for the council. What is not known is left as ○.
 */
export function draftOmnibus(cause: string, kind: string, laws: readonly Versions[]): Draft {
  const parts = laws.map(({ before, after }) => ({
    title: bareTitleOf(before) ?? "○○",
    ...draft(before, after),
  }));
  const [only] = parts.length === 1 ? parts : [];
  const title = only
    ? `${only.title}の一部を改正する${kind}`
    : `${cause}の一部改正に伴う関係${kind}の整理に関する${kind}`;
  const articles = parts.flatMap(({ title, lines: [opening = "", ...instructions] }, i) => [
    `${INDENT}（${title}の一部改正）`,
    `第${laws[0]?.before.scheme.numeral(i + 1)}条${opening}`,
    ...instructions.map((line) => INDENT + line),
  ]);
  const amendment = [
    HEADING + title,
    ...(only?.lines ?? articles),
    `${HEADING}附　則`,
    `${INDENT}この${kind}は、${BLANK_DAY}から施行する。`,
  ];
  const bill = [
    "議案第○号",
    `${HEADING}${title}の制定について`,
    `${INDENT}${title}を次のように制定する。`,
    `${INDENT.repeat(2)}${BLANK_DAY}提出`,
    `${INDENT.repeat(28)}○○長　○○　○○`,
    ...amendment,
    `${HEADING}提案理由`,
    `${INDENT}${cause}の一部改正に伴い、引用する条項を整理するため、この案を提出する。`,
  ];
  return {
    lines: kind === "条例" ? bill : amendment,
    unsaid: parts.flatMap(({ title, unsaid }) => unsaid.map((place) => title + place)),
  };
}
