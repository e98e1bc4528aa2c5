import { type Law, titleOf } from "../law/index.ts";
import { unspaced } from "../text/folded.ts";
import { type Match, matchByKey } from "../text/match.ts";
import { nameOf } from "./draft.ts";
import { linesOf } from "./passage.ts";
import { indentOf, ownedPassagesOf, type PrintedLine, printedLinesOf } from "./print-units.ts";
import { rowsOf, tableOf } from "./table.ts";
import { matchUnits, type Unit } from "./unit.ts";
import { unitsOf } from "./units.ts";
import { wordEdits } from "./words.ts";

/** Some words of a comparison table. Those that change are underlined. */
export interface Phrase {
  readonly text: string;
  readonly isChanged: boolean;
}

export interface ComparedText {
  /** In characters. */
  readonly indent: number;
  readonly phrases: readonly Phrase[];
}

/** Two lines that face each other. */
export type ComparedLine = Readonly<Record<Version, ComparedText>>;

export type Version = "before" | "after";

/** A comparison table (新旧対照表), as plain data. */
export interface Comparison {
  readonly title: string;
  /** Only those that change. */
  readonly provisions: readonly { readonly place: string; readonly lines: readonly ComparedLine[] }[];
}

export const COLUMN_HEADINGS: Readonly<Record<Version, string>> = { after: "改正後", before: "改正前" };

export const columnsFrom = (left: Version): Version[] =>
  left === "after" ? ["after", "before"] : ["before", "after"];

const [OMITTED, ADDED, REMOVED] = ["（略）", "（新設）", "（削る）"];

const whole = ({ indent, text }: PrintedLine, isChanged: boolean): ComparedText => ({
  indent,
  phrases: text ? [{ text, isChanged }] : [],
});

function facing(before: PrintedLine, after: PrintedLine): ComparedLine {
  const [olds, news]: [Phrase[], Phrase[]] = [[], []];
  let copied = 0;
  for (const { from, to, insert } of [
    ...wordEdits(before.text, after.text),
    { from: Infinity, to: 0, insert: "" },
  ]) {
    const same = { text: before.text.slice(copied, from), isChanged: false };
    olds.push(same, { text: before.text.slice(from, to), isChanged: true });
    news.push(same, { text: insert, isChanged: true });
    copied = to;
  }
  const side = ({ indent }: PrintedLine, phrases: Phrase[]) => ({
    indent,
    phrases: phrases.filter(({ text }) => text),
  });
  return { before: side(before, olds), after: side(after, news) };
}

/** Lines that only one version has. The first that is no caption faces （新設） or （削る）. */
function alone(version: Version, lines: readonly PrintedLine[], marked = 0): ComparedLine[] {
  return lines.map((line, i) => {
    const mark = version === "after" ? ADDED : REMOVED;
    const [own, other] = [whole(line, true), whole({ ...line, text: i === marked ? mark : "" }, false)];
    return version === "after" ? { before: other, after: own } : { before: own, after: other };
  });
}

/** A unit's passages, with those of its article that stand on the same line before them. */
function withLineStart(unit: Unit, owned = ownedPassagesOf(unit)) {
  const { parent, passages } = unit;
  if (!parent || passages[0]?.opensLine !== false) return owned;
  const start = parent.passages.findLastIndex(({ opensLine }) => opensLine);
  return [...parent.passages.slice(start).map((passage) => [parent, passage] as const), ...owned];
}

/** A unit's own lines. A row of a table is one, and an article's label goes with its first paragraph. */
function ownLinesOf(unit: Unit): { prose: PrintedLine[]; rows: PrintedLine[] } {
  const table = tableOf(unit);
  const rows = (rowsOf(table)?.map(({ passages }) => passages) ?? table.map((cell) => [cell])).map(
    (cells) => ({
      indent: 1,
      text: linesOf(cells).join("　"),
    }),
  );
  const inTable = new Set(table);
  const own = unit.passages
    .filter((passage) => !inTable.has(passage))
    .map((passage) => [unit, passage] as const);
  const prose = printedLinesOf(withLineStart(unit, own));
  return { prose: unit.children[0]?.passages[0]?.opensLine === false ? prose.slice(0, -1) : prose, rows };
}

/** Lines that differ face each other in order. With `omits`, a run of like lines is left out. */
function compareLines(
  olds: readonly PrintedLine[],
  news: readonly PrintedLine[],
  omits: boolean,
): ComparedLine[] {
  const zip = (a: readonly PrintedLine[], b: readonly PrintedLine[]) =>
    Array.from({ length: Math.max(a.length, b.length) }, (_, i) => ({ before: a[i], after: b[i] }));
  const isAlike = (match: Match<PrintedLine> | undefined) =>
    match?.before && match.before.text === match.after?.text;
  const opening = ({ text }: PrintedLine) => text.split(/\s/, 1)[0] ?? "";
  const matches = matchByKey(
    olds,
    news,
    ({ text }) => text,
    (a, b) => matchByKey(a, b, opening, zip),
  );
  return matches.flatMap((match, i) => {
    const { before, after } = match;
    if (!before || !after) return alone(after ? "after" : "before", [(after ?? before) as PrintedLine]);
    if (!omits || !isAlike(match)) return [facing(before, after)];
    return isAlike(matches[i - 1]) ? [] : [facing({ ...before, text: OMITTED }, { ...after, text: OMITTED })];
  });
}

