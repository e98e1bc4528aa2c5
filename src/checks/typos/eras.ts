import type { Line, Scan } from "../../law/index.ts";
import { ERA_AND_YEAR, parseYear } from "../../text/dates.ts";
import { ERAS, lastYearOf } from "../../text/eras.ts";
import { type FoldedRange, foldedRangeOfMatch } from "../../text/folded.ts";
import { hasProvisions, type Mode } from "../profile.ts";
import type { Suggestion } from "../suggestion.ts";
import { ERA_RULE, type EraDetails } from "./wording.ts";

/** A law number goes on to its 号. A year before a cited article is part of a title. */
const LAW_NUMBER_REST = "[^ぁ-ん、。()度]{0,24}[法律令則例示]第(?![^号ぁ-ん、。]{1,8}?[編章条項])";

const YEAR = new RegExp(`${ERA_AND_YEAR}(?=(?<law>${LAW_NUMBER_REST})?)`, "g");

interface Year extends FoldedRange, EraDetails {
  readonly hasHappened: boolean;
}

const yearsIn = ({ folded }: Scan): readonly Year[] =>
  Array.from(folded.matchAll(YEAR), (match) => {
    const [, era = "", numeral = "", law] = match;
    const lastYear = lastYearOf(era);
    const hasHappened = parseYear(numeral) <= lastYear;
    return { ...foldedRangeOfMatch(match), era, lastYear, hasHappened, isLawNumber: law !== undefined };
  });

/**
 * A text written before an era ended may name later years of it, and a law keeps them when it is amended.
 * So only a law number is surely wrong, and other years are doubted only once a later era has been named.
 */
export function impossibleYears(lines: readonly Line[], mode: Mode): Suggestion<EraDetails>[] {
  const dated = lines.filter((line) => line.derive(yearsIn).length > 0);
  const named = new Set(dated.flatMap((line) => line.derive(yearsIn).map(({ era }) => era)));
  const latest = ERAS.findLast((era) => named.has(era));
  const isAmended = lines.filter(({ scan }) => scan.form === "supplement").length > 1;
  return dated.flatMap((placed) =>
    placed.derive(yearsIn).flatMap((year) => {
      const { era, lastYear, isLawNumber, hasHappened } = year;
      const mayBeOlder = era === latest || isAmended || placed.isForeign;
      if (hasHappened || (mayBeOlder && !isLawNumber)) return [];
      const severity = isLawNumber ? "error" : hasProvisions(mode) ? "hint" : "warning";
      const details = { era, lastYear, isLawNumber };
      return [{ check: "typos", rule: ERA_RULE, severity, ...placed.rangeOf(year), edits: [], details }];
    }),
  );
}
