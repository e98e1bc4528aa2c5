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

export const COLUMN_HEADINGS: Readonly<Record<Version, string>> = { after: "改正後", before: "改正前" };

export const columnsFrom = (left: Version): Version[] =>
  left === "after" ? ["after", "before"] : ["before", "after"];
