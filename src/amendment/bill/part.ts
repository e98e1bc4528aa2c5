import { bareTitleOf, kindOfLaw, type Law, titleOf } from "../../law/index.ts";
import { draftAsTable } from "../by-table/draft.ts";
import { draft } from "../draft.ts";
import type { BillPart } from "./compose.ts";
import { withRuledRows } from "./rows.ts";

/** Drafts the change between two versions of a law for a bill, as instructions or as a table. */
export function draftPart(before: Law, after: Law, asTable = false): BillPart {
  const table = asTable ? draftAsTable(before, after) : undefined;
  const { lines, supplement, unsaid } = table ?? draft(before, after);
  const ruled = (own: readonly string[]) => withRuledRows(own, [before, after]);
  return {
    title: bareTitleOf(before) ?? "○○",
    kind: kindOfLaw(before) ?? (titleOf(before) ? "規程" : "条例"),
    numerals: [before.scheme.numeral(1), before.scheme.numeral(10)],
    blocks: table?.blocks ?? ruled(lines.slice(0, lines.length - (supplement?.length ?? 0))),
    supplement: supplement && ruled(supplement),
    unsaid,
  };
}
