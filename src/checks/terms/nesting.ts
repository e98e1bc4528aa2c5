import type { Token } from "../../languages/passages.ts";
import { rowsInSentence, termOf } from "./sentence.ts";

/** 並びに needs an 及び under it, and 若しくは an 又は over it. */
const PARTNERS = new Map([
  ["並びに", "及び"],
  ["若しくは", "又は"],
]);

/**
 * If the conjunction at `row` has no partner in its sentence, the rows of all that are like it there. One of
 * them should be the partner.
 */
export function unpartnered(tokens: readonly Token[], row: number): number[] {
  const term = termOf(tokens[row]);
  const partner = PARTNERS.get(term);
  if (!partner || rowsInSentence(tokens, row, partner).length > 0) return [];
  return rowsInSentence(tokens, row, term);
}
