import type { Line } from "../line.ts";
import { follows, isFirst } from "../ordinal.ts";
import { type Label, labelsOf } from "../scan/label.ts";

/** A numbered paragraph of a table's notes, or an item of one. */
export interface Note {
  /** Its offsets count in the folded text of `line`, where it may stand after 備考. */
  readonly label: Label;
  readonly line: Line;
  /** Its lines before its first item: the 各号列記以外の部分. */
  readonly own: Line[];
  /** Its own lines and those of its items. */
  readonly lines: Line[];
  readonly items: Note[];
}

/** The 備考 of a table. */
export interface Notes {
  /** From the word 備考 on. */
  readonly lines: readonly Line[];
  /** Empty if they are one text with no numbers. */
  readonly items: readonly Note[];
}

const OPENING = /^[ |]*(?:[([【〔] *(?:備 *考|注) *[)\]】〕]|備 *考(?![のにをはが欄])|注(?=[ :\d(]|$)):? */;

/** True of a folded line that begins a table's notes: 備考, （備考）, 注1. */
export const opensNotes = (folded: string) => OPENING.test(folded);

/** The word 備考 that a folded line opens with, and the spaces around it. */
export const notesOpening = (folded: string) => OPENING.exec(folded)?.[0];

/** The readings of the label after the word 備考. Undefined if the line does not begin the notes. */
export function labelsAfterNotes(folded: string): Label[] | undefined {
  const opening = notesOpening(folded);
  return opening === undefined ? undefined : labelsOf(folded, opening.length);
}

/** The notes that some lines make up. A label of a new style opens the items of the note above it. */
export function readNotes(lines: readonly Line[]): Notes {
  const items: Note[] = [];
  const open: Note[] = [];
  for (const line of lines) {
    const { folded, indent } = line.scan;
    const labels = labelsAfterNotes(folded) ?? labelsOf(folded, indent);
    const isNextOf = (note: Note) => (label: Label) =>
      label.style === note.label.style && follows(note.label.last, label.number);
    const elder = open.findLast((note) => labels.some(isNextOf(note)));
    const spaced = labels.filter(({ isTight }) => !isTight);
    const label = elder
      ? labels.find(isNextOf(elder))
      : (spaced.find(({ number }) => isFirst(number)) ?? spaced[0]);
    if (label) {
      const isNested = !elder && isFirst(label.number);
      const sibling = elder ?? open.findLast((note) => !isNested && note.label.style === label.style);
      if (sibling) open.length = open.indexOf(sibling);
      // Lists that begin again and again are not nested without end.
      else if (open.at(-1)?.label.style === label.style) open.pop();
      const note = { label, line, own: [], lines: [], items: [] };
      (open.at(-1)?.items ?? items).push(note);
      open.push(note);
    }
    open.at(-1)?.own.push(line);
    for (const note of open) note.lines.push(line);
  }
  return { lines, items };
}
