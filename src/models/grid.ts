import type { Passage, Token } from "../languages/passages.ts";
import { CASES, MARKS } from "../languages/word.ts";

/** The columns of a grid. Those from `form` on hold vocabulary ids. `tools/train/network` has the same numbers. */
export const COLUMN = { term: 0, isOpen: 1, comma: 2, mark: 3, case: 4, pause: 5, form: 6, kind: 7 } as const;

/** The values of the comma column. `unknown` replaces all but `written` in text that lacks its commas. */
export const COMMA = { noPlace: 0, absent: 1, written: 2, unknown: 3 } as const;

/** The id of a feature that is not in the vocabulary. */
export const UNKNOWN = 0;

/** The kinds of text that the networks tell apart. */
export type Genre = "statute" | "ruling" | "speech";

/** A passage as numbers, one row per token. It is all that the models see, in training and in use. */
export class Grid {
  readonly cells: Uint16Array | Int32Array;
  readonly width: number;
  /** How many rows of `cells` hold the passage's lead. Only the network reads them, and row 0 follows them. */
  readonly lead: number;

  constructor(cells: Uint16Array | Int32Array, width: number, lead: number) {
    this.cells = cells;
    this.width = width;
    this.lead = lead;
  }

  get length(): number {
    return this.cells.length / this.width - this.lead;
  }

  at(row: number, column: number): number {
    return this.cells[(this.lead + row) * this.width + column] ?? 0;
  }

  /** An index into `TERMS`, or -1. */
  termAt(row: number): number {
    return this.at(row, COLUMN.term) - 1;
  }

  /** What the count tables call this word. A name or other unknown word is known only by its kind. */
  wordAt(row: number): number {
    const term = this.termAt(row);
    return term >= 0 ? 2 ** 16 + term : this.at(row, COLUMN.form) || this.at(row, COLUMN.kind);
  }

  /** The rows of the terms that another could replace. */
  termRows(): number[] {
    return this.#rowsWhere(COLUMN.isOpen);
  }

  /** The rows of the words that a comma could follow. */
  gapRows(): number[] {
    return this.#rowsWhere(COLUMN.comma);
  }

  #rowsWhere(column: number): number[] {
    const rows = [];
    for (let row = 0; row < this.length; row++) if (this.at(row, column) !== 0) rows.push(row);
    return rows;
  }
}

/** Gives the id of one value of a feature. `isPrivate` marks one that spells part of a possible name. */
export type FeatureIds = (feature: string, value: string, isPrivate: boolean) => number;

function commaCell({ gap }: Token): number {
  if (!gap) return COMMA.noPlace;
  return gap.comma ? COMMA.written : COMMA.absent;
}

const TRAITS = Array.from({ length: 16 }, (_, i) => `trait${i}`);

/** The columns besides those of a word's traits. */
const FIXED_COLUMNS = Object.keys(COLUMN).length + 2;

export function gridOf({ lead, tokens, isInner }: Passage, genre: Genre, idOf: FeatureIds): Grid {
  const width = FIXED_COLUMNS + (tokens[0]?.word.traits.length ?? 0);
  const cells = new Int32Array((lead.length + tokens.length) * width);
  let at = 0;
  const addRows = (rows: readonly Token[], isJudged: boolean) => {
    const setting = idOf("in", `${genre} ${isInner ? "inner" : "outer"}${isJudged ? "" : " lead"}`, false);
    for (const token of rows) {
      const { term, form, kind, traits, mayBeName, mark, case: wordCase } = token.word;
      cells[at++] = term ? term.index + 1 : 0;
      cells[at++] = isJudged && term?.isOpen && !token.isQuoted ? 1 : 0;
      cells[at++] = isJudged ? commaCell(token) : COMMA.noPlace;
      cells[at++] = mark ? MARKS.indexOf(mark) : 0;
      cells[at++] = wordCase ? CASES.indexOf(wordCase) : 0;
      cells[at++] = token.endsLine ? 1 : 0;
      cells[at++] = idOf("form", form, mayBeName);
      cells[at++] = idOf("kind", kind, false);
      for (let i = 0; i < traits.length; i++) cells[at++] = idOf(TRAITS[i] ?? "", traits[i] ?? "", mayBeName);
      cells[at++] = idOf("before", token.isBeforeBracket ? "bracket" : "word", false);
      cells[at++] = setting;
    }
  };
  addRows(lead, false);
  addRows(tokens, true);
  return new Grid(cells, width, lead.length);
}
