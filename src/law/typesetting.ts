import { isHeading, type Level, rankOf } from "./level.ts";
import type { Line } from "./line.ts";
import type { Table } from "./tables/table.ts";
import { bodyOf, isProvision, type Provision, pathOf } from "./tree/provision.ts";

/** How a line is set in the official gazette's style (配字). Indents count full-width characters. */
export interface Setting {
  readonly style: "title" | "heading" | "caption" | "text" | "note" | "cell";
  /** The indent of its first row. */
  readonly first: number;
  /** The indent of the rows that it wraps onto. */
  readonly rest: number;
  /** Where the label of an article ends in the line, with a caption that follows it; otherwise 0. */
  readonly labelEnd: number;
}

/** A title and 附則 start at the fourth character, as a chapter does. */
const TITLE_INDENT = 3;

const set = (style: Setting["style"], first = 0, rest = first, labelEnd = 0): Setting => ({
  style,
  first,
  rest,
  labelEnd,
});

const headingIndent = (level: Level) => TITLE_INDENT + rankOf(level) - rankOf("chapter");

const isListed = ({ level }: Provision) => rankOf(level) > rankOf("paragraph");

function settingOfHeading(line: Line): Setting {
  const { holder, label } = line;
  const body = bodyOf(holder);
  if (line === body.heading && body.kind === "main") return set("title", TITLE_INDENT);
  if (line === body.heading && body.kind === "supplement") return set("heading", TITLE_INDENT);
  const isGrouping = label && isProvision(holder) && isHeading(holder.level);
  return set("heading", isGrouping ? headingIndent(holder.level) : 0);
}

function settingOfText(line: Line): Setting {
  const { holder, label, scan } = line;
  const path = pathOf(holder).filter(({ level }) => rankOf(level) >= rankOf("article"));
  const depth = path.filter(isListed).length;
  if (label) {
    const isArticle = path.some((provision) => provision.level === "article" && provision.line === line);
    const labelEnd = isArticle ? scan.rangeOf(label.caption ?? label).to : 0;
    return set("text", depth, depth + 1, labelEnd);
  }
  // A paragraph with no number, as in a short 附則, opens with an indent as prose does.
  if (path.length === 1 && path[0]?.line === line) return set("text", 1, 0);
  return set("text", path.length > 0 ? depth + 1 : 0);
}

export function settingOf(line: Line): Setting {
  switch (line.role) {
    case "heading":
      return settingOfHeading(line);
    case "caption":
      return set("caption", line.label ? 0 : 1);
    case "text":
      return settingOfText(line);
    case "instruction":
      return line.label ? settingOfText(line) : set("text", 2, 1);
    case "contents":
      return line.scan.form === "contents" ? set("heading") : set("text", 1, 2);
    case "cell":
    case "note":
      return set(line.role);
    default:
      return set("text");
  }
}

/** A column is as wide as its longest line, counted in characters between these bounds. */
const COLUMN_WEIGHT = { least: 5, most: 30 };

/** Where each column of a table begins and where the last ends, as shares of its width from 0 to 1. */
export function columnEdges({ rows, columns }: Table): number[] {
  const weights = Array.from({ length: columns }, () => COLUMN_WEIGHT.least);
  for (const { text, column, columnSpan } of rows.flatMap(({ cells }) => cells)) {
    for (const { length } of columnSpan === 1 ? text.split("\n") : [])
      weights[column] = Math.max(weights[column] ?? 0, Math.min(length, COLUMN_WEIGHT.most));
  }
  let total = 0;
  return [0, ...weights.map((weight) => (total += weight))].map((edge) => edge / total);
}
