// Turns the editor's text into revised paragraphs. Word computes some text itself: automatic numbers and fields. Each
// stays automatic if Word would show what the editor does, and otherwise becomes plain text, so none refuses an edit.

import type { Edit } from "../../text/edit.ts";
import { byStart } from "../../text/range.ts";
import type { SideEffect } from "../file.ts";
import { arrangeEdits } from "./arrange.ts";
import type { DocxContent, Lock } from "./content.ts";
import { CountingFields } from "./counting-fields.ts";
import { wrongReferences } from "./cross-references.ts";
import { type Edge, editsBetweenEdges } from "./edges.ts";
import { findLeftovers } from "./leftovers.ts";
import { type RevisedParagraph, relabelParagraphs } from "./relabel.ts";
import { extentsOfLocks, layEditsOver, removedLocks, retype } from "./segments.ts";
import { withLocks } from "./surroundings.ts";

export interface Revision {
  readonly paragraphs: readonly RevisedParagraph[];
  /** The edits of the editor's text that write automatic numbers as Word will. */
  readonly respellings: readonly Edit[];
  /** The fields and ruby that are deleted, or that give way to plain text. */
  readonly removed: ReadonlySet<Lock>;
  readonly sideEffects: readonly SideEffect[];
}

export function revise(content: DocxContent, text: string, edges: readonly Edge[]): Revision {
  const { pieces } = content;
  const original = content.text.slice(0, -1);
  const fields = new CountingFields(content);
  const arranged = fields.widen(
    arrangeEdits(editsBetweenEdges(original, text, edges), content, `${text}\n`, edges),
  );

  /** Which locks cannot stay shows only in the result, so it is made again with those `retyped`. */
  function attempt(retyped: ReadonlySet<Lock>): Revision {
    const ranges = [...extentsOfLocks(pieces)].flatMap(([lock, range]) => (retyped.has(lock) ? range : []));
    const edits = retype(original, arranged, ranges);
    const removed = new Set([...retyped, ...removedLocks(pieces, edits)]);
    const segments = layEditsOver(pieces, edits, removed);
    const listed = relabelParagraphs(segments, text);
    const { paragraphs, ...counted } = fields.recount(listed.paragraphs, text, removed);
    const edited = new Set(
      withLocks(segments).flatMap(({ segment, lock }) => (lock && segment.fate !== "kept" ? lock : [])),
    );
    const wrong = [
      ...counted.wrong,
      ...wrongReferences(paragraphs, text, edited),
      ...[...edited].filter((lock) => !lock.reference && !fields.has(lock)),
    ].filter((lock) => lock.isRemovable && !removed.has(lock));
    if (wrong.length > 0) return attempt(new Set([...retyped, ...wrong]));
    const places = new Map(segments.map(({ piece, from }) => [piece.lock, from]));
    const plain = [...listed.unnumbered, ...Array.from(retyped, (lock) => places.get(lock) ?? 0)];
    const sideEffects = [
      ...findLeftovers(paragraphs),
      ...plain.map((at): SideEffect => ({ kind: "madePlain", at })),
    ];
    return {
      paragraphs,
      respellings: [...listed.respellings, ...counted.respellings].sort(byStart),
      removed,
      sideEffects: sideEffects.sort((a, b) => a.at - b.at),
    };
  }
  return attempt(new Set());
}
