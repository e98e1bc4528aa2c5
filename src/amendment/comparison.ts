/** Some words of a comparison table. Those that change are underlined. */
export interface Phrase {
  readonly text: string;
  readonly isChanged: boolean;
}

export interface ComparedCell {
  readonly column: number;
  readonly columnSpan: number;
  readonly rowSpan: number;
  readonly lines: readonly (readonly Phrase[])[];
}

export interface ComparedText {
  /** In characters. */
  readonly indent: number;
  readonly phrases: readonly Phrase[];
  /** Set in place of `phrases` if it is a ruled table. A row lacks the cells that reach down into it. */
  readonly rows?: readonly (readonly ComparedCell[])[] | undefined;
}

/** Two lines, or two tables, that face each other. */
export type ComparedLine = Readonly<Record<Version, ComparedText>>;

export type Version = "before" | "after";

/** A comparison table (新旧対照表), as plain data. */
export interface Comparison {
  readonly title: string;
  /** Only those that change. */
  readonly provisions: readonly { readonly place: string; readonly lines: readonly ComparedLine[] }[];
}

/** The rows that an instruction brings or quotes, as lines with tabs and as a ruled table. */
export interface ComparedRows {
  readonly lines: readonly string[];
  readonly rows: readonly (readonly ComparedCell[])[];
}

/** A line of an amendment or a bill, some rows, or the table by which it amends. */
export type Block = string | ComparedRows | Comparison;

export const COLUMN_HEADINGS: Readonly<Record<Version, string>> = { after: "改正後", before: "改正前" };

export const columnsFrom = (left: Version): Version[] =>
  left === "after" ? ["after", "before"] : ["before", "after"];

const wordsOf = (phrases: readonly Phrase[]) => phrases.map(({ text }) => text).join("");

/** A line, or the rows of a ruled table with bars around their cells. */
function typedLines({ indent, phrases, rows }: ComparedText): string[] {
  if (!rows) return [phrases.length > 0 ? "　".repeat(indent) + wordsOf(phrases) : ""];
  return rows.map((cells) => {
    const texts: string[] = [];
    for (const { column, lines } of cells) texts[column] = lines.map(wordsOf).join("　");
    return `|${texts.join("|")}|`;
  });
}

/** As plain text, in which a tab parts the two columns of a table and nothing is underlined. */
export function printBlock(block: Block): string[] {
  if (typeof block === "string") return [block];
  if ("rows" in block) return [...block.lines];
  const rows = block.provisions.flatMap(({ lines }) =>
    lines.flatMap(({ before, after }) => {
      const [olds, news] = [typedLines(before), typedLines(after)];
      return (olds.length > news.length ? olds : news).map((_, i) => `${news[i] ?? ""}\t${olds[i] ?? ""}`);
    }),
  );
  return [`${COLUMN_HEADINGS.after}\t${COLUMN_HEADINGS.before}`, ...rows];
}
