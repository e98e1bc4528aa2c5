import type { Scan } from "../../law/index.ts";

const LONGEST_TITLE = 40;

/** What follows the title of a law: its number, or the words that amend it. */
const REST_OF_TITLE = new RegExp(
  `(?:(?!により|に規定)[^、。は( ]){0,${LONGEST_TITLE}}?[法律令則例](?: ?\\((?:明治|大正|昭和|平成|令和)[^()]{0,30}号|の一部を?改正)`,
  "y",
);

/** True if the words that end at `end` are part of the title of a law, which keeps its own spelling. */
export function isInTitle({ folded }: Scan, end: number): boolean {
  REST_OF_TITLE.lastIndex = end;
  return REST_OF_TITLE.test(folded);
}
