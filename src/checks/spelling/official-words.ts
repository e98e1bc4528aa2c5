import type { Tokenizer } from "../../languages/japanese/tokenizer.ts";
import { bodyOf, type Law, type Line } from "../../law/index.ts";
import type { Background } from "../background.ts";
import type { Severity, Suggestion } from "../suggestion.ts";
import { agesOf } from "./age.ts";
import { kanjiIn } from "./official/lemma.ts";
import { departuresIn } from "./official/lexicon.ts";
import type { Departure } from "./official/variant.ts";
import { isInTitle } from "./titles.ts";
import { HABIT } from "./verdict.ts";
import type { SpellingDetails } from "./wording.ts";

/**
 * True in a quotation or another law's title, which keeps its source's spelling. A term that the text defines does
 * not.
 */
function isBorrowed({ scan, isForeign }: Line, { start, end }: Departure): boolean {
  const quote = scan.quoteAt(start);
  if (quote) return isForeign || !scan.definedTerms.some((term) => term.start === quote.start + 1);
  return isInTitle(scan, end);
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

interface Place {
  readonly line: Line;
  readonly departure: Departure;
}

/** One suggestion for all these places, shown at the first. */
function suggestionFor(
  places: readonly [Place, ...Place[]],
  severity: Severity,
): Suggestion<SpellingDetails> {
  const [{ line, departure }] = places;
  const { ruling, choices } = departure;
  const name = ruling?.rule ?? "unlisted";
  const edits = places.flatMap(({ line, departure }) => {
    const [insert, other] = departure.choices;
    return insert && !other ? [{ ...line.rangeOf(departure), insert }] : [];
  });
  return {
    check: "spelling",
    rule: `spelling/${name}`,
    severity,
    ...line.rangeOf(departure),
    edits,
    details: {
      name,
      authority: ruling?.authority ?? "joyo",
      written: line.typed(departure),
      choices,
      gathered: edits.length,
    },
  };
}

/** The places where a law departs from the spelling that was official when it was written, by word. */
function placesByWord(
  law: Law,
  tokenizer: Tokenizer | undefined,
  isNational: boolean,
): Map<string, [Place, ...Place[]]> {
  const ages = agesOf(law, isNational);
  const found = new Map<string, [Place, ...Place[]]>();
  for (const line of law.lines) {
    const age = ages.get(bodyOf(line.holder));
    if (age === "old" || line.role === "note") continue;
    for (const departure of line.derive(departuresIn, tokenizer)) {
      const { ruling, word } = departure;
      if (age === "before2010" && (ruling?.isSince2010 || !ruling)) continue;
      if (age === "unrevised" && (ruling?.rule === "oldWords" || !ruling)) continue;
      // Outside sentences, as in a signature or a table, a kanji outside the table is mostly in a name.
      if (!ruling && !line.scan.endsSentence) continue;
      if (isBorrowed(line, departure) || isInName(line, departure)) continue;
      // つぎの and つぎに are one habit.
      const spelling = ruling?.rule === "kanji" ? kanjiIn(departure.choices[0] ?? word) : word;
      const key = ruling?.isTolerated ? `${spelling}?` : spelling;
      const places = found.get(key);
      if (places) places.push({ line, departure });
      else found.set(key, [{ line, departure }]);
    }
  }
  return found;
}

/** True of a spelling that the text keeps to, has in its title, or puts over its supplements as all laws of its town do: 付則. */
const isHabit = (places: readonly Place[], title: Line | undefined) =>
  places.length >= HABIT || places.some(({ line }) => line === title || line.scan.form === "supplement");

/** A town whose own rules ask for および and または also writes つぎの. */
const isHouseStyle = ({ choices }: Departure, background: Background | undefined) =>
  background?.hasKanaConjunctions === true && choices[0]?.startsWith("次");

/** Words that official usage spells otherwise. A habit is one hint, and any other place a warning. */
export function unofficialWords(
  law: Law,
  tokenizer: Tokenizer | undefined,
  background: Background | undefined,
): Suggestion<SpellingDetails>[] {
  const title = law.bodies[0]?.heading;
  return [...placesByWord(law, tokenizer, background?.isNational ?? false).values()].flatMap((places) => {
    const [{ departure }] = places;
    const isFault = departure.ruling && !departure.ruling.isTolerated && !isHouseStyle(departure, background);
    return isFault && !isHabit(places, title)
      ? places.map((place) => suggestionFor([place], "warning"))
      : [suggestionFor(places, "hint")];
  });
}
