import { hasProvisions, type Profile } from "../checks/profile.ts";
import { placesInProse } from "../files/report/prose-places.ts";
import { lineNumber } from "../files/report/wording.ts";
import type { LanguageCode } from "../languages/language.ts";
import { LANGUAGES } from "../languages/languages.ts";
import { splitSentences } from "../languages/sentences.ts";
import {
  type Cell,
  columnEdges,
  type Law,
  placeOfLine,
  type Scan,
  type Setting,
  settingOf,
  type Table,
} from "../law/index.ts";
import type { Locale } from "../text/locale.ts";
import type { Range } from "../text/range.ts";

export interface LineAppearance {
  readonly from: number;
  /** What a card calls it: 第12条第2項, "Paragraph 7". */
  readonly place: string;
  /** Where in the line its sentences start, if they are counted to name a place more closely. */
  readonly sentences?: readonly number[] | undefined;
  /** Undefined for a paragraph of prose. */
  readonly setting: Setting | undefined;
}

/** A cell's range, with the spaces that are typed around its text, and its edges as shares of the table's width. */
export interface CellAppearance extends Range {
  readonly left: number;
  readonly right: number;
}

export interface RowAppearance extends Range {
  readonly cells: readonly CellAppearance[];
  /** The left edges of the cells that reach down from a row above. */
  readonly covered: readonly number[];
  readonly isHeading: boolean;
  readonly isLast: boolean;
}

/** What the editor needs to draw a document as what it is, and to name its places. */
export interface Appearance {
  readonly lines: readonly LineAppearance[];
  readonly rows: readonly RowAppearance[];
}

const HEADING: Setting = { style: "heading", first: 0, rest: 0, labelEnd: 0 };

function linesOfLaw({ lines, scheme }: Law, locale: Locale): LineAppearance[] {
  return lines.map((line) => ({
    from: line.from,
    place: placeOfLine(line, scheme) || lineNumber(line.index + 1)[locale],
    setting: settingOf(line),
  }));
}

const sentenceStarts = ({ text }: Scan, language: LanguageCode) =>
  splitSentences(text, LANGUAGES[language]).map(({ from }) => from);

function linesOfProse({ lines }: Law, { language }: Profile, locale: Locale): LineAppearance[] {
  const places = placesInProse(lines, language, locale);
  return lines.map((line, i) => {
    const { name = "", opensPlace, isHeading } = places[i] ?? {};
    return {
      from: line.from,
      place: name,
      sentences: opensPlace ? line.derive(sentenceStarts, language) : undefined,
      setting: isHeading ? HEADING : undefined,
    };
  });
}

/** Spaces beside a cell's text stay in view, unless they are what parts it from the next. */
function withPadding({ from, to, lines: [line] }: Cell, { form }: Table): Range {
  if (!line || form === "file" || form === "spaces") return { from, to };
  const [before, after] = [line.text.slice(0, from - line.from), line.text.slice(to - line.from)];
  return { from: line.from + before.search(/(?<![ 　])[ 　]*$/), to: to + after.search(/[^ 　]|$/) };
}

function rowsOfTable(table: Table): RowAppearance[] {
  const [grid, edges] = [table.grid(), columnEdges(table)];
  return table.rows.map(({ from, to, index, kind, cells }) => {
    const starts = (grid[index] ?? []).filter((cell, column): cell is Cell => cell?.column === column);
    const edge = (cell: Cell | undefined) => edges[cell?.column ?? table.columns] ?? 1;
    return {
      from,
      to,
      // A cell reaches to the next one, over any columns that the row lacks.
      cells: cells.map((cell) => ({
        ...withPadding(cell, table),
        left: edge(cell),
        right: edge(starts[starts.indexOf(cell) + 1]),
      })),
      covered: starts.filter((cell) => !cells.includes(cell)).map(edge),
      isHeading: kind === "heading",
      isLast: index === table.rows.length - 1,
    };
  });
}

export function appearanceOf(law: Law, profile: Profile, locale: Locale): Appearance {
  const isLaw = profile.language === "ja" && hasProvisions(profile.mode);
  return {
    lines: isLaw ? linesOfLaw(law, locale) : linesOfProse(law, profile, locale),
    rows: law.tables.flatMap(rowsOfTable),
  };
}
