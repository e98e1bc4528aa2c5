import type { Line, Scan } from "../../law/index.ts";
import { type FoldedRange, foldedRangeOfMatch } from "../../text/folded.ts";
import type { Suggestion } from "../suggestion.ts";
import { type ReferenceDetails, suggestAt } from "./problem.ts";

const PRISON = "(?:懲役|禁[錮固こ])刑?";

/** Words that an act replaced throughout the law, each with its successor and the year in which that took effect. */
const REPLACED: readonly (readonly [pattern: string, word: string, year: number])[] = [
  [`${PRISON}(?:(?:又は|若しくは|及び|または|もしくは|、)${PRISON})?`, "拘禁刑", 2025],
  ["日本工業規格", "日本産業規格", 2019],
  ["(?<!準)禁治産者", "成年被後見人", 2000],
  ["精神薄弱", "知的障害", 1999],
  ["痴[呆ほ]う?(?![性症])", "認知症", 2005],
  ["看護[婦士](?![及又若])", "看護師", 2002],
  ["保健[婦士](?![及又若助])", "保健師", 2002],
  ["(?<!保健婦)助産婦", "助産師", 2002],
];

const WORD = new RegExp(REPLACED.map(([pattern]) => `(${pattern})`).join("|"), "g");

/** A line that speaks of earlier or foreign law, or has the new word too, means the old one. */
const MEANS_OLD_WORD = /改正前|廃止前|従前|旧[^、。]{0,12}法|外国|日本国以外|法律第.{1,6}号\)附則/;

interface Replaced extends FoldedRange {
  readonly word: string;
  readonly year: number;
}

function findReplaced(scan: Scan): Replaced[] {
  const { folded } = scan;
  return [...folded.matchAll(WORD)].flatMap((match) => {
    const [, word = "", year = 0] = REPLACED[match.indexOf(match[0], 1) - 1] ?? [];
    const isMeant = folded.includes(word) || MEANS_OLD_WORD.test(folded) || scan.quoteAt(match.index);
    // The word may be part of the title of a law or of a notice.
    const isInTitle = /^[^、。()]{0,30}(?:法|法律|令|規則|条例)(?:\(|第)/.test(folded.slice(match.index));
    return isMeant || isInTitle ? [] : [{ ...foldedRangeOfMatch(match), word, year }];
  });
}

/** 懲役 for 拘禁刑, and other words that the law no longer has. */
export const replacedWords = (line: Line): Suggestion<ReferenceDetails>[] =>
  line
    .derive(findReplaced)
    .map(({ word, year, ...words }) =>
      suggestAt(line, words, "outdated", "warning", { kind: "replacedWord", word, year }, [
        { ...line.rangeOf(words), insert: word },
      ]),
    );
