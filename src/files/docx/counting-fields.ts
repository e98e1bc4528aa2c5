// Some authors number provisions with SEQ or AUTONUM fields. Word counts those again whenever it updates its fields,
// so one stays a field only with the number that Word would give it, and a new provision needs a field of its own.
import { applyEdits, type Edit } from "../../text/edit.ts";
import { KANJI_NUMERALS, NUMBER, numeralLike, parseNumber } from "../../text/numerals.ts";
import { byStart, indexAt, type Range, shift } from "../../text/range.ts";
import type { DocxContent, Lock, WordParagraph } from "./content.ts";
import type { RevisedParagraph } from "./relabel.ts";
import { extentsOfLocks, type Segment } from "./segments.ts";
import { type Surrounded, withLocks } from "./surroundings.ts";

const IS_NUMBER = new RegExp(`^${NUMBER}$`);

/** What stands before the number of a label, the number, and the sign after it. A branch number is no new count. */
const LABEL = new RegExp(`^(\\s*[^\\s\\d０-９${KANJI_NUMERALS}]{0,3}\\s?)(${NUMBER})(.)(?!の${NUMBER})`);

/** A counting field of the original. Its range is that of its number. */
interface CountingField extends Range {
  readonly lock: Lock;
  readonly instruction: string;
  /** Fields with the same sequence count on from each other. */
  readonly sequence: string;
  readonly shown: string;
  /** True if its number does not follow from the field before it. */
  readonly restarts: boolean;
}

/** A number of the revised text that is such a field, or that would be one if it is in a new label. */
interface Count extends Range {
  readonly field: CountingField;
  readonly isNew: boolean;
}

/** Word keeps no result for `AUTONUM`, and draws its number afresh. */
const isDrawn = ({ instruction }: CountingField) => /^\s*AUTONUM/i.test(instruction);

/** The counting fields of a document, and what a revision does to them. */
export class CountingFields {
  readonly #fields = new Map<Lock | undefined, CountingField>();
  /** The field in each paragraph's label, and the signs around it. */
  readonly #labels = new Map<WordParagraph, { field: CountingField; signs: string }>();

  constructor({ text, pieces }: DocxContent) {
    const lastValues = new Map<string, number>();
    for (const [lock, { from, to }] of extentsOfLocks(pieces)) {
      const { counts: instruction } = lock;
      const shown = text.slice(from, to);
      const paragraph = pieces[indexAt(pieces, from)]?.paragraph;
      if (!instruction || !paragraph || !IS_NUMBER.test(shown)) continue;
      const name = /^\s*SEQ\s+(\S+)/i.exec(instruction)?.[1];
      const sequence = name?.toUpperCase() ?? `AUTONUM ${paragraph.heading}`;
      const restarts =
        /\\[rc]/i.test(instruction) || parseNumber(shown) !== (lastValues.get(sequence) ?? 0) + 1;
      lastValues.set(sequence, parseNumber(shown));
      const field = { from, to, lock, instruction, sequence, shown, restarts };
      this.#fields.set(lock, field);
      const label = labelAt(text, text.lastIndexOf("\n", from) + 1);
      if (label?.from === from) this.#labels.set(paragraph, { field, signs: label.signs });
    }
  }

  has(lock: Lock): boolean {
    return this.#fields.has(lock);
  }

