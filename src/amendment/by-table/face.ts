import { labelsOf, type Scheme, successor, withNumbers } from "../../law/index.ts";
import { fold, unspaced } from "../../text/folded.ts";
import { type Matcher, matchByKey, unmatched } from "../../text/match.ts";
import { Declined } from "../fault.ts";
import { isSameButForSpaces } from "../words.ts";
import type { Found } from "./find.ts";
import {
  type ColumnLine,
  isNamed,
  type LawLine,
  type OmittedLabels,
  standsAlone,
  type TextLine,
} from "./lines.ts";

/** A line of the new column, or one of the provisions that it omits, as it is to stand in the law. */
export interface Fresh {
  readonly entry: ColumnLine;
  readonly texts: readonly string[];
  /** The lines of the old column that it replaces. Undefined if it is new. */
  readonly old: Found | undefined;
}

/** One row of the table. `isRemoved` is true if its new column says only （削る）. */
export interface FacingRow {
  readonly olds: readonly Found[];
  readonly news: readonly ColumnLine[];
  readonly isRemoved: boolean;
}

/** Two unlike articles in one cell may lie far apart in the law, so only their labels pair them. */
const keyByShape = (line: TextLine) =>
  standsAlone(line) ? `${line.kind} ${unspaced(line.label)}` : `${line.kind} ${line.readings[0]?.style}`;

/** Many lines say only 削除, and so their labels count too. */
const keyByWords = ({ key, label }: TextLine) =>
  key.endsWith("削除") ? key : key.slice(unspaced(label).length);

const byKey =
  (keyOf: (entry: ColumnLine) => string, rest: Matcher<ColumnLine> = unmatched): Matcher<ColumnLine> =>
  (olds, news) =>
    matchByKey(olds, news, (entry) => (entry.omits ? "" : keyOf(entry)), rest);

/** For each line of the new column, the line of the old one that it faces. */
function pair(
  olds: readonly ColumnLine[],
  news: readonly ColumnLine[],
): Map<ColumnLine | undefined, ColumnLine | undefined> {
  if (olds.length === 1 && news.length === 1) return new Map([[news[0], olds[0]]]);
  return new Map(
    byKey(keyByWords, byKey(keyByShape))(olds, news).map(({ before, after }) => [after, before]),
  );
}

/** The label that the provision of `line` takes if it moves to stand after the one labelled `label`. */
function labelAfter(label: string, { label: own, unit }: LawLine, scheme: Scheme): string {
  const readings = labelsOf(fold(label).text);
  const reading = readings.find(({ style }) => style === unit.counting?.style);
  // With no such reading it is an article's label, which stands for the first paragraph.
  return withNumbers(
    own,
    successor(reading?.number ?? [1], unit.number.length),
    unit.counting?.alphabet,
    scheme,
  );
}

/** Takes from the front of `omitted` the provisions that an omission of the new column keeps, under their new labels. */
function keep(
  entry: ColumnLine,
  { first, last }: OmittedLabels,
  omitted: Found[],
  lines: readonly LawLine[],
  scheme: Scheme,
) {
  const kept: Fresh[] = [];
  let label = first;
  for (let old = omitted.shift(); old; old = omitted.shift()) {
    const [line, ...rest] = lines.slice(old.start, old.end);
    const isMoved = line !== undefined && label !== "" && !isNamed(line, label);
    if (isMoved && !line.label) break;
    const opening = isMoved ? line.text.replace(line.label, () => label) : line?.text;
    kept.push({ entry, old, texts: opening === undefined ? [] : [opening, ...rest.map(({ text }) => text)] });
    if (!last || unspaced(label) === unspaced(last)) return kept;
    const next = lines[omitted[0]?.start ?? -1];
    if (next) label = isMoved ? labelAfter(label, next, scheme) : next.label;
  }
  throw new Declined("unfaced", entry);
}

/**
 * 同上 may face a line that the new column writes out. It then stands for that line alone. Nor is 略 an omission where
 * the law says just that, as it does for a form, and the new column does not.
 */
export const withoutDittos = ({ olds, news }: FacingRow, lines: readonly LawLine[]): Found[] =>
  olds.map((old) => {
    const line = old.isOmitted && old.start < old.end ? lines[old.start] : undefined;
    if (
      line?.key === unspaced(old.entry.text) &&
      old.end === old.start + 1 &&
      !news.some(({ omits }) => omits)
    )
      return { ...old, isOmitted: false };
    const written = line && news.find(({ key, omits }) => !omits && key === line.key);
    return written
      ? { entry: { ...written, at: old.entry.at }, start: old.start, end: old.start + 1, isOmitted: false }
      : old;
  });

/** The lines that a row's new column puts into the law. Declines unless both columns omit the same provisions. */
export function face(
  { olds, news, isRemoved }: FacingRow,
  lines: readonly LawLine[],
  scheme: Scheme,
): Fresh[] {
  const faced = pair([...new Set(olds.map(({ entry }) => entry))], news);
  const quoted = new Map<ColumnLine | undefined, Found>(
    olds.flatMap((old) => (old.isOmitted ? [] : [[old.entry, old]])),
  );
  // 同左 faces a line that the old column writes out.
  const omitted = olds.filter(
    ({ isOmitted }) => isOmitted || (olds.length + news.length === 2 && news[0]?.omits),
  );
  const fresh = news.flatMap((entry) => {
    const isNewForm = olds.length === 0 && unspaced(entry.text) === "略";
    if (entry.omits && !isNewForm) return keep(entry, entry.omits, omitted, lines, scheme);
    const old = quoted.get(faced.get(entry));
    // A line that both columns type alike stays as the law has it.
    const same = old && isSameButForSpaces(old.entry.text, entry.text) ? lines[old.start] : undefined;
    return { entry, old, texts: [(same ?? entry).text] };
  });
  if (omitted[0] && !isRemoved) throw new Declined("unfaced", omitted[0].entry);
  return fresh;
}
