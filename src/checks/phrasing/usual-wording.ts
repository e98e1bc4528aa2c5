// Departures from what the corpus of ordinances agrees on.
import type { Law, Line, Scan } from "../../law/index.ts";
import type { FormulaTable } from "../../models/formulas.ts";
import type { PhrasingSlip } from "./slip.ts";

/** Departures that are good Japanese too, as `written>usual|after`: 必要を認める, することになった, 第2条で定める. */
const DEFENSIBLE =
  /^(?:を>と\|認|に>と\|な|で>が\|ある|で>に\|定め|に>の\|定め|に>を\|置|により>による|この>その)/;

/** Those that a legislative bureau mends all the same: 前項の定める, 事故あるとき, その限り, 「…」をいう. */
const MANNER = /^(?:の>に\|(?:定め|規定)|>が\|(?:あ|な)|その>この|を>と\|いう)/;

export function formulaSlips({ folded }: Scan, table: FormulaTable): PhrasingSlip[] {
  return table.slipsIn(folded).map(({ start, end, formula: { before, word, after, laws } }) => {
    const departure = `${folded.slice(start, end)}>${word}|${folded.slice(end, end + 2)}`;
    return {
      kind: "formula",
      // A word that is missing is shown at the character before it.
      start: Math.min(start, end - 1),
      end,
      edits: [{ start, end, insert: word }],
      right: folded.slice(start - before.length, start) + word + folded.slice(end, end + after.length),
      laws,
      isHint: DEFENSIBLE.test(departure),
      isManner: DEFENSIBLE.test(departure) || MANNER.test(departure),
    };
  });
}

/** The word that is all of a caption, or of a chapter's name. */
const NAME = /(?<=^[ #]*[([【]|[章節条] ?[ (])[一-鿿]{2,4}(?=[)\]】]|(?<=[章節] .*) *$)/;

/** The provisions' words without their captions. */
const proseIn = ({ lines }: Law) =>
  lines
    .flatMap(({ role, scan, label }) => (role === "text" ? [scan.folded.slice(label?.caption?.end)] : []))
    .join("\n");

/** True of a verb in a formula that the provisions also use elsewhere, and so may mean: 装置の一部を改造する. */
export function isOwnWord({ kind, start, end }: PhrasingSlip, { scan: { folded } }: Line, law: Law): boolean {
  const word = folded.slice(start, end);
  if (kind !== "formula" || !/^[一-鿿]{2,}(?:す|し)/.test(folded.slice(start, end + 3))) return false;
  const inFormula = folded.slice(start - 1, end + 1);
  return law.derive(proseIn).replaceAll(inFormula, "").includes(word);
}

/** 補足 as a caption or heading, unless the provisions use the word too, and so mean it. */
export function captionSlip(line: Line, { captions }: FormulaTable, law: Law): PhrasingSlip[] {
  const { role, label, scan } = line;
  if (role !== "caption" && role !== "heading" && !label?.caption) return [];
  const { 0: word = "", index: start = 0 } = NAME.exec(scan.folded.slice(0, label?.caption?.end)) ?? {};
  const insert = captions.get(word);
  if (!insert) return [];
  const isUsed = law.derive(proseIn).includes(word);
  const range = { start, end: start + word.length };
  return isUsed ? [] : [{ kind: "caption", ...range, edits: [{ ...range, insert }] }];
}
