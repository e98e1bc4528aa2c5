import { applyEdits, type Edit } from "../../text/edit.ts";
import { byPosition, type Range, rangeAt, shift } from "../../text/range.ts";
import type { Lock, PlacedPiece } from "./content.ts";
import { containersForInsertion } from "./surroundings.ts";
import { containersOf, sharedDepth } from "./wrappers.ts";

/** A stretch of the revised document. Its range is in the editor's text, and is empty if it is deleted. */
export interface Segment extends Range {
  readonly fate: "kept" | "deleted" | "inserted";
  /** An inserted line end is a segment of its own. */
  readonly text: string;
  /** The piece that it is part of or, if inserted, the piece before which it stands. */
  readonly piece: PlacedPiece;
  /** Set if inserted text is to be a field. A drawn one has no result in the file. */
  readonly field?: { readonly instruction: string; readonly isDrawn: boolean };
  /** True for an inserted line end that starts no paragraph. */
  readonly isLineBreak?: boolean;
}

export const isMark = ({ fate, text, piece, isLineBreak }: Segment) =>
  fate === "inserted" ? text === "\n" && !isLineBreak : piece.kind === "mark";

export const isLabel = ({ fate, piece }: Segment) => fate !== "inserted" && piece.kind === "label";

export const isBody = (segment: Segment) => !isLabel(segment) && !isMark(segment);

export function extentsOfLocks(pieces: readonly PlacedPiece[]): Map<Lock, Range> {
  const extents = new Map<Lock, Range>();
  for (const { lock, from, to } of pieces)
    if (lock) extents.set(lock, { from: extents.get(lock)?.from ?? from, to });
  return extents;
}

/** Widens ordered edits of `text`, without changing their result, so that each of `ranges` is typed anew as a whole. */
export function retype(text: string, edits: readonly Edit[], ranges: readonly Range[]): Edit[] {
  const groups: { from: number; to: number; edits: Edit[] }[] = [];
  for (const one of [...edits, ...ranges].sort(byPosition)) {
    const last = groups.at(-1);
    const group = last && one.from < last.to ? last : { from: one.from, to: one.to, edits: [] };
    if (group !== last) groups.push(group);
    group.to = Math.max(group.to, one.to);
    if ("insert" in one) group.edits.push(shift(one as Edit, -group.from));
  }
  return groups.map(({ from, to, edits }) => ({ from, to, insert: applyEdits(text.slice(from, to), edits) }));
}

/** The fields and ruby that lie in a larger deletion. To overtype just a field is to edit its result. */
export function removedLocks(pieces: readonly PlacedPiece[], edits: readonly Edit[]): Lock[] {
  return [...extentsOfLocks(pieces)].flatMap(([lock, { from, to }]) => {
    const edit = lock.isRemovable && from < to ? rangeAt(edits, from) : undefined;
    return edit && to <= edit.to && to - from < edit.to - edit.from ? lock : [];
  });
}

/** Lays ordered edits over the pieces. What shows nothing (a picture, a note's mark) is never deleted alone. */
export function layEditsOver(
  pieces: readonly PlacedPiece[],
  edits: readonly Edit[],
  removed: ReadonlySet<Lock>,
): Segment[] {
  const extents = extentsOfLocks(pieces);
  const segments: Segment[] = [];
  let original: Segment | undefined;
  function add(fate: Segment["fate"], text: string, piece: PlacedPiece): void {
    const from = segments.at(-1)?.to ?? 0;
    const segment = { fate, text, piece, from, to: fate === "deleted" ? from : from + text.length };
    // A content control within a paragraph cannot be split.
    const isLineBreak =
      text === "\n" &&
      fate === "inserted" &&
      containersForInsertion(segment, original).some(({ name }) => name === "sdt");
    segments.push(isLineBreak ? { ...segment, isLineBreak } : segment);
    if (fate !== "inserted") original = segment;
  }

  /** New text goes after the invisible ends of what precedes it, and before the starts of what follows. */
  function goesAfter(edit: Edit, piece: PlacedPiece): boolean {
    if (piece.text !== "") return false;
    const previous = segments.at(-1)?.piece;
    if (piece.lock && piece.lock === previous?.lock) {
      const replacesResult =
        (piece.lock.reference ?? piece.lock.counts) && edit.from < edit.to && !removed.has(piece.lock);
      return !replacesResult;
    }
    // A new paragraph takes nothing from the one that it is put before.
    if (edit.insert.endsWith("\n") && (!previous || (previous.kind === "mark" && previous.text)))
      return false;
    const isStart =
      piece.element.name.endsWith("Start") ||
      (piece.lock && extents.get(piece.lock)?.from === edit.to) ||
      containersOf(piece.wrappers).length > sharedDepth(piece.wrappers, previous?.wrappers ?? []);
    return edit.from === edit.to && !isStart;
  }

  let next = 0;
  for (const piece of pieces) {
    let from = piece.from;
    do {
      let edit = edits[next];
      for (; edit && edit.to <= from && !goesAfter(edit, piece); edit = edits[next]) {
        for (const text of edit.insert.match(/\n|[^\n]+/g) ?? []) add("inserted", text, piece);
        next += 1;
      }
      if (piece.text === "") {
        const isRemoved = piece.lock && removed.has(piece.lock) && piece.wrappers.at(-1)?.name === "r";
        add(isRemoved ? "deleted" : "kept", "", piece);
        break;
      }
      const isDeleted = edit !== undefined && edit.from <= from;
      const to = Math.min(piece.to, (isDeleted ? edit?.to : edit?.from) ?? Infinity);
      add(isDeleted ? "deleted" : "kept", piece.text.slice(from - piece.from, to - piece.from), piece);
      from = to;
    } while (from < piece.to);
  }
  return segments;
}
