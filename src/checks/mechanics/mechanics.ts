import { bodyOf, type Law, type Line, type Scan } from "../../law/index.ts";
import { toFullWidth } from "../../text/numerals.ts";
import type { Check, DocumentRunner } from "../check.ts";
import type { Mode } from "../profile.ts";
import type { Suggestion } from "../suggestion.ts";
import { allForFew, incompleteCitations, numberForNeighbour } from "./citations.ts";
import { impossibleDates } from "./dates.ts";
import type { Fault, Kind } from "./fault.ts";
import { patternFaults } from "./patterns.ts";
import { missingStop, stopsWithin, wrongCount } from "./sentences.ts";
import { type Details, MESSAGES, RULES, TITLE } from "./wording.ts";

const ANY_TEXT: readonly Kind[] = ["date", "lookalike"];
const ANY_RULES: readonly Kind[] = [...ANY_TEXT, "stop", "count", "unit"];

/** Only public law is held to the form of citations and set phrases. */
const KINDS: Readonly<Record<Mode, readonly Kind[]>> = {
  draft: [...ANY_RULES, "range", "relative", "few", "omitted", "phrase"],
  contract: ANY_RULES,
  judgment: ANY_TEXT,
  transcript: ANY_TEXT,
};

const STYLE: ReadonlySet<string> = new Set<Kind>(["stop", "relative", "few", "unit"]);

/** The faults that a line shows by itself. What it quotes may be a fragment, or the very slip that it amends. */
const faultsIn = (scan: Scan): Fault[] =>
  [patternFaults, impossibleDates, incompleteCitations, stopsWithin]
    .flatMap((find) => find(scan))
    .filter(({ start }) => !scan.quoteAt(start));

/** A fix is made from folded text, so it is given back the width that its digits and letters were typed in. */
const inWidthOf = (written: string, right: string) =>
  /[０-９Ａ-ｚ]/.test(written) ? toFullWidth(right) : right;

function suggestionFor(line: Line, fault: Fault): Suggestion<Details> {
  const { kind } = fault;
  const range = line.rangeOf(fault);
  const written = line.typed(fault);
  const right = inWidthOf(written, fault.right ?? "");
  return {
    check: "mechanics",
    rule: `mechanics/${kind}`,
    severity: kind === "date" ? "error" : "warning",
    ...range,
    edits: right ? [{ ...range, insert: right }] : [],
    details: { kind, written, right },
  };
}

function check({ lines, scheme }: Law, kinds: readonly Kind[]): Suggestion<Details>[] {
  const found: Suggestion<Details>[] = [];
  const report = (line: Line, fault: Fault | undefined) => {
    if (fault && kinds.includes(fault.kind)) found.push(suggestionFor(line, fault));
  };
  for (const line of lines) {
    if (line.role === "note") continue;
    const isProvisionText = line.role === "text" && bodyOf(line.holder).kind !== "appendix";
    // Tables, forms and headings abbreviate as they please.
    for (const fault of line.derive(faultsIn))
      if (isProvisionText || ANY_TEXT.includes(fault.kind)) report(line, fault);
    if (!isProvisionText) continue;
    report(line, missingStop(line, lines[line.index + 1]));
    report(line, wrongCount(line));
    for (const reference of line.references) {
      if (reference.outcome !== "found") continue;
      report(line, numberForNeighbour(line, reference) ?? allForFew(line, reference, scheme));
    }
  }
  return found;
}

/** Faults that a rule can tell for certain, with no model. */
export const mechanics: Check<Details> = {
  name: "mechanics",
  title: TITLE,
  languages: ["ja"],
  modes: ["draft", "contract", "judgment"],
  rules: Object.entries(RULES).map(([kind, title]) => ({
    id: `mechanics/${kind}`,
    title,
    isStyle: STYLE.has(kind),
  })),
  explain: ({ details }, locale) => ({ message: MESSAGES[details.kind](details)[locale] }),
};

export const mechanicsRunner: DocumentRunner<Details> = {
  scope: "document",
  run: async (law, { profile }) => check(law, KINDS[profile.mode]),
};
