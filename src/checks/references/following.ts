import {
  bareTitleOf,
  type CitedLaws,
  citesPresentLaw,
  editsToFollow,
  type Law,
  type LeftBehind,
  type Provision,
  placeOf,
  type Reference,
} from "../../law/index.ts";
import type { Suggestion } from "../suggestion.ts";
import {
  describeLaw,
  describeProvision,
  type ReferenceDetails,
  suggestAt,
  suggestAtReference,
} from "./problem.ts";

/**
 * A citation of another law whose provision has moved or gone. A supplement or an enacting clause may cite the law as
 * it stood on its day, so there it is only a hint.
 */
export function leftBehind(
  { scheme }: Law,
  reference: Reference,
  left: LeftBehind,
): Suggestion<ReferenceDetails> {
  const { law, meant, heir, usurper, isDoubtful, range } = left;
  const describe = (provision: Provision) => describeProvision(provision, scheme);
  const present = usurper ?? heir;
  const problem = {
    kind: "leftBehind",
    law: describeLaw(law),
    was: describe(meant),
    now: heir && placeOf(heir, scheme),
    present: present && describe(present),
    range: range && { gained: range.gained.map(describe), lost: range.lost.map(describe) },
  } as const;
  const severity = isDoubtful || !citesPresentLaw(reference.line) ? "hint" : "warning";
  return suggestAtReference(reference, "follow", severity, problem, editsToFollow(reference, left));
}

/** A notice for each of the user's other documents that the text does not cite, so that silence is not taken for a pass. */
export function uncited(law: Law, cited: CitedLaws): Suggestion<ReferenceDetails>[] {
  const first = law.lines.find(({ scan }) => scan.hasWords);
  // Instructions and comparison tables amend a law without naming it.
  if (
    !first ||
    law.others.length === 0 ||
    law.lines.some(({ isForeign }) => isForeign) ||
    (law.tables.length > 0 && !law.lists.length)
  )
    return [];
  const named = new Set<unknown>();
  for (const line of law.lines) {
    for (const naming of cited.namingsOf(line))
      for (const one of [naming.law, ...(naming.title?.laws ?? [])]) named.add(one?.source);
    for (const reference of line.references) named.add(cited.locate(reference)?.law.source);
  }
  const words = { start: first.scan.indent, end: Math.min(first.scan.folded.length, first.scan.indent + 20) };
  return law.others
    .filter((other) => !named.has(other))
    .map((other) =>
      suggestAt(first, words, "uncited", "hint", {
        kind: "uncited",
        law: { title: bareTitleOf(other) ?? "", listedOn: undefined },
      }),
    );
}
