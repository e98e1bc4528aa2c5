import type { SideEffect } from "../file.ts";
import type { RevisedParagraph } from "./relabel.ts";
import { isBody } from "./segments.ts";

/** The footnotes, pictures and the like whose own paragraph is deleted, so that they stand in another. */
export function findLeftovers(paragraphs: readonly RevisedParagraph[]): SideEffect[] {
  return paragraphs.flatMap(({ segments }) => {
    const objects = segments.filter(({ fate, piece }) => fate === "kept" && piece.omission);
    if (objects.length === 0) return [];
    const kept = segments.filter((segment) => segment.fate === "kept" && segment.text !== "");
    const body = kept.filter(isBody);
    const survivors = new Set((body.length > 0 ? body : kept).map(({ piece }) => piece.paragraph));
    const isJoined = segments.some(({ fate, piece }) => fate === "deleted" && piece.kind === "mark");
    return objects.flatMap(({ from, piece: { omission, paragraph } }) =>
      omission && isJoined && !survivors.has(paragraph) ? [{ kind: omission, at: from }] : [],
    );
  });
}
