import { unspaced } from "../../text/folded.ts";
import { Declined } from "../fault.ts";
import {
  articleOrAppendixAround,
  type ColumnLine,
  isNamed,
  type LawLine,
  type OmittedLabels,
  standsAlone,
} from "./lines.ts";

/** An entry of the old column, or one of the provisions that it omits, as the lines of the law that it stands for. */
export interface Found {
  readonly entry: ColumnLine;
  readonly start: number;
  readonly end: number;
  readonly isOmitted: boolean;
}

class Finder {
  readonly #lines: readonly LawLine[];
  /** The index after the last line that was found. */
  #next = 0;

  constructor(lines: readonly LawLine[]) {
    this.#lines = lines;
  }

  find(entry: ColumnLine, below: ColumnLine | undefined): Found[] {
    if (!entry.omits) return [this.#findQuoted(entry, below)];
    return entry.omits.first ? this.#findNamed(entry, entry.omits) : [this.#findRest(entry)];
  }

  /** The next line that fits, or −1. A paragraph or an item is only looked for in the article that was found last. */
  #search(entry: ColumnLine, fits: (line: LawLine, index: number) => boolean): number {
    const last = this.#lines[this.#next - 1];
    const holder =
      entry.label &&
      !standsAlone(entry) &&
      last?.unit.kind !== "title" &&
      last &&
      articleOrAppendixAround(last);
    const mayBeContents = last?.unit.kind === "contents" || entry.key.startsWith("目次");
    for (let i = this.#next; i < this.#lines.length; i++) {
      const line = this.#lines[i] as LawLine;
      if (holder && articleOrAppendixAround(line) !== holder) break;
      if ((line.unit.kind !== "contents" || mayBeContents) && fits(line, i)) return i;
    }
    return -1;
  }

  #findQuoted(entry: ColumnLine, below: ColumnLine | undefined): Found {
    const lines = this.#lines;
    // Many articles have the same caption, so the label below it tells which is meant.
    const captioned = entry.kind === "caption" ? below?.label : undefined;
    const isAbove = (i: number) => !captioned || unspaced(lines[i + 1]?.label ?? "") === unspaced(captioned);
    const start = this.#search(entry, ({ key }, i) => key === entry.key && isAbove(i));
    const line = lines[start];
    if (!line) {
      const isLike = (one: LawLine, i: number) =>
        captioned ? one.kind === "caption" && isAbove(i) : entry.label !== "" && isNamed(one, entry.label);
      throw new Declined("misquoted", entry, lines[this.#search(entry, isLike)]?.text);
    }
    const isTwin = (other: LawLine, i: number) =>
      i > start && other.unit.parent === line.unit.parent && other.key === line.key;
    if (start > this.#next && line.kind === "row" && lines.some(isTwin))
      throw new Declined("whichLine", entry);
    this.#next = start + 1;
    return { entry, start, end: start + 1, isOmitted: false };
  }

  /** A bare （略） after a row leaves out the other rows. After any other line it leaves out all of the table below. */
  #findRest(entry: ColumnLine): Found {
    const start = this.#next;
    const [above, first] = [this.#lines[start - 1], this.#lines[start]];
    const areRows = above?.kind === "row" && first?.kind === "row";
    const goesOn = (line: LawLine | undefined) =>
      above &&
      line?.unit.isInTable &&
      articleOrAppendixAround(line) === articleOrAppendixAround(above) &&
      (!areRows || line.kind === "row");
    let end = start;
    while (goesOn(this.#lines[end])) end += 1;
    return { entry, start, end, isOmitted: true };
  }

  #findNamed(entry: ColumnLine, { first, last }: OmittedLabels): Found[] {
    const lines = this.#lines;
    const start = this.#search(entry, (line) => isNamed(line, first));
    const final =
      last && start >= 0 ? this.#search(entry, (line, i) => i > start && isNamed(line, last)) : start;
    const { unit, end } = lines[final] ?? {};
    if (!unit || !end) throw new Declined("noProvision", entry);
    const isPeer = (line: LawLine) =>
      line.label && line.unit.parent === unit.parent && line.unit.kind === unit.kind;
    const starts = lines
      .slice(start, final + 1)
      .flatMap((line, i) => (i === 0 || isPeer(line) ? start + i : []));
    this.#next = final + 1;
    return starts.map((one, i) => ({ entry, start: one, end: starts[i + 1] ?? end, isOmitted: true }));
  }
}

/** Finds the old column in the law, from top to bottom. Declines at the first line that the law does not have. */
export function findColumn(entries: readonly ColumnLine[], lines: readonly LawLine[]): Found[] {
  const finder = new Finder(lines);
  const found = entries.flatMap((entry, i) => finder.find(entry, entries[i + 1]));
  // An omission reaches to the end of its provision or table, unless the column goes on before that.
  return found.map((one, i) => ({ ...one, end: Math.min(one.end, found[i + 1]?.start ?? Infinity) }));
}
