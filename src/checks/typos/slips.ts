import { cachedByIdentity } from "../../languages/japanese/cached.ts";
import type { Line } from "../../languages/japanese/provisions/line.ts";
import { type Correction, correctionsOf } from "../../models/typos/corrections.ts";
import type { TypoModel } from "../../models/typos/model.ts";
import { viewOf } from "../../models/typos/view.ts";
import { findQuotes } from "../../text/quotes.ts";
import { type Range, rangeAt } from "../../text/range.ts";

/** How close to a space or to the edge of a quotation the model can no longer tell. */
const BLIND_DISTANCE = 2;

/** What follows the wording that an amendment or a read-as clause replaces, and may be there to mend. */
const IS_REPLACED = /^(?:を「|を削|とあ[るり]|の[上下]に)/;

function isInFragment(text: string, quotes: readonly Range[], { from, to }: Range): boolean {
  const quote = rangeAt(quotes, from);
  if (!quote) return false;
  const isAtEdge = from - quote.from <= BLIND_DISTANCE || quote.to - to <= BLIND_DISTANCE;
  return isAtEdge || IS_REPLACED.test(text.slice(quote.to, quote.to + 3));
}

/** A space among the words parts two columns, or spreads out a name or a heading. */
function isBySpace(text: string, wordsFrom: number, { from, to }: Range): boolean {
  return from < wordsFrom || text.slice(Math.max(wordsFrom, from - 1), to + 1).includes(" ");
}

function slipsIn(model: TypoModel, { text, labels: [label] }: Line): Correction[] {
  const corrections = correctionsOf(model, viewOf(text));
  if (corrections.length === 0) return corrections;
  // A view has no spaces, and begins with an edge.
  const positions = [0, ...Array.from(text.matchAll(/[^ ]/g), ({ index }) => index), text.length];
  const labelEnd = label && !label.isTight ? label.to : 0;
  const wordsFrom = positions.slice(1).find((position) => position >= labelEnd) ?? 0;
  const { quotes } = findQuotes(text);
  return corrections
    .map((correction) => {
      const from = positions[correction.from] ?? 0;
      return { ...correction, from, to: from + correction.to - correction.from };
    })
    .filter((slip) => !isBySpace(text, wordsFrom, slip) && !isInFragment(text, quotes, slip));
}

/** The model's corrections for a line, in the offsets of its folded text. */
export const slipFinder = cachedByIdentity((model: TypoModel) =>
  cachedByIdentity((line: Line): readonly Correction[] => slipsIn(model, line)),
);
