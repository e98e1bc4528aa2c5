import type { Edit } from "../../text/edit.ts";
import { type Range, rangeAt } from "../../text/range.ts";
import type { Content, Lock, PlacedPiece } from "./content.ts";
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
}

export const isMark = ({ fate, text, piece }: Segment) =>
  fate === "inserted" ? text === "\n" : piece.kind === "mark";

export const isLabel = ({ fate, piece }: Segment) => fate !== "inserted" && piece.kind === "label";

export const isBody = (segment: Segment) => !isLabel(segment) && !isMark(segment);

export function extentsOfLocks(pieces: readonly PlacedPiece[]): Map<Lock, Range> {
  const extents = new Map<Lock, Range>();
  for (const { lock, from, to } of pieces)
    if (lock) extents.set(lock, { from: extents.get(lock)?.from ?? from, to });
  return extents;
}

/** No field shows 前条, 次項 or 同号, so who writes one over a cross-reference means to be rid of the field. */
const supplants = ({ insert }: Edit, { reference }: Lock) =>
  reference !== undefined && /^[前次同]/.test(insert);

/** Extends each edit that supplants a cross-reference over the rest of it, such as the 条 of 第５条 and 前条. */
export function widenOverReferences(edits: readonly Edit[], { text, pieces }: Content): Edit[] {
  const extents = extentsOfLocks(pieces);
  return edits.map((edit, i) => {
    const lock = rangeAt(pieces, edit.from)?.lock;
    const extent = lock?.isRemovable && supplants(edit, lock) ? extents.get(lock) : undefined;
    if (extent?.from !== edit.from || edit.from === edit.to || edit.to >= extent.to) return edit;
    if ((edits[i + 1]?.from ?? Infinity) < extent.to) return edit;
    return { from: edit.from, to: extent.to, insert: edit.insert + text.slice(edit.to, extent.to) };
  });
}

/** The fields and ruby that lie in a larger deletion or are supplanted. Else to overtype a field is to edit its result. */
export function removedLocks(pieces: readonly PlacedPiece[], edits: readonly Edit[]): Set<Lock> {
  const removed = new Set<Lock>();
  for (const [lock, { from, to }] of extentsOfLocks(pieces)) {
    const edit = rangeAt(edits, from);
    if (!lock.isRemovable || !edit || from === to) continue;
    if (to <= edit.to && (to - from < edit.to - edit.from || supplants(edit, lock))) removed.add(lock);
  }
  return removed;
}

/** Lays ordered edits over the pieces. What shows nothing (a picture, a note's mark) is never deleted alone. */
export function layEditsOver(
  pieces: readonly PlacedPiece[],
  edits: readonly Edit[],
  removed: ReadonlySet<Lock>,
): Segment[] {
  const extents = extentsOfLocks(pieces);
  const segments: Segment[] = [];
  function add(fate: Segment["fate"], text: string, piece: PlacedPiece): void {
    const from = segments.at(-1)?.to ?? 0;
    segments.push({ fate, text, piece, from, to: fate === "deleted" ? from : from + text.length });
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
