import { rangeAt, rangeOfMatch } from "../../text/range.ts";
import type { OrthographySlip } from "./slip.ts";
import { REASONS } from "./wording.ts";

const QUOTATION = /(?:„|,,|(?<!\S)["“])[^„“”"]{1,3000}[“”"]/g;

/** A quotation with this many slips is given as somebody typed it, such as a text message. */
const VERBATIM = 2;

/** A judge may not correct what a witness wrote, so the words of a quotation get hints at most. */
export function allowForQuotations(
  paragraph: string,
  slips: readonly OrthographySlip[],
): readonly OrthographySlip[] {
  if (slips.length === 0) return slips;
  const quotations = Array.from(paragraph.matchAll(QUOTATION), (match) => ({
    ...rangeOfMatch(match),
    slips: 0,
  }));
  const quotationOf = ({ reason, from }: OrthographySlip) =>
    ["spacing", "letters"].includes(REASONS[reason].rule) ? undefined : rangeAt(quotations, from);
  for (const quotation of slips.map(quotationOf)) if (quotation) quotation.slips++;
  return slips.flatMap((slip) => {
    const quotation = quotationOf(slip);
    if (!quotation) return slip;
    return quotation.slips < VERBATIM ? { ...slip, isSure: false } : [];
  });
}
