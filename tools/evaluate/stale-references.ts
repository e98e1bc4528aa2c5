import { dangling, overtaken } from "../../src/checks/references/dangling.ts";
import type { Severity } from "../../src/checks/suggestion.ts";
import { Law, type Line, Mender, type Reference, targetsOf } from "../../src/law/index.ts";
import { NUMBER } from "../../src/text/numerals.ts";
import { readCorpus } from "../corpora.ts";
import { table } from "../table.ts";

/** An earlier version, the later one as enacted, and the later one with its references left as they were. */
interface Trial {
  readonly earlier: string;
  readonly enacted: string;
  readonly unmended: string;
}

const LABEL = /^\S{1,14}　/;
const labelOf = (line: string) => LABEL.exec(line)?.[0] ?? "";
const wordsOf = (line: string) => line.replace(LABEL, "");

/** Puts back each line that differs from just one earlier line in its numbers alone. */
function trialOfRevision({ before, after }: { before: string; after: string }): Trial {
  const keyOf = (line: string) => wordsOf(line).replace(new RegExp(NUMBER, "g"), "#");
  const unique = (text: string) => {
    const lines = new Map<string, string | undefined>();
    for (const line of text.split("\n")) lines.set(keyOf(line), lines.has(keyOf(line)) ? undefined : line);
    return lines;
  };
  const [old, enacted] = [unique(before), unique(after)];
  const unmended = after
    .split("\n")
    .map((line) => labelOf(line) + wordsOf((enacted.get(keyOf(line)) && old.get(keyOf(line))) || line));
  return { earlier: before, enacted: after, unmended: unmended.join("\n") };
}

function trialOfRenumbering({ text, enacted }: { text: string; enacted: (string | null)[] }): Trial {
  const lines = text.split("\n");
  return {
    earlier: text,
    enacted: lines.map((line, i) => enacted[i] ?? line).join("\n"),
    unmended: lines.map((line, i) => labelOf(enacted[i] ?? line) + wordsOf(line)).join("\n"),
  };
}

/** The references that the earlier version casts doubt on, each with its severity. */
function reportedIn(text: string, earlier: string): { law: Law; reported: Map<Reference, Severity> } {
  const law = new Law(text, { earlier });
  const mender = new Mender(law.scheme);
  const reported = new Map<Reference, Severity>();
  for (const reference of law.lines.flatMap(({ references }) => references)) {
    const severity = overtaken(law, reference, mender)?.severity;
    if (severity) reported.set(reference, severity);
  }
  return { law, reported };
}

/** The lines that a reference leads to. */
const destinationOf = (reference: Reference | undefined) =>
  targetsOf(reference)
    .map(({ line }) => line.index)
    .join();

/**
 * The corpora have no tables or forms, so citations of those cannot be followed. 第一項 that became 前項 and still
 * leads to the same paragraph is not stale.
 */
function staleReferences(
  line: Line,
  enacted: Line | undefined,
  reported: ReadonlyMap<Reference, Severity>,
): Reference[] {
  return line.references.filter((reference, i) => {
    const [{ citation, isForeign }, now] = [reference, enacted?.references[i]];
    const isCounted = !isForeign && line.role !== "contents" && citation.steps[0].by !== "name";
    const isStillRight =
      !reported.has(reference) &&
      reference.outcome === "found" &&
      destinationOf(reference) === destinationOf(now);
    return isCounted && now && now.line.typed(now.citation) !== line.typed(citation) && !isStillRight;
  });
}

function measure(trials: Iterable<Trial>): string[] {
  let [characters, alarms, changed, found] = [0, 0, 0, 0];
  for (const { earlier, enacted, unmended } of trials) {
    const [right, wrong] = [reportedIn(enacted, earlier), reportedIn(unmended, earlier)];
    // Where a label was not enacted as given, the list is still broken and its renumbering is what is offered.
    if (wrong.law.lists.some(({ breaks }) => breaks.length > 0)) continue;
    const planted = wrong.law.lines.flatMap((line) =>
      staleReferences(line, right.law.lines[line.index], wrong.reported),
    );
    characters += enacted.length;
    alarms += [...right.reported.values()].filter((severity) => severity !== "hint").length;
    changed += planted.length;
    const leadsNowhere = (reference: Reference) =>
      !reference.citation.quote && dangling(wrong.law, reference);
    found += planted.filter((reference) => wrong.reported.has(reference) || leadsNowhere(reference)).length;
  }
  return [`${found} of ${changed}`, ((10_000 * alarms) / characters).toFixed(2)];
}

/** How many references an earlier version shows to be stale, and how many alarms it raises on enacted text. */
export function evaluateStaleReferences(corpora: string): string {
  const rows = [
    [
      "ja-revisions",
      ...measure(
        Array.from(
          readCorpus<Parameters<typeof trialOfRevision>[0]>(corpora, "ja-revisions.dev"),
          trialOfRevision,
        ),
      ),
    ],
    [
      "ja-renumbering",
      ...measure(
        Array.from(
          readCorpus<Parameters<typeof trialOfRenumbering>[0]>(corpora, "ja-renumbering.dev"),
          trialOfRenumbering,
        ),
      ),
    ],
  ];
  return table(
    "References against an earlier version",
    ["Corpus", "Found when put back", "Alarms on the enacted text"],
    rows,
  );
}
