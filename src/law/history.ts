import QuickLRU from "quick-lru";
import { applyEdits, type Edit } from "../text/edit.ts";
import type { Layout } from "../text/layout.ts";
import { countWhile, indexAt, type Range, shift } from "../text/range.ts";
import { Line } from "./line.ts";
import type { Binding } from "./references/binding.ts";
import { Scan } from "./scan/scan.ts";

/** One change to the text, as an editor makes it. */
export interface Change {
  /** Disjoint and in order, in offsets of the text before the change. */
  readonly edits: readonly Edit[];
  /** True of Undo and Redo, which bring back what the citations meant as well as their words. */
  readonly isReplay?: boolean;
  /** Marks of lines after the change, from an editor, which knows in which cell or aside the user typed. No others are cells. */
  readonly layout?: Layout;
}

export interface Applied {
  /** All the lines after the change, with their indexes and offsets set. */
  readonly lines: readonly Line[];
  /** The lines that it edited, took out or moved. */
  readonly touched: readonly Line[];
}

/** The lines from `first` to `last`, and the edits that fall in them. */
interface Region {
  readonly first: number;
  last: number;
  readonly edits: Edit[];
}

/** A stretch of the old text that an edit left alone, and how far it moved. */
interface Kept extends Range {
  readonly distance: number;
}

/** How many states of edited lines are kept for Undo. */
const REMEMBERED_STATES = 20_000;

function regionsOf(lines: readonly Line[], edits: readonly Edit[]): Region[] {
  const regions: Region[] = [];
  for (const edit of edits) {
    const [first, last] = [indexAt(lines, edit.from), indexAt(lines, edit.to)];
    const open = regions.at(-1);
    if (open && open.last >= first) {
      open.last = last;
      open.edits.push(edit);
    } else regions.push({ first, last, edits: [edit] });
  }
  return regions;
}

function keptOf(edits: readonly Edit[], { from, to }: Range): Kept[] {
  let [start, distance] = [from, 0];
  const kept = edits.map((edit) => {
    const stretch = { from: start, to: edit.from, distance };
    start = edit.to;
    distance += edit.insert.length - (edit.to - edit.from);
    return stretch;
  });
  return [...kept, { from: start, to, distance }];
}

/**
 * Where a line's words begin as typed. The label is left out, since renumbering changes it and the provision
 * stays.
 */
function wordsFrom(scan: Scan): number {
  const [label] = scan.labels;
  return label && !label.isTight
    ? scan.rangeOf({ start: 0, end: label.caption?.start ?? label.wordsStart }).to
    : 0;
}

const wordsOf = (scan: Scan) => scan.text.slice(wordsFrom(scan)).trim();

/** Applies changes to a law's lines, so that each line's identity and bindings go wherever its words go. */
export class History {
  /** The lines that were taken out and those that were put in, by their words, so that a moved line is recognised. */
  readonly #removed = new Map<string, Line[]>();
  readonly #added = new Map<string, Line>();
  readonly #pastBindings = new QuickLRU<string, readonly Binding[]>({ maxSize: REMEMBERED_STATES });
  readonly #names = new WeakMap<Line, number>();
  #lastName = 0;

  apply(lines: readonly Line[], { edits, isReplay = false, layout }: Change): Applied {
    const touched: Line[] = [];
    const pieces: (readonly Line[])[] = [];
    const [born, dead]: [Line[], Line[]] = [[], []];
    let copied = 0;
    for (const region of regionsOf(lines, edits)) {
      const old = lines.slice(region.first, region.last + 1);
      for (const line of old) touched.push(line);
      const replaced = this.#replace(old, region.edits, isReplay);
      const [before, after] = [new Set(old), new Set(replaced)];
      for (const line of replaced) if (!before.has(line)) born.push(line);
      for (const line of old.filter((one) => !after.has(one))) {
        line.removal = { after: lines[line.index - 1] };
        dead.push(line);
      }
      pieces.push(lines.slice(copied, region.first), replaced);
      copied = region.last + 1;
    }
    const moved = this.#findMoves(born, dead);
    const after = numbered([...pieces, lines.slice(copied)].flat());
    joinTables(new Set(born), after);
    joinAsides(born, after);
    if (layout) {
      const unmarked = dropCells(after, layout);
      markLines(after, layout);
      for (const line of unmarked) touched.push(line);
    }
    return { lines: after, touched: touched.concat(moved) };
  }

  /** The lines that some neighbouring lines become. */
  #replace(old: readonly Line[], edits: readonly Edit[], isReplay: boolean): Line[] {
    const whole = { from: old[0]?.from ?? 0, to: old.at(-1)?.to ?? 0 };
    const text = applyEdits(
      old.map((line) => line.text).join("\n"),
      edits.map((edit) => shift(edit, -whole.from)),
    );
    const fresh = numbered(
      text.split("\n").map((line) => new Line(new Scan(line))),
      whole.from,
    );
    const kept = keptOf(edits, whole);
    const bindings = carriedBindings(old, fresh, kept);
    const heirs = pair(old, fresh, kept);
    for (const line of old)
      if (line.bindings.length > 0) this.#pastBindings.set(this.#stateOf(line), line.bindings);
    const only = old.length === 1 ? old[0] : undefined;
    return fresh.map((next) => {
      const line = heirs.get(next) ?? next;
      line.rewrite(next.scan);
      // A blank line has no identity, but an empty cell that is typed in is still that cell. Words that are cut
      // out of it leave the cell behind.
      if (only && fresh.length === 1 && only !== line) [line.layout, only.layout] = [only.layout, undefined];
      line.bindings = (isReplay && this.#pastBindings.get(this.#stateOf(line))) || bindings.get(next) || [];
      return line;
    });
  }

