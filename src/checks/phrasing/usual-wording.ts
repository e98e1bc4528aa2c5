// Departures from what the corpus of ordinances agrees on.
import type { Law, Line, Scan } from "../../law/index.ts";
import type { FormulaTable } from "../../models/formulas.ts";
import type { Slip } from "./slip.ts";

export function formulaSlips({ folded }: Scan, table: FormulaTable): Slip[] {
  return table.slipsIn(folded).map(({ start, end, formula: { before, word, after, laws } }) => ({
    kind: "formula",
    // A word that is missing is shown at the character before it.
    start: Math.min(start, end - 1),
    end,
    edits: [{ start, end, insert: word }],
    right: folded.slice(start - before.length, start) + word + folded.slice(end, end + after.length),
    laws,
  }));
}

/** The word that is all of a caption, or of a chapter's name. */
const NAME = /(?<=^[ #]*[([【]|[章節条] ?[ (])[一-鿿]{2,4}(?=[)\]】]|(?<=[章節] .*) *$)/;

/** The provisions' words without their captions. */
const proseIn = ({ lines }: Law) =>
  lines
    .flatMap(({ role, scan, label }) => (role === "text" ? [scan.folded.slice(label?.caption?.end)] : []))
    .join("\n");

/** 補足 as a caption or heading, unless the provisions use the word too, and so mean it. */
export function captionSlip(line: Line, { captions }: FormulaTable, law: Law): Slip[] {
  const { role, label, scan } = line;
  if (role !== "caption" && role !== "heading" && !label?.caption) return [];
  const { 0: word = "", index: start = 0 } = NAME.exec(scan.folded.slice(0, label?.caption?.end)) ?? {};
  const insert = captions.get(word);
  if (!insert) return [];
  const isUsed = law.derive(proseIn).includes(word);
  const range = { start, end: start + word.length };
  return isUsed ? [] : [{ kind: "caption", ...range, edits: [{ ...range, insert }] }];
}
