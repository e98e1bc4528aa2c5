import { LANGUAGE_CODES, type LanguageCode } from "../../languages/language.ts";
import type { Line, Scan } from "../../law/index.ts";
import { foldedRangeOfMatch } from "../../text/folded.ts";
import { byStart, reachesInto } from "../../text/range.ts";
import type { Check, DocumentRunner } from "../check.ts";
import { wrongResults } from "./calculations.ts";
import { backwardPeriods, datesBeforeFiling, futureDates, impossibleDates, strayYears } from "./dates.ts";
import { doubledHeadings } from "./headings.ts";
import { contradictedInterest } from "./interest.ts";
import { loops } from "./loops.ts";
import { misnumbered } from "./numbering.ts";
import { contradictedSums } from "./order.ts";
import {
  partiesAgainstThemselves,
  partiesOfOtherStage,
  partiesOutOfStanding,
  strayParties,
} from "./parties.ts";
import { lostDigits, nearRepeats, twinDecisions } from "./repeats.ts";
import { GRAMMARS, readRuling, readStatement } from "./ruling.ts";
import { type FactDetails, type FactSlip, type FactSlipKind, type LineFactSlip, placeSlip } from "./slip.ts";
import { wrongTotals, wrongTotalsOfLists } from "./totals.ts";
import { MESSAGES, RULES, TITLE } from "./wording.ts";

function slipsOfLine(scan: Scan, language: LanguageCode): LineFactSlip[] {
  const statement = readStatement(scan, language);
  const { misshapen, partiesInWrongRole, speltNumbersIn, stockPhrase } = GRAMMARS[language];
  const matches = (kind: FactSlipKind, pattern: RegExp) =>
    Array.from(statement.text.matchAll(pattern), (match) => ({ kind, ...foldedRangeOfMatch(match) }));
  const isQuoted = ({ start }: LineFactSlip) =>
    /[「『„"]$/.test(statement.text.charAt(start - 1)) || scan.quoteAt(start);
  const totals = wrongTotals(statement, language);
  return [
    ...impossibleDates(statement, language),
    ...backwardPeriods(statement, language),
    ...totals,
    ...wrongResults(statement, language).filter((slip) => !totals.some(({ start }) => start === slip.start)),
    ...datesBeforeFiling(statement, language),
    ...speltNumbersIn(statement.text)
      .filter(({ inFigures, inWords }) => inFigures !== inWords)
      .map(
        ({ start, end, inWords }): LineFactSlip => ({ kind: "inWords", start, end, other: String(inWords) }),
      ),
    ...partiesAgainstThemselves(statement, language),
    ...partiesInWrongRole(statement.text).map((range): LineFactSlip => ({ kind: "role", ...range })),
    ...matches("digits", misshapen),
    ...matches("stockPhrase", stockPhrase).filter((slip) => !isQuoted(slip)),
  ];
}

function findSlips(lines: readonly Line[], language: LanguageCode): FactSlip[] {
  const ruling = readRuling(lines, language);
  const finders = [
    lines.flatMap((line) => line.derive(slipsOfLine, language).map((slip) => placeSlip(line, slip))),
    loops(lines),
    doubledHeadings(ruling),
    misnumbered(ruling),
    wrongTotalsOfLists(ruling),
    contradictedSums(ruling),
    contradictedInterest(ruling),
    futureDates(ruling),
    strayParties(ruling),
    partiesOfOtherStage(ruling),
    partiesOutOfStanding(ruling),
    lostDigits(ruling),
    twinDecisions(ruling),
    strayYears(ruling),
    nearRepeats(ruling),
  ];
  // One place gets one card, from the finder that says most about it.
  let kept: FactSlip[] = [];
  for (const slips of finders)
    kept = kept.concat(slips.filter((slip) => !reachesInto(kept, slip))).sort(byStart);
  return kept;
}

/** What a ruling itself shows to be wrong. No finding has an edit: only the judge knows which figure is right. */
export const facts: Check<FactDetails> = {
  name: "facts",
  title: TITLE,
  languages: LANGUAGE_CODES,
  modes: ["judgment", "transcript"],
  rules: Object.entries(RULES).map(([kind, title]) => ({ id: `facts/${kind}`, title })),
  explain: ({ details }, locale) => ({
    message: MESSAGES[details.kind](details)[locale],
    ...(details.quote && { evidence: details.quote }),
  }),
};

export const factsRunner: DocumentRunner<FactDetails> = {
  scope: "document",
  run: async ({ lines }, { profile }) =>
    findSlips(lines, profile.language).map(({ from, to, isHint, ...details }) => ({
      check: "facts",
      rule: `facts/${details.kind}`,
      severity: isHint ? "hint" : "warning",
      from,
      to,
      edits: [],
      details,
    })),
};
