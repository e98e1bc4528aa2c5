import { knownHeading } from "../../languages/ruling-outline.ts";
import {
  type CitedLaws,
  citesPresentLaw,
  type KnownLaw,
  type Law,
  type Line,
  type Scan,
} from "../../law/index.ts";
import { datesIn } from "../../text/dates.ts";
import type { Suggestion } from "../suggestion.ts";
import { misnamed } from "./law-names.ts";
import { lackedElsewhere } from "./other-laws.ts";
import type { ReferenceDetails } from "./problem.ts";

/** A ruling applies the law of the day of its facts. The list serves for it if no date in it is more years old. */
const YEARS_OF_THE_LIST = 3;

/** A law has never had an article whose number is this many times that of its last. */
const FAR_BEYOND = 4;

const MEANS_EARLIER_LAW = /改正前|廃止前|改正後|当時の|現行/;

const yearsIn = ({ folded }: Scan) => datesIn(folded).flatMap(({ year }) => year ?? []);

/** True of a line that cites a law as it once stood: 民法（…による改正前のもの。以下同じ。）. */
const speaksOfEarlierLaw = ({ scan }: Line) => MEANS_EARLIER_LAW.test(scan.folded);

/**
 * The citations of national laws in a ruling. It often means a law as it once stood, so a provision that is missing
 * today is reported only if the ruling is recent and says nothing of that law's past, or if it can never have existed.
 */
export function checkRuling(law: Law, cited: CitedLaws): Suggestion<ReferenceDetails>[] {
  const ofThePast = law.lines.filter(speaksOfEarlierLaw).map(({ scan }) => scan.folded);
  const latest = law.lines.flatMap((line) => line.derive(yearsIn)).reduce((a, b) => Math.max(a, b), 0);
  // A passage with no date is being written today, but a whole ruling with none may be of any age.
  const isNewPassage = latest === 0 && !law.lines.some(({ text }) => knownHeading(text, "ja") === "part");
  const standsAsListed = ({ title, source }: KnownLaw, line: Line) =>
    (isNewPassage ||
      typeof source !== "string" ||
      latest >= Number(source.slice(0, 4)) - YEARS_OF_THE_LIST) &&
    // 同法 and short names are used too loosely in rulings to be sure of.
    line.scan.folded.includes(title) &&
    !/同法/.test(line.scan.folded) &&
    !speaksOfEarlierLaw(line) &&
    !ofThePast.some((words) => words.includes(title));

  const found: Suggestion<ReferenceDetails>[] = [];
  for (const line of law.lines) {
    for (const reference of line.references) {
      const address = cited.addressOf(reference);
      const fault = address && lackedElsewhere(reference, cited, law.scheme);
      // Rulings often leave out the paragraph of an item.
      if (!address || fault?.rule !== "references/elsewhere") continue;
      const [last = Infinity] = address.law.articles()?.at(-1)?.last ?? [];
      const isFarBeyond = (address.path[0]?.number[0] ?? 0) > FAR_BEYOND * last;
      if (isFarBeyond || standsAsListed(address.law, line)) found.push(fault);
    }
    for (const naming of citesPresentLaw(line) ? cited.namingsOf(line) : []) {
      const fault = misnamed(line, naming, cited);
      const kind = fault?.severity === "warning" && fault.details.problem.kind;
      // In 民法（平成29年法律第44号による改正前のもの）, the number is the amending act's.
      const isAmendingAct = /改正|廃止/.test(line.scan.folded.slice(naming.start, naming.end));
      if (fault && (kind === "wrongNumber" || kind === "misspeltTitle") && !isAmendingAct) found.push(fault);
    }
  }
  return found;
}
