import { diffChars } from "diff";
import { bareTitleOf, type Law, nameKey } from "../../law/index.ts";
import { fold } from "../../text/folded.ts";
import type { NamingFault } from "./finding.ts";

const CARRIES_OUT = /^(.+条例)施行(?:規則|規程|細則)$/;

/** The ordinance that a first article opens with, up to the bracket that has its number. */
const OPENS_WITH = /この(?:規則|規程|細則)は[、,] ?([^、。()]{5,80}条例) ?\(/d;

/** Titles that differ in more characters than this are those of two ordinances. */
const LONGEST_SLIP = 2;

/** 甲市公園条例施行規則 whose first article says that it carries out 甲市都市公園条例. Either may be the wrong one. */
export function misnamedParent(law: Law): NamingFault[] {
  const [main] = law.bodies;
  const term = CARRIES_OUT.exec(nameKey(fold(bareTitleOf(law) ?? "").text))?.[1];
  const line = main?.lists.article?.members[0]?.line;
  const [start, end] = (line && OPENS_WITH.exec(line.scan.folded)?.indices?.[1]) ?? [];
  if (!term || !line || start === undefined || end === undefined) return [];
  const cited = nameKey(line.scan.folded.slice(start, end));
  // Either may leave out the name of the town.
  if (cited.endsWith(term) || term.endsWith(cited)) return [];
  if (!diffChars(cited, term, { maxEditLength: LONGEST_SLIP })) return [];
  const drift = { written: line.typed({ start, end }), isDefined: false, uses: 1 };
  return [{ kind: "parent", ...line.rangeOf({ start, end }), term, source: line, drift }];
}
