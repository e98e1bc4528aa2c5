import type { Version } from "../../amendment/index.ts";
import {
  amendedLaw,
  amendingTablesIn,
  type ComparedColumn,
  comparisonTablesIn,
  targetsAmong,
  wordEdits,
} from "../../amendment/index.ts";
import {
  bodyOf,
  compareOrdinals,
  enclosing,
  type Law,
  type Line,
  placeOfLine,
  type Scan,
} from "../../law/index.ts";
import { unspaced } from "../../text/folded.ts";
import { overlaps, shift } from "../../text/range.ts";
import type { Suggestion } from "../suggestion.ts";
import { type AmendmentDetails, suggest } from "./details.ts";

/** What a table writes in place of words: （略）, （新設）, ［同上］. */
const MARK =
  /[([〔【](?:[^()]{0,12}(?:略|新設|削る|削除|加える|追加)|同[上左右])。?[)\]〕】]|略$|同[上左右]$/;

const plainOf = ({ text }: Scan) => unspaced(text);

const wordsOf = (scan: Scan) => unspaced(scan.folded.slice(scan.spacedLabel?.end ?? 0));

const allPlainOf = ({ lines }: Law) => lines.map((line) => line.derive(plainOf)).join("");

/** The lines of the supplement with this heading. Each numbers its provisions anew, so another's are no source. */
function supplementHeaded(heading: Line, { bodies, lines }: Law): readonly Line[] {
  const named = bodies.filter(
    (body) => body.kind === "supplement" && body.heading?.derive(plainOf) === heading.derive(plainOf),
  );
  return lines.filter(({ holder }) => named.includes(bodyOf(holder)));
}

/** The lines of a column that a law does not have in the article that they are shown under, each with its likeliest source. */
function misquotedIn(
  { heading, lines }: ComparedColumn,
  law: Law,
): { line: Line; source: Line | undefined }[] {
  let [body, scope] = [law.lines, law.lines];
  return lines.flatMap((line) => {
    const isCell = line.layout?.cell?.table !== heading.layout?.cell?.table;
    const label = isCell ? undefined : line.scan.spacedLabel;
    if (isCell) scope = law.lines;
    else if (label?.level === "article")
      scope = body.filter(
        ({ holder }) => compareOrdinals(enclosing(holder, "article")?.number ?? [], label.number) === 0,
      );
    else if (line.scan.form === "supplement") scope = body = supplementHeaded(line, law);
    else if (
      line.scan.form === "appendix" ||
      (label && label.level !== "paragraph" && label.level !== "item")
    )
      scope = body = law.lines;
    const words = line.derive(plainOf);
    if (MARK.test(words)) return [];
    // Captions come before their article, and a table's cells are often run together.
    const isThere = label
      ? scope.some((one) => one.derive(plainOf) === words)
      : law.derive(allPlainOf).includes(words);
    const namesakes = scope.filter(
      (one) => label && one.label && unspaced(one.typed(one.label)) === unspaced(line.typed(label)),
    );
    return isThere ? [] : [{ line, source: namesakes.length === 1 ? namesakes[0] : undefined }];
  });
}

function misquotations(column: ComparedColumn, law: Law, version: Version): Suggestion<AmendmentDetails>[] {
  return misquotedIn(column, law).map(({ line, source }) => {
    const start = line.from + line.text.search(/\S/);
    const typed = line.text.trim();
    const edits = wordEdits(typed, source?.text.trim() ?? typed)
      .filter(({ from, to, insert }) => unspaced(typed.slice(from, to)) !== unspaced(insert))
      .map((edit) => shift(edit, start));
    const [first, last] = [edits[0], edits.at(-1)];
    const range =
      first && last ? { from: Math.min(first.from, last.to - 1), to: last.to } : { from: start, to: line.to };
    return suggest("table", "warning", range, { kind: "misquoted", version }, edits);
  });
}

const LONGEST_WORDS = 40;

/** The new words of a law as amended that the column leaves out. A line that it misquotes is reported as that. */
function omissions(column: ComparedColumn, law: Law, amended: Law): Suggestion<AmendmentDetails>[] {
  const known = new Set(law.lines.map((line) => line.derive(wordsOf)));
  const shown = column.lines.map((line) => line.derive(plainOf)).join("");
  const misquoted = new Set(misquotedIn(column, amended).map(({ source }) => source));
  return amended.lines
    .filter(
      (line) =>
        !known.has(line.derive(wordsOf)) && !shown.includes(line.derive(wordsOf)) && !misquoted.has(line),
    )
    .map((line) => {
      const [place, words] = [placeOfLine(line, amended.scheme), line.text.trim().slice(0, LONGEST_WORDS)];
      return suggest("table", "warning", column.heading, { kind: "notShown", place, words });
    });
}

/**
 * Checks each comparison table against the law that it fits best, and against that law as amended if the document,
 * or one that it is checked with, amends it.
 */
export function tableFindings(document: Law): Suggestion<AmendmentDetails>[] {
  const laws = document.others;
  // A table that amends is checked by applying it.
  const amending = document.derive(amendingTablesIn);
  const tables = (laws.length > 0 ? comparisonTablesIn(document) : []).filter(
    ({ before }) => !amending.some((table) => overlaps(table, before.heading)),
  );
  return tables.flatMap(({ before, after }) => {
    const [law] = laws.toSorted((a, b) => misquotedIn(before, a).length - misquotedIn(before, b).length) as [
      Law,
    ];
    const [target] = [document, ...document.others].flatMap((bill) =>
      bill === law ? [] : targetsAmong(bill, [law]),
    );
    const amended = target && amendedLaw(target);
    const ofAfter = amended
      ? [
          ...misquotations(after, amended, "after"),
          ...(tables.length === 1 ? omissions(after, law, amended) : []),
        ]
      : [];
    return [...misquotations(before, law, "before"), ...ofAfter];
  });
}
