import { type Match, zip } from "../text/match.ts";
import { comparableLine, type UnitChange } from "./changes.ts";
import type { ComparedLine, Version } from "./comparison.ts";
import { faceLines, LACKING, OMITTED, underline } from "./facing.ts";
import { splitLines, type TracedPassage } from "./passage.ts";
import { cellsOf, isTall, RuledTable } from "./ruled-table.ts";
import type { Unit } from "./unit.ts";

type Line = readonly TracedPassage[];

const VERSIONS = ["before", "after"] as const;

/** The rows of a change. The name of a 部 goes with the first that each version has. */
function pairRows(change: UnitChange): Match<Line>[] {
  const { before, after, children } = change;
  const flat = (unit: Unit | undefined) => splitLines(unit?.allPassages ?? []);
  if (!before?.children.length || !after?.children.length || change.isSame)
    return zip(flat(before), flat(after));
  const rows = children.flatMap(pairRows);
  if (!before.passages[0]?.cell?.leads || !after.passages[0]?.cell?.leads)
    return [{ before: before.passages, after: after.passages }, ...rows];
  for (const version of VERSIONS) {
    const index = rows.findIndex((row) => row[version]);
    const row = rows[index];
    if (row)
      rows[index] = { ...row, [version]: [...(change[version]?.passages ?? []), ...(row[version] ?? [])] };
  }
  return rows;
}

const firstColumn = (line: Line | undefined) => line?.[0]?.cell?.column ?? Infinity;

/** The heading, the rows that change, and those that hold the merged cells beside these. The row above a new one tells where it goes. */
function chooseShown(rows: readonly Match<Line>[]): boolean[] {
  let needed = 0;
  const appended = rows.length - 1 - rows.findLastIndex(({ before }) => before);
  return rows
    .toReversed()
    .map(({ before, after }, i, upwards) => {
      const column = Math.min(firstColumn(before), firstColumn(after));
      const isChanged = !before || !after || comparableLine(before) !== comparableLine(after);
      const isAboveNew = i > appended && !upwards[i - 1]?.before;
      const isShown = isChanged || isAboveNew || column < needed || before?.[0]?.cell?.row.isHeading === true;
      if (isShown) needed = isChanged || isAboveNew ? column : Math.min(needed, column);
      return isShown;
    })
    .reverse();
}

function facingCells(row: Match<Line>): Record<Version, Parameters<RuledTable["add"]>[0]> {
  const cells = { before: cellsOf(row.before), after: cellsOf(row.after) };
  const side = (version: Version) =>
    [...cells[version]].map(([column, { cell }]) => {
      const matches = faceLines(cells.before.get(column)?.lines ?? [], cells.after.get(column)?.lines ?? []);
      const lines = matches.flatMap((match) =>
        match[version] ? [underline(match.before?.text ?? "", match.after?.text ?? "")[version]] : [],
      );
      return { column, columnSpan: cell.columnSpan, lines, isTall: isTall(cell) };
    });
  return { before: side("before"), after: side("after") };
}

/** Neighbouring rows of one table as two ruled tables. Those that do not change are left out. */
export function facingRows(changes: readonly UnitChange[]): ComparedLine {
  const rows = changes.flatMap(pairRows);
  const shown = chooseShown(rows);
  const [before, after] = VERSIONS.map((version) => {
    const frame = rows.find((row) => row[version])?.[version]?.[0]?.cell?.row.frame;
    return frame && new RuledTable(frame.columns);
  });
  const tables = { before, after };
  for (const [i, row] of rows.entries()) {
    if (!shown[i] && shown[i - 1] === false) continue;
    const end = shown[i] ? i + 1 : shown.indexOf(true, i);
    const run = rows.slice(i, end < 0 ? undefined : end);
    const start = run.reduce(
      (least, one) => Math.min(least, firstColumn(one.before), firstColumn(one.after)),
      Infinity,
    );
    const cells = shown[i] ? facingCells(row) : undefined;
    for (const version of VERSIONS) {
      if (cells && row[version]) tables[version]?.add(cells[version]);
      else tables[version]?.mark(cells ? LACKING[version] : OMITTED, start);
    }
  }
  return {
    before: { indent: 0, phrases: [], rows: before?.rows },
    after: { indent: 0, phrases: [], rows: after?.rows },
  };
}
