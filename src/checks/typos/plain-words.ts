import { morphemesOf } from "../../languages/japanese/morphemes.ts";
import type { Law } from "../../law/index.ts";
import type { ModelLibrary } from "../../models/library.ts";
import type { Suggestion } from "../suggestion.ts";
import type { SlipDetails } from "./wording.ts";

/** Characters that the dictionary reads on either side of a slip. */
const CONTEXT = 12;

const lacksFix = ({ details, severity }: Suggestion<SlipDetails>) =>
  severity === "warning" && details.slip === "mistaken" && !details.isFixSure;

/**
 * Makes a hint of a doubted kanji for which no other is clearly better, if the dictionary knows its word. Laws have
 * little to say of most trades, so the counts are surprised by 剪定 as by a slip.
 */
export async function softenPlainWords(
  slips: readonly Suggestion<SlipDetails>[],
  { text }: Law,
  models: ModelLibrary,
): Promise<readonly Suggestion<SlipDetails>[]> {
  if (!slips.some(lacksFix)) return slips;
  const dictionary = await models.japaneseDictionary();
  const isInPlainWord = (slip: Suggestion) => {
    const start = Math.max(0, slip.from - CONTEXT);
    const around = text.slice(start, slip.to + CONTEXT);
    return morphemesOf(around, dictionary).some(({ from, to }) => {
      const word = around.slice(from, to);
      const holdsSlip = start + from <= slip.from && slip.to <= start + to;
      return holdsSlip && /^[一-鿿]{2,}$/.test(word) && dictionary.has(word);
    });
  };
  return slips.map((slip) => (lacksFix(slip) && isInPlainWord(slip) ? { ...slip, severity: "hint" } : slip));
}