  /** Makes the edits of each field's number one edit of the whole number, so that 九 to 十九 stays inside the field. */
  widen(edits: readonly Edit[]): Edit[] {
    const replaced = new Set<Edit>();
    const whole = [...this.#fields.values()].flatMap(({ from, to, shown }) => {
      const own = edits.slice(indexAt(edits, from - 1) + 1, indexAt(edits, to) + 1);
      const insert = applyEdits(
        shown,
        own.map((edit) => shift(edit, -from)),
      );
      if (own.length === 0 || own.some((edit) => edit.to > to) || !IS_NUMBER.test(insert)) return [];
      if ((edits[indexAt(edits, from - 1)]?.to ?? 0) > from) return [];
      for (const edit of own) replaced.add(edit);
      return { from, to, insert };
    });
    return [...edits.filter((edit) => !replaced.has(edit)), ...whole].sort(byStart);
  }

  /**
   * Gives new labels their fields, and finds the `wrong` ones, which Word would count otherwise than `text` does.
   * `respellings` are the edits of `text` that write drawn numbers as Word will.
   */
  recount(revised: readonly RevisedParagraph[], text: string, removed: ReadonlySet<Lock>) {
    const counts =
      this.#fields.size > 0 ? revised.flatMap((paragraph) => this.#countsIn(paragraph, text, removed)) : [];
    const numberAt = ({ from, to }: Range) => parseNumber(text.slice(from, to));
    const sequences = new Map<string, Count[]>();
    for (const count of counts)
      if (!sequences.get(count.field.sequence)?.push(count)) sequences.set(count.field.sequence, [count]);
    const right = [...sequences.values()].flatMap((sequence) => rightCounts(sequence, numberAt));
    const updated = new Map(
      right.flatMap((count) => (count.isNew ? [] : [[count.field.lock, count] as const])),
    );
    const added = right.filter(({ isNew }) => isNew).sort(byStart);
    const respellings = right.flatMap(({ from, to, field }) => {
      const insert = numeralLike(field.shown, numberAt({ from, to }));
      return isDrawn(field) && insert !== text.slice(from, to) ? { from, to, insert } : [];
    });
    const paragraphs = revised.map((paragraph) =>
      right.length === 0
        ? paragraph
        : { ...paragraph, segments: withFields(withoutDrawnEdits(paragraph.segments, updated), added) },
    );
    const wrong = [...this.#fields.values()].flatMap(({ lock }) => (updated.has(lock) ? [] : lock));
    return { paragraphs, respellings, wrong };
  }

  #countsIn(
    { segments, model, newBodyFrom }: RevisedParagraph,
    text: string,
    removed: ReadonlySet<Lock>,
  ): Count[] {
    const ranges = new Map<CountingField, Range>();
    for (const one of withLocks(segments)) {
      const { segment } = one;
      const field = this.#fields.get(lockOf(one));
      if (field && !removed.has(field.lock))
        ranges.set(field, { from: ranges.get(field)?.from ?? segment.from, to: segment.to });
    }
    const kept = [...ranges].flatMap(([field, { from, to }]) =>
      IS_NUMBER.test(text.slice(from, to)) ? { from, to, field, isNew: false } : [],
    );
    const like = newBodyFrom !== undefined && kept.length === 0 ? this.#labels.get(model) : undefined;
    const label = like && labelAt(text, segments[0]?.from ?? 0);
    return like && label?.signs === like.signs ? [{ ...label, field: like.field, isNew: true }] : kept;
  }
}

/** The number in the label of the line that starts at `start`, and the signs around it in one width. */
function labelAt(text: string, start: number): (Range & { signs: string }) | undefined {
  const [, before = "", number, after] = LABEL.exec(text.slice(start, start + 40)) ?? [];
  const from = start + before.length;
  const signs = `${before.trim()}#${after?.trim()}`.normalize("NFKC");
  return number && !before.includes("\n") ? { from, to: from + number.length, signs } : undefined;
}

/** The lock of the field whose number a segment is part of, or is written in place of. */
function lockOf({ segment, lock, before }: Surrounded): Lock | undefined {
  const replaces = segment.fate === "inserted" && before?.fate === "deleted" && IS_NUMBER.test(segment.text);
  return (replaces && before.to === segment.from && before.piece.lock) || lock;
}

/** The counts of one sequence that are as Word will have them. New ones that would move a later number are left out. */
function rightCounts(sequence: readonly Count[], numberAt: (count: Count) => number): Count[] {
  const right: Count[] = [];
  let waiting: Count[] = [];
  let last = 0;
  for (const count of sequence) {
    const follows = numberAt(count) === last + waiting.length + 1;
    if (count.isNew) {
      if (follows) waiting.push(count);
      continue;
    }
    const { restarts, shown } = count.field;
    const isRight = restarts
      ? numberAt(count) === parseNumber(shown)
      : follows || numberAt(count) === last + 1;
    if (!isRight) continue;
    right.push(...(follows || restarts ? waiting : []), count);
    [waiting, last] = [[], numberAt(count)];
  }
  return [...right, ...waiting];
}

/** A drawn number changes by itself, so its field stays as it is and the new number is not written. */
function withoutDrawnEdits(
  segments: readonly Segment[],
  updated: ReadonlyMap<Lock | undefined, Count>,
): Segment[] {
  return withLocks(segments).flatMap((one) => {
    const { segment } = one;
    const count = updated.get(lockOf(one));
    if (!count || !isDrawn(count.field)) return segment;
    return segment.fate === "inserted" ? [] : { ...segment, fate: "kept" as const };
  });
}

/** Cuts the number of each new label out of the inserted text, as a field. */
function withFields(segments: readonly Segment[], added: readonly Count[]): Segment[] {
  return segments.flatMap((segment) => {
    const count = segment.fate === "inserted" ? added[indexAt(added, segment.to - 1)] : undefined;
    if (!count || count.from < segment.from || count.to > segment.to) return segment;
    const part = (from: number, to: number) => ({
      ...segment,
      from,
      to,
      text: segment.text.slice(from - segment.from, to - segment.from),
    });
    const field = {
      instruction: count.field.instruction.replace(/\\r\s*\d+|\\c/gi, ""),
      isDrawn: isDrawn(count.field),
    };
    const parts = [
      part(segment.from, count.from),
      { ...part(count.from, count.to), field },
      part(count.to, segment.to),
    ];
    return parts.filter(({ text }) => text !== "");
  });
}
