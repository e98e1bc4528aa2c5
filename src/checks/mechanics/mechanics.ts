import { bodyOf, type Law, type Line, type Scan } from "../../law/index.ts";
import { applyEdits, type Edit, narrowed } from "../../text/edit.ts";
import { toFullWidth } from "../../text/numerals.ts";
import { shift } from "../../text/range.ts";
import type { Check, DocumentRunner } from "../check.ts";
import type { Mode } from "../profile.ts";
import type { Suggestion } from "../suggestion.ts";
import { incompleteCitations, LAW_NUMBER_FAULTS, MISSHAPEN_CITATIONS } from "./citations.ts";
import { DATE_FAULTS } from "./dates.ts";
import type { FaultFinder, FaultKind, MechanicalFault } from "./fault.ts";
import { LOOKALIKE_FAULTS } from "./lookalikes.ts";
import { untimelyMinistries } from "./ministries.ts";
import { NUMBER_FAULTS } from "./numbers.ts";
import { PHRASES } from "./phrases.ts";
import { RANGE_FAULTS } from "./ranges.ts";
import { relativeFaults } from "./relative.ts";
import { MARK_FAULTS, missingStop, strayDots, wrongCount } from "./sentences.ts";
import { miscasedUnits } from "./units.ts";
import { MESSAGES, type MechanicsDetails, RULES, TITLE } from "./wording.ts";

const ANY_TEXT: readonly FaultKind[] = ["date", "dateForm", "weekday", "lookalike"];
const ANY_RULES: readonly FaultKind[] = [
  ...ANY_TEXT,
  "stop",
  "mark",
  "count",
  "unit",
  "ministry",
  "level",
  "garbled",
  "numerals",
  "range",
  "backwards",
];

/** Only public law is held to the full form of citations and to set phrases. */
const KINDS: Readonly<Record<Mode, readonly FaultKind[]>> = {
  draft: [...ANY_RULES, "relative", "few", "same", "omitted", "naming", "phrase"],
  contract: ANY_RULES,
  judgment: ANY_TEXT,
  transcript: ANY_TEXT,
};

const STYLE: ReadonlySet<string> = new Set<FaultKind>([
  "stop",
  "mark",
  "relative",
  "few",
  "same",
  "naming",
  "unit",
]);

/** What a line quotes may be a fragment, or the very slip that it amends. */
const findBy = (scan: Scan, finders: readonly FaultFinder[]) =>
  finders.flatMap((find) => find(scan)).filter(({ start }) => !scan.quoteAt(start));

const faultsOfAnyLine = (scan: Scan) =>
  findBy(scan, [
    ...DATE_FAULTS,
    ...LOOKALIKE_FAULTS,
    ...LAW_NUMBER_FAULTS,
    ...MISSHAPEN_CITATIONS,
    ...NUMBER_FAULTS,
    miscasedUnits,
    untimelyMinistries,
  ]);

/** Tables, forms and headings abbreviate as they please, so only provisions are held to these. */
const faultsOfProvision = (scan: Scan) =>
  findBy(scan, [incompleteCitations, ...RANGE_FAULTS, ...MARK_FAULTS, ...PHRASES]);

/** A fix is made from folded text, so only what it changes is replaced, in the width that was typed. */
function editFor(line: Line, fault: MechanicalFault, right: string): Edit {
  const { folded } = line.scan;
  const { from, to, insert } = narrowed(
    { from: fault.start, to: fault.end, insert: right },
    folded.slice(fault.start, fault.end),
  );
  const sample = fault.kind === "numerals" ? { start: Math.max(0, fault.start - 2), end: fault.end } : fault;
  const isWide = /[０-９Ａ-ｚ]/.test(line.typed(sample));
  return { ...line.rangeOf({ start: from, end: to }), insert: isWide ? toFullWidth(insert) : insert };
}

function suggestionFor(line: Line, fault: MechanicalFault): Suggestion<MechanicsDetails> {
  const { kind, right } = fault;
  const range = line.rangeOf(fault);
  const written = line.typed(fault);
  const edits = right ? [editFor(line, fault, right)] : [];
  const mended = right
    ? applyEdits(
        written,
        edits.map((edit) => shift(edit, -range.from)),
      )
    : "";
  return {
    check: "mechanics",
    rule: `mechanics/${kind}`,
    severity: kind === "date" ? "error" : fault.isMinor ? "hint" : "warning",
    ...range,
    edits,
    details: { kind, written, right: mended },
  };
}

function check({ lines, scheme }: Law, kinds: readonly FaultKind[]): Suggestion<MechanicsDetails>[] {
  const found: Suggestion<MechanicsDetails>[] = [];
  const report = (line: Line, fault: MechanicalFault | undefined) => {
    if (fault && kinds.includes(fault.kind)) found.push(suggestionFor(line, fault));
  };
  for (const line of lines) {
    if (line.role === "note") continue;
    for (const fault of line.derive(faultsOfAnyLine)) report(line, fault);
    // In a text with the line breaks of its pages, the line before may hold the start of a citation.
    for (const fault of line.isProse ? line.derive(faultsOfProvision) : [])
      if (!line.continues || fault.start > line.scan.indent) report(line, fault);
    if (line.role === "text" || line.role === "cell") report(line, missingStop(line, lines[line.index + 1]));
    if (line.role !== "text" || bodyOf(line.holder).kind === "appendix") continue;
    report(line, wrongCount(line));
    for (const fault of relativeFaults(line, scheme)) report(line, fault);
  }
  for (const [line, fault] of strayDots(lines)) report(line, fault);
  return found;
}

/** Faults that a rule can tell for certain, with no model. */
export const mechanics: Check<MechanicsDetails> = {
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

export const mechanicsRunner: DocumentRunner<MechanicsDetails> = {
  scope: "document",
  run: async (law, { profile }) => check(law, KINDS[profile.mode]),
};
