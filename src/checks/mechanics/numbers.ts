import type { Scan } from "../../law/index.ts";
import { ERA } from "../../text/eras.ts";
import { groupBy } from "../../text/group-by.ts";
import {
  isKanjiNumeral,
  KANJI_NUMERALS,
  NUMBER,
  NUMERAL,
  numeralLike,
  parseNumber,
} from "../../text/numerals.ts";
import { type FaultFinder, faultsMatching, type MechanicalFault } from "./fault.ts";

/** A branch number. Before other kanji than these it is part of a name: 第2条の三郷市. */
const BRANCH = `の${NUMBER}(?!${NUMERAL}|(?![第及又並若関中各本])[一-鿿])`;

const DATE_OR_CITATION = new RegExp(
  `${ERA}${NUMBER}年${NUMBER}月(?:${NUMBER}日)?|第${NUMBER}条(?:${BRANCH})*(?:第${NUMBER}項)?`,
  "g",
);

const NUMBERS = new RegExp(NUMBER, "g");

const BOTH_SCRIPTS = new RegExp(`\\d.{1,2}[${KANJI_NUMERALS}]|[${KANJI_NUMERALS}].{1,2}\\d`);

/**
 * 令和6年九月30日, 第八十六条の6: a number in another script than most of its date or citation, or than its first. An item
 * is left out, since laws in digits often label theirs in kanji, and are cited so: 第2条第八号.
 */
function mixedNumerals({ folded }: Scan): MechanicalFault[] {
  if (!BOTH_SCRIPTS.test(folded)) return [];
  return [...folded.matchAll(DATE_OR_CITATION)].flatMap(({ 0: whole, index }): MechanicalFault[] => {
    const byScript = groupBy([...whole.matchAll(NUMBERS)], ([number]) => isKanjiNumeral(number));
    const [usual, odd] = [...byScript.values()].sort((a, b) => b.length - a.length).map(([first]) => first);
    if (!usual || !odd) return [];
    const start = index + odd.index;
    const right = numeralLike(usual[0], parseNumber(odd[0]));
    return [{ kind: "numerals", start, end: start + odd[0].length, right }];
  });
}

/** Numbers that are out of step with their neighbours, or have lost their unit. */
export const NUMBER_FAULTS: readonly FaultFinder[] = [
  mixedNumerals,
  faultsMatching(
    "omitted",
    /[万億](?<=(?:額|価格|[料金費])[はがの、]{0,2}[\d、]{1,6}.)(?=以[上下内]|未満|を[超限上]|とする)/g,
    (unit) => `${unit}円`,
  ),
  // The dash between the first and the last article of a chapter.
  faultsMatching(
    "omitted",
    new RegExp(
      `条(?:の${NUMBER})? ?(?=第${NUMBER}条(?:の${NUMBER})?\\)$)(?<=^ *第${NUMBER}[編章節款] [^()]+\\(第[^()]+)`,
      "g",
    ),
    (end) => `${end.trimEnd()}―`,
  ),
];
