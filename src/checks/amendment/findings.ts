import type { Cause, Fault } from "../../amendment/index.ts";
import { type Amendment, amendmentsIn, targetsOfBill } from "../../amendment/index.ts";
import { type Law, namesAPlace } from "../../law/index.ts";
import { fold } from "../../text/folded.ts";
import type { DocumentContext } from "../check.ts";
import type { Severity, Suggestion } from "../suggestion.ts";
import { consequencesOf } from "./consequences.ts";
import { type AmendmentDetails, suggest } from "./details.ts";
import { supplementFindings } from "./supplement.ts";
import { tableFindings } from "./table.ts";

/** What we cannot read or carry out may still be right. Any other fault is an error. */
const SEVERITIES: Partial<Record<Cause, Severity>> = {
  unsupported: "hint",
  noRows: "hint",
  noTable: "hint",
  whichLine: "hint",
  unclearTable: "warning",
  unfaced: "warning",
  notShown: "warning",
  unusualParticle: "hint",
  noChange: "hint",
  unreadable: "warning",
  wrongText: "warning",
  strayText: "warning",
  insideWord: "warning",
  onlyInsideWord: "warning",
  itemsLeft: "warning",
  gap: "warning",
  ditto: "warning",
};

/** With no law to try them on, only faults are worth a word, and only in lines that set out to be instructions. */
function faultsOfText({ instructions }: Amendment, bill: Law): Fault[] {
  return instructions
    .filter(({ from, to }) => namesAPlace(fold(bill.text.slice(from, to)).text))
    .flatMap(({ faults }) => faults.filter(({ cause }) => cause !== "unsupported"));
}

export async function findingsOf(
  bill: Law,
  context: DocumentContext,
): Promise<Suggestion<AmendmentDetails>[]> {
  const amendments = bill.derive(amendmentsIn);
  const targets = bill.derive(targetsOfBill);
  const untried = amendments.filter((one) => !targets.some((target) => target.amendments.includes(one)));
  const ofText = new Set(
    amendments.flatMap(({ instructions }) => instructions.flatMap(({ faults }) => faults)),
  );
  const faults = [
    ...untried.flatMap((one) => faultsOfText(one, bill)),
    ...targets.flatMap((target) => target.faults),
  ];
  const found = faults.map((fault) => {
    const { at, ...said } = fault;
    const details = { kind: "fault", fault: { ...said, words: bill.text.slice(at.from, at.to) } } as const;
    const edits = said.fix ? [{ ...at, insert: said.fix }] : [];
    return suggest(
      ofText.has(fault) ? "form" : "application",
      SEVERITIES[fault.cause] ?? "error",
      at,
      details,
      edits,
    );
  });
  const notices = untried.flatMap(({ opening }) =>
    opening && bill.others.length > 0
      ? [suggest("application", "hint", opening, { kind: "lawNotGiven" })]
      : [],
  );
  const caused = await Promise.all(targets.map((target) => consequencesOf(target, bill, context)));
  return [
    ...found,
    ...notices,
    ...caused.flat(),
    ...supplementFindings(bill, targets),
    ...tableFindings(bill),
  ];
}
