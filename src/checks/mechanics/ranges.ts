import { type Citation, compareOrdinals, rankOf, type Scan } from "../../law/index.ts";
import { datesIn, ERA_YEAR } from "../../text/dates.ts";
import type { FoldedRange } from "../../text/folded.ts";
import { NUMBER } from "../../text/numerals.ts";
import type { FaultFinder, MechanicalFault } from "./fault.ts";

/** A range closes after some part of its last member, or a bracket. With に改める and the like, から is a change. */
const CLOSES_RANGE =
  /^(?:\(.*\))?(?:(?!から)[^、。]){0,14}(?:まで|迄)|^[^、。]{0,6}[にへ]、?(?:改め|移|繰|変[更わえ]|引き?[上下]げ|延|短縮|[増減昇降]|なっ|なる|かけ|至|わた|切り?替|進)|^(?:へ|を(?:控除|減|差し?引|除))/;
const LONGEST_CLOSE = 300;

function unclosed(folded: string, { start, end }: FoldedRange): MechanicalFault[] {
  if (CLOSES_RANGE.test(folded.slice(end, end + LONGEST_CLOSE))) return [];
  return [{ kind: "range", start, end, right: `${folded.slice(start, end)}まで` }];
}

/** 第5号から第3号まで runs backwards, and 第1項から第3号まで ends at a level that it does not start at. */
function mismatched({ leader, steps: [first] }: Citation): MechanicalFault[] {
  const opening = leader?.steps.at(-1);
  if (first.by !== "number" || opening?.by !== "number" || first.lacks || opening.lacks) return [];
  const { start, end } = first;
  if (rankOf(first.level) > rankOf(opening.level)) return [{ kind: "level", start, end }];
  // Within this law, the check of references tells the same.
  const isBackwards =
    leader?.owner === "other" &&
    first.level === opening.level &&
    compareOrdinals(first.number, opening.number) < 0;
  return isBackwards ? [{ kind: "backwards", start, end }] : [];
}

function citedRanges({ citations, folded }: Scan): MechanicalFault[] {
  return citations
    .filter(({ link, start }) => link === "rangeEnd" && folded.endsWith("から", start))
    .flatMap((citation) =>
      folded.startsWith("まで", citation.end) ? mismatched(citation) : unclosed(folded, citation),
    );
}

const DAY = `(?:(?:${ERA_YEAR}|\\d{4}年|[同翌]年)の?)?(?:${NUMBER}|[同翌])月(?:${NUMBER}|末)日`;
const TIME = `(?:(?:翌日の?)?(?:午[前後])?${NUMBER}時(?!間)(?:${NUMBER}分|半)?|正午)`;
const YEAR = `${ERA_YEAR}度?`;
const GRADE = `第?${NUMBER}(?:[級種類]|等級|学年|号給|段階)`;
const SIGN = "(?:\\(\\d{1,2}\\)|(?<![ァ-ヺー号])[ア-ン](?![ァ-ヺー]))";
const FORM = `(?:別記)?第${NUMBER}号様式(?:の${NUMBER})?`;

/** What the two ends of a range can be, besides citations. */
const ENDS = [DAY, TIME, YEAR, GRADE, "[月火水木金土日]曜日", SIGN, FORM];

const RANGES = ENDS.map((end) => new RegExp(`${end}から、?(${end})(?![\\d〇一-鿿々])`, "g"));

function otherRanges({ folded }: Scan): MechanicalFault[] {
  if (!folded.includes("から")) return [];
  return RANGES.flatMap((pattern) => [...folded.matchAll(pattern)]).flatMap(
    ({ 0: range, 1: last = "", index }) => {
      const end = index + range.length;
      return unclosed(folded, { start: end - last.length, end });
    },
  );
}

/** 令和7年4月1日から令和7年3月31日まで. */
function backwardPeriods({ folded }: Scan): MechanicalFault[] {
  return datesIn(folded).flatMap(({ start, end, year, month, day }, i, dates): MechanicalFault[] => {
    const from = dates[i - 1];
    if (!year || !from?.year || !/^から、?$/.test(folded.slice(from.end, start))) return [];
    const isBackwards = compareOrdinals([year, month, day], [from.year, from.month, from.day]) < 0;
    return isBackwards && folded.startsWith("まで", end) ? [{ kind: "backwards", start, end }] : [];
  });
}

/** The scan reads some signs and forms as citations, and those are told once. */
function openRanges(scan: Scan): MechanicalFault[] {
  const cited = citedRanges(scan);
  return [...cited, ...otherRanges(scan).filter(({ end }) => !cited.some((fault) => fault.end === end))];
}

/** Ranges that never close, or whose ends do not fit each other. */
export const RANGE_FAULTS: readonly FaultFinder[] = [openRanges, backwardPeriods];
