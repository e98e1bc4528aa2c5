import { bodyOf, type Law, type Line } from "../../law/index.ts";
import type { Suggestion } from "../suggestion.ts";
import { agesOf } from "./age.ts";
import { type Departure, departuresIn } from "./official/lexicon.ts";
import type { Details } from "./wording.ts";

const LONGEST_TITLE = 40;

/**
 * True in a quotation or another law's title, which keeps its source's spelling. A term that the text defines does
 * not.
 */
function isBorrowed({ scan, isForeign }: Line, { start, end }: Departure): boolean {
  const quote = scan.quoteAt(start);
  if (quote) return isForeign || !scan.definedTerms.some((term) => term.start === quote.start + 1);
  const number = scan.lawNumbers.find((one) => one.start >= end && one.start - end <= LONGEST_TITLE);
  return number !== undefined && /^[^、。は]*[法律令則例] ?\($/.test(scan.folded.slice(end, number.start));
}

const COMPANY = "(?:株式|有限|合同)会社";
const STARTS_NAME = new RegExp(`${COMPANY}$`);
const ENDS_NAME = new RegExp(`^(?:[町村湾駅](?![一-鿿])|[一-鿿ァ-ヺー]{1,10}${COMPANY})`);

/** True in the name of a place or a company, which has its own spelling: 六ケ所村, 綜合警備株式会社. */
function isInName({ scan: { folded } }: Line, { start, end }: Departure): boolean {
  if (!/^.+[一-鿿]$/.test(folded.slice(start, end))) return false;
  return (
    STARTS_NAME.test(folded.slice(Math.max(0, start - 4), start)) ||
    ENDS_NAME.test(folded.slice(end, end + 14))
  );
}

function suggestionFor(line: Line, departure: Departure): Suggestion<Details> {
  const { variant } = departure;
  const range = line.rangeOf(departure);
  const name = variant?.rule ?? "unlisted";
  const written = line.typed(departure);
  return {
    check: "spelling",
    rule: `spelling/${name}`,
    severity: variant ? "warning" : "hint",
    ...range,
    edits: variant ? [{ ...range, insert: variant.right }] : [],
    details: {
      name,
      authority: variant?.authority ?? "joyo",
      written,
      right: variant?.right ?? "",
      gathered: 1,
    },
  };
}

/** Words that the official lists spell otherwise. A law keeps the spelling that was official when it was written. */
export function unofficialWords(law: Law): Suggestion<Details>[] {
  const ages = agesOf(law);
  const found: Suggestion<Details>[] = [];
  const unlisted = new Set<string>();
  for (const line of law.lines) {
    const age = ages.get(bodyOf(line.holder));
    if (age === "old" || line.role === "note") continue;
    for (const departure of line.derive(departuresIn)) {
      const { variant } = departure;
      if ((variant?.isSince2010 && age !== "current") || isBorrowed(line, departure)) continue;
      if (isInName(line, departure)) continue;
      if (!variant) {
        // Outside sentences, as in a signature or a table, such a word is mostly a name.
        const word = line.typed(departure);
        if (age !== "current" || !line.scan.endsSentence || unlisted.has(word)) continue;
        unlisted.add(word);
      }
      found.push(suggestionFor(line, departure));
    }
  }
  return found;
}
