import type { Body, Law, Line, Scan } from "../../law/index.ts";
import { datesIn } from "../../text/dates.ts";
import { tallyOf } from "./habits.ts";
import { smallTsu } from "./words.ts";

/**
 * When a text was written: before 1989, when the large つ went; before the lists of 2010; or since. A town's text that
 * still has the large つ is `unrevised`: it keeps 但し and 且つ, and is otherwise held to today's spelling.
 */
export type Age = "old" | "before2010" | "unrevised" | "current";

const ageOfYear = (year: number): Age => (year < 1989 ? "old" : year <= 2010 ? "before2010" : "current");

/** A supplement gives its date of effect in its first few lines. */
const OPENING_LINES = 4;

const firstYearIn = ({ folded }: Scan) => datesIn(folded)[0]?.year;

const yearOfEffectIn = ({ folded }: Scan) =>
  datesIn(folded).find(({ end }) => /^\)?(?:から|より)、?[施適]/.test(folded.slice(end, end + 6)))?.year;

const yearOfHeading = (heading: Line | undefined) => heading?.derive(firstYearIn);

/** The year that a supplement gives for itself. */
function yearOf({ lines }: Law, { heading, firstLine, lastLine }: Body): number | undefined {
  let year = yearOfHeading(heading);
  const last = Math.min(lastLine.index, firstLine.index + OPENING_LINES);
  for (let i = firstLine.index; i <= last; i++) year ??= lines[i]?.derive(yearOfEffectIn);
  return year;
}

function writesLargeTsu(law: Law, body: Body): boolean {
  const [small, large] = tallyOf(law, body, smallTsu);
  return large > small;
}

const ageOfLocalText = (law: Law, body: Body): Age => (writesLargeTsu(law, body) ? "unrevised" : "current");

const isOfNationalLaw = ({ heading }: Body) =>
  heading?.scan.lawNumbers.some(({ kind }) => /^法律$|^政令$|[府省]令$|人事院/.test(kind));

/**
 * When a law was written. National law keeps the spelling of the earliest year that its supplements give, however it is
 * amended. A town brings its own up to date. An undated text is a new draft.
 */
function ageOfLaw(law: Law, main: Body, supplements: readonly Body[], isNational: boolean): Age {
  if (!isNational && !supplements.some(isOfNationalLaw)) return ageOfLocalText(law, main);
  const [first] = supplements;
  const ownYear = first && !first.isExtract ? yearOf(law, first) : undefined;
  if (ownYear === undefined && writesLargeTsu(law, main)) return "old";
  return ageOfYear(
    supplements.reduce((least, body) => Math.min(least, yearOf(law, body) ?? least), Infinity),
  );
}

export function agesOf(law: Law, isNational: boolean): Map<Body, Age> {
  const ages = new Map<Body, Age>();
  let ofLaw: Age = "current";
  let isFirstSupplement = true;
  law.bodies.forEach((body, i) => {
    if (body.kind === "main") {
      const next = law.bodies.findIndex(({ kind }, j) => j > i && kind === "main");
      const following = law.bodies.slice(i + 1, next < 0 ? undefined : next);
      ofLaw = ageOfLaw(
        law,
        body,
        following.filter(({ kind }) => kind === "supplement"),
        isNational,
      );
      isFirstSupplement = true;
    }
    if (body.kind === "supplement") {
      const year = yearOf(law, body);
      const undated = writesLargeTsu(law, body) ? "old" : isFirstSupplement ? ofLaw : "current";
      const age = year === undefined ? undated : ageOfYear(year);
      // A town goes over its old supplements as it does over its main provisions.
      const isRevised = ofLaw === "current" && !writesLargeTsu(law, body);
      const isLocal = !isNational && (ofLaw === "current" || ofLaw === "unrevised");
      ages.set(body, age === "old" && isLocal ? (isRevised ? "before2010" : "unrevised") : age);
      isFirstSupplement = false;
    } else {
      // What an amendment inserts into national law follows the spelling of a law that is not here.
      const inserted = () => (isNational ? "old" : ageOfLocalText(law, body));
      ages.set(body, body.kind === "insertion" ? inserted() : ofLaw);
    }
  });
  return ages;
}
