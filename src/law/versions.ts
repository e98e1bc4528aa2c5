import { matchByKey } from "../text/match.ts";
import { withoutNumbers } from "../text/numerals.ts";
import { byStart, shift } from "../text/range.ts";
import type { Law } from "./law.ts";
import type { Line } from "./line.ts";
import { matchProvisions } from "./match.ts";
import type { Binding } from "./references/binding.ts";
import type { Citation } from "./scan/citation.ts";
import type { Scan } from "./scan/scan.ts";
import type { Provision } from "./tree/provision.ts";

/** A line without its label and with its numbers blanked out, which is all that renumbering changes. */
const wordingOf = ({ scan: { folded }, wordsStart, label }: Line) =>
  `${label?.level === "article" || label?.level === "paragraph" ? "" : (label?.style ?? "")} ${withoutNumbers(folded.slice(label?.caption?.start ?? wordsStart).trim(), "#")}`;

function uniqueWordings(lines: readonly Line[]): Map<string, Line | undefined> {
  const byWording = new Map<string, Line | undefined>();
  for (const line of lines) {
    const wording = wordingOf(line);
    byWording.set(wording, byWording.has(wording) ? undefined : line);
  }
  return byWording;
}

/** For each line of an earlier version that is still there, changed or moved, the line that it has become. */
export function matchLines(earlier: Law, now: Law): Map<Line, Line> {
  const matches = new Map<Line, Line>();
  // An article may have a new first paragraph, so its line is matched as a paragraph's where it is one.
  for (const [old, heir] of matchProvisions(earlier, now)) {
    const sharesLine = ({ line, lists }: Provision) => lists.paragraph?.members[0]?.line === line;
    if (!sharesLine(old) && !sharesLine(heir)) matches.set(old.line, heir.line);
    if (old.caption && heir.caption) matches.set(old.caption, heir.caption);
  }
  // What is left has moved out of order or stands in no provision, and is known by wording that no other line has.
  const taken = new Set(matches.values());
  const arrived = uniqueWordings(now.lines.filter((line) => !taken.has(line)));
  for (const [wording, line] of uniqueWordings(earlier.lines.filter((one) => !matches.has(one)))) {
    const twin = arrived.get(wording);
    if (line && twin) matches.set(line, twin);
  }
  return matches;
}

/**
 * A line's citations in the lists that they form. If a list's length has changed, the drafter has looked at all of
 * it, so none of its citations is taken for stale.
 */
function listsOf({ citations }: Scan): Citation[][] {
  const lists = new Map<Citation | undefined, Citation[]>();
  for (const citation of citations) {
    const isListed = citation.link === "listed" || citation.link === "rangeEnd";
    const list = (isListed && lists.get(citation.leader)) || [];
    list.push(citation);
    lists.set(citation, list);
  }
  return [...new Set(lists.values())];
}

const WORDS_AROUND = 4;

/** For each citation of an earlier line, the one in its place in the line that it became. */
export function pairCitations(earlier: Line, now: Line): Map<Citation, Citation | undefined> {
  const [before, after] = [listsOf(earlier.scan), listsOf(now.scan)];
  const isSameWording = before.length === after.length && wordingOf(earlier) === wordingOf(now);
  const keyed = (lists: Citation[][], { folded }: Scan) =>
    lists.map((list) => {
      const end = list.at(-1)?.end ?? 0;
      const around = withoutNumbers(folded.slice(end, end + WORDS_AROUND), "#");
      return { list, key: isSameWording ? "" : `${list.length} ${around}` };
    });
  const pairs = matchByKey(keyed(before, earlier.scan), keyed(after, now.scan), ({ key }) => key).flatMap(
    (match) => match.before?.list.map((old, i) => [old, match.after?.list[i]] as const) ?? [],
  );
  return new Map(pairs);
}

/** The bindings of an earlier line, for those of its steps that still stand unchanged in the line that it became. */
export function survivingBindings(earlier: Line, now: Line): Binding[] {
  const bindings = new Map(earlier.bindings.map((binding) => [binding.from, binding]));
  return [...pairCitations(earlier, now)]
    .flatMap(([old, citation]) =>
      old.steps.flatMap((step) => {
        const same = citation?.steps.find(({ text }) => text === step.text);
        const binding = bindings.get(earlier.scan.rangeOf(step).from);
        return same && binding ? [shift(binding, now.scan.rangeOf(same).from - binding.from)] : [];
      }),
    )
    .sort(byStart);
}
