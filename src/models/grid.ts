import type { Passage, Token } from "../languages/passages.ts";

/** The columns of a grid. Those from `form` on hold vocabulary ids. `network.py` has the same numbers. */
export const COLUMN = { term: 0, isOpen: 1, comma: 2, form: 3, kind: 4 } as const;

/** The values of the comma column. `hidden` is for text whose commas say nothing, being missing. */
export const COMMA = { noPlace: 0, absent: 1, written: 2, hidden: 3 } as const;

/** The id of a feature that is not in the vocabulary. */
export const UNKNOWN = 0;

/** The kinds of text that the networks tell apart. */
export type Genre = "statute" | "ruling" | "speech";

/** A passage as numbers, one row per token. It is all that the models see, in training and in use. */
export class Grid {
  readonly cells: Uint16Array | Int32Array;
  readonly width: number;

  constructor(cells: Uint16Array | Int32Array, width: number) {
    this.cells = cells;
    this.width = width;
  }

  get length(): number {
    return this.cells.length / this.width;
  }

  at(row: number, column: number): number {
    return this.cells[row * this.width + column] ?? 0;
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

/** Gives a feature's id. `isPrivate` marks one that spells part of a possible name. */
export type FeatureIds = (feature: string, isPrivate: boolean) => number;

function commaCell({ gap }: Token): number {
  if (!gap) return COMMA.noPlace;
  return gap.comma ? COMMA.written : COMMA.absent;
}

export function gridOf({ tokens, isInner }: Passage, genre: Genre, idOf: FeatureIds): Grid {
  const setting = idOf(`in ${genre} ${isInner ? "inner" : "outer"}`, false);
  const cells: number[] = [];
  for (const token of tokens) {
    const { term, form, kind, traits, mayBeName } = token.word;
    cells.push(term ? term.index + 1 : 0, Number(!!term?.isOpen && !token.isQuoted), commaCell(token));
    cells.push(idOf(`form ${form}`, mayBeName), idOf(`kind ${kind}`, false));
    for (const [i, trait] of traits.entries()) cells.push(idOf(`trait${i} ${trait}`, mayBeName));
    cells.push(idOf(token.isBeforeBracket ? "before bracket" : "before word", false), setting);
  }
  return new Grid(Int32Array.from(cells), cells.length / tokens.length);
}