  /** Pairs removed lines with new ones of the same words, which is how cut and paste and Undo appear. */
  #findMoves(born: readonly Line[], dead: readonly Line[]): Line[] {
    const moved: Line[] = [];
    for (const line of dead.toReversed()) {
      const words = wordsOf(line.scan);
      const copy = this.#added.get(words);
      const isCopied =
        copy && !copy.removal && wordsOf(copy.scan) === words && (copy.since ?? Infinity) > (line.since ?? 0);
      if (isCopied) moved.push(...move(line, copy));
      else if (words) this.#removed.set(words, [...(this.#removed.get(words)?.slice(-50) ?? []), line]);
    }
    for (const line of born) {
      const words = wordsOf(line.scan);
      const original = this.#removed.get(words)?.pop();
      if (original) moved.push(...move(original, line));
      else if (words) this.#added.set(words, line);
    }
    return moved;
  }

  #stateOf(line: Line): string {
    const name = this.#names.get(line) ?? ++this.#lastName;
    this.#names.set(line, name);
    return `${name} ${line.text}`;
  }
}

/** Sets the index and the offset of each line. */
export function numbered(lines: Line[], start = 0): Line[] {
  let from = start;
  lines.forEach((line, index) => {
    line.index = index;
    line.from = from;
    from = line.to + 1;
  });
  return lines;
}

export function markLines(lines: readonly Line[], layout: Layout): void {
  for (const { line: index, ...marks } of layout) {
    const line = lines[index];
    if (line) line.layout = marks;
  }
}

/** Takes the cell from each line that `layout` does not list, and gives those lines. */
function dropCells(lines: readonly Line[], layout: Layout): Line[] {
  const listed = new Set(layout.map(({ line }) => line));
  const unlisted = lines.filter((line) => line.layout?.cell && !listed.has(line.index));
  for (const line of unlisted) line.layout = undefined;
  return unlisted;
}

/** Makes the new lines between two cells of a table part of that table. */
function joinTables(born: ReadonlySet<Line>, lines: readonly Line[]): void {
  let above: Line | undefined;
  for (const line of born.size > 0 ? lines : []) {
    if (born.has(line)) continue;
    const cell = above?.layout?.cell;
    if (above && cell && cell.table === line.layout?.cell?.table) {
      for (const between of lines.slice(above.index + 1, line.index)) between.layout ??= { cell };
    }
    above = line;
  }
}

/** What is typed below a line of a footnote, endnote or text box is in that too. `born` is in order. */
function joinAsides(born: readonly Line[], lines: readonly Line[]): void {
  for (const line of born) {
    const aside = lines[line.index - 1]?.layout?.aside;
    if (aside) line.layout = { aside, ...line.layout };
  }
}

/** Passes on all that is known of a line to its copy, and gives back both. */
function move(original: Line, copy: Line): Line[] {
  if (original.removal) original.removal.movedTo = copy;
  const distance = copy.text.trimEnd().length - original.text.trimEnd().length;
  copy.bindings = original.bindings.map((binding) => shift(binding, distance));
  copy.since = original.since;
  copy.wasInWholeList = original.wasInWholeList;
  copy.layout ??= original.layout;
  return [original, copy];
}

/** The bindings of the steps that no edit touched, by the line that they end up in. */
function carriedBindings(
  old: readonly Line[],
  fresh: readonly Line[],
  kept: readonly Kept[],
): Map<Line, Binding[]> {
  const carried = new Map<Line, Binding[]>(fresh.map((line) => [line, []]));
  for (const line of old) {
    for (const binding of line.bindings) {
      const { from, to } = shift(binding, line.from);
      const stretch = kept[indexAt(kept, from)];
      if (!stretch || to > stretch.to) continue;
      const home = fresh[indexAt(fresh, from + stretch.distance)];
      if (home) carried.get(home)?.push(shift(binding, line.from + stretch.distance - home.from));
    }
  }
  return carried;
}

/** For each new line, the old one whose words it keeps most of. A label counts only where no words are kept. */
function pair(old: readonly Line[], fresh: readonly Line[], kept: readonly Kept[]): Map<Line, Line> {
  const claims: { line: Line; heir: Line; weight: number }[] = [];
  for (const line of old.filter(({ scan }) => scan.form !== "blank")) {
    const words = line.from + wordsFrom(line.scan);
    const weights = new Map<Line, number>();
    const stretches = kept.slice(
      countWhile(kept, ({ to }) => to <= line.from),
      countWhile(kept, ({ from }) => from < line.to),
    );
    for (const stretch of stretches) {
      const [from, to] = [Math.max(stretch.from, line.from), Math.min(stretch.to, line.to)];
      const heir = from < to ? fresh[indexAt(fresh, from + stretch.distance)] : undefined;
      if (heir) weights.set(heir, (weights.get(heir) ?? 0.5) + Math.max(0, to - Math.max(from, words)));
    }
    for (const [heir, weight] of weights) claims.push({ line, heir, weight });
    // A line that is typed over from end to end is still the same provision.
    if (old.length === 1 && fresh.length === 1 && fresh[0]) claims.push({ line, heir: fresh[0], weight: 0 });
  }
  const heirs = new Map<Line, Line>();
  const taken = new Set<Line>();
  for (const { line, heir } of claims.sort((a, b) => b.weight - a.weight)) {
    if (heirs.has(heir) || taken.has(line) || heir.scan.form === "blank") continue;
    heirs.set(heir, line);
    taken.add(line);
  }
  return heirs;
}