const wordingOf = (unit: Unit) =>
  unspaced(linesOf(unit.allPassages.filter((one) => one !== unit.label)).join("\n"));

const labelOf = (unit: Unit) =>
  unit.label?.text ?? (unit.passages[0]?.opensLine === false ? unit.parent?.label?.text : undefined) ?? "";

/** ２・３　（略） or 一～四　（略）. */
function omissionOf(units: readonly Unit[]): PrintedLine {
  const [first, last] = [units[0] as Unit, units.at(-1) as Unit];
  const labels =
    first === last ? labelOf(first) : labelOf(first) + (units.length > 2 ? "～" : "・") + labelOf(last);
  return {
    indent: first.label ? indentOf(first, first.label) : 0,
    text: labels ? `${labels}　${OMITTED}` : OMITTED,
  };
}

type State = "same" | "renumbered" | "changed";

function stateOf({ before, after }: Match<Unit>): State {
  if (!before || !after || wordingOf(before) !== wordingOf(after)) return "changed";
  return unspaced(labelOf(before)) === unspaced(labelOf(after)) ? "same" : "renumbered";
}

/** Where a provision gives way to an unlike one with the same label, the two face each other. */
function matchesOf(olds: readonly Unit[], news: readonly Unit[]): Match<Unit>[] {
  const [matches, loose]: [Match<Unit>[], Match<Unit>[]] = [[], []];
  const flush = () => {
    const all = loose.splice(0);
    const [removed, added] = [
      all.flatMap(({ before }) => before ?? []),
      all.flatMap(({ after }) => after ?? []),
    ];
    matches.push(...matchByKey(removed, added, ({ kind, number }) => `${kind} ${number}`));
  };
  for (const match of matchUnits(olds, news)) {
    if (match.before && match.after) flush();
    (match.before && match.after ? matches : loose).push(match);
  }
  flush();
  return matches;
}

function compareUnits(match: Match<Unit>, goesDown = true): ComparedLine[] {
  const { before, after } = match;
  if (!before || !after) {
    const unit = (after ?? before) as Unit;
    const hasCaptionLine = unit.caption?.opensLine && unit.passages[0] === unit.caption;
    return alone(after ? "after" : "before", printedLinesOf(withLineStart(unit)), hasCaptionLine ? 1 : 0);
  }
  const [olds, news] = [ownLinesOf(before), ownLinesOf(after)];
  const own = [...compareLines(olds.prose, news.prose, false), ...compareLines(olds.rows, news.rows, true)];
  return goesDown ? [...own, ...compareChildren(before, after)] : own;
}

function compareChildren(before: Unit, after: Unit): ComparedLine[] {
  const runs: { state: State; matches: Match<Unit>[] }[] = [];
  for (const match of matchesOf(before.children, after.children)) {
    const [state, run] = [stateOf(match), runs.at(-1)];
    // A first paragraph goes by its article's label, and so is never joined to the second.
    const joins =
      run?.state === state &&
      [match, ...run.matches].every(({ before, after }) => before?.label && after?.label);
    if (joins) run.matches.push(match);
    else runs.push({ state, matches: [match] });
  }
  return runs.flatMap(({ state, matches }) => {
    if (state === "changed") return matches.flatMap((match) => compareUnits(match));
    const side = (version: Version) => omissionOf(matches.flatMap((match) => match[version] ?? []));
    return [facing(side("before"), side("after"))];
  });
}

/** What differs between two versions of a law, provision by provision. */
export function comparisonOf(before: Law, after: Law): Comparison {
  const [olds, news] = [unitsOf(before), unitsOf(after)];
  const entry = (match: Match<Unit>, lines: ComparedLine[]) => {
    const isChanged = lines.some((line) =>
      [...line.before.phrases, ...line.after.phrases].some((one) => one.isChanged),
    );
    return isChanged ? [{ place: nameOf((match.after ?? match.before) as Unit), lines }] : [];
  };
  const provisions = matchesOf(olds.children, news.children).flatMap((body) => {
    if (!body.before || !body.after) return entry(body, compareUnits(body));
    const changed = matchesOf(body.before.children, body.after.children).filter(
      (match) => stateOf(match) !== "same",
    );
    const inside = changed.flatMap((match) => entry(match, compareUnits(match)));
    const lines = compareUnits(body, false);
    const own = entry(body, lines);
    // A supplement's provisions are shown under its heading, since their numbers begin again.
    const [first, ...rest] = inside;
    const needsHeading = body.after.kind === "supplement" && own.length === 0 && first;
    return needsHeading ? [{ ...first, lines: [...lines, ...first.lines] }, ...rest] : [...own, ...inside];
  });
  return { title: titleOf(before) ?? titleOf(after) ?? "", provisions };
}
