import { childAt, type XmlElement } from "../xml.ts";
import type { Lock, WordParagraph, Wrapper } from "./content.ts";
import type { Segment } from "./segments.ts";
import { containersOf, sharedDepth } from "./wrappers.ts";

/**
 * The hyperlinks and controls that inserted text goes into: those of the text that it replaces, or else
 * those that are on both sides of it. `before` is the last segment before it that is not inserted.
 */
export function containersForInsertion(inserted: Segment, before: Segment | undefined): readonly Wrapper[] {
  const wrappers = before?.piece.wrappers ?? [];
  const isReplacement = before?.fate === "deleted" && inserted.text !== "\n" && before.to === inserted.from;
  return containersOf(
    isReplacement ? wrappers : wrappers.slice(0, sharedDepth(wrappers, inserted.piece.wrappers)),
  );
}

/** The lock of the field, ruby or control that inserted text lands in. */
function lockAround(inserted: Segment, before: Segment | undefined): Lock | undefined {
  const { lock, paragraph } = inserted.piece;
  // A control around the paragraph also covers its very start.
  if (lock && (lock === before?.piece.lock || lock === paragraph.lock)) return lock;
  return containersForInsertion(inserted, before).some(({ name }) => name === "fldSimple")
    ? before?.piece.lock
    : undefined;
}

export interface Surrounded {
  readonly segment: Segment;
  /** The lock on its text or, if it is inserted, on the place where it lands. */
  readonly lock: Lock | undefined;
  /** The last segment before it that is not inserted. */
  readonly before: Segment | undefined;
}

export function withLocks(segments: readonly Segment[]): Surrounded[] {
  let before: Segment | undefined;
  return segments.map((segment) => {
    const isInserted = segment.fate === "inserted";
    const one = { segment, before, lock: isInserted ? lockAround(segment, before) : segment.piece.lock };
    if (!isInserted) before = segment;
    return one;
  });
}

/** The format of a run that is in no link or control, or else that of the paragraph's mark. */
export function plainRunFormat(
  wrappers: readonly Wrapper[] | undefined,
  paragraph: WordParagraph,
): XmlElement | undefined {
  const run = wrappers?.at(-1);
  return run?.name === "r" && containersOf(wrappers ?? []).length === 0
    ? run.format
    : childAt(paragraph.properties, "rPr");
}

/**
 * The format of new text: that of the first run in the same host among `example`, what follows it and the
 * start of its paragraph, or else that of the paragraph's mark.
 */
export function formatFor(
  { piece }: Segment,
  host: readonly Wrapper[],
  example: Segment | undefined,
  paragraph: WordParagraph,
): XmlElement | undefined {
  const following = piece.text && piece.paragraph === paragraph ? piece.wrappers : undefined;
  const run = [example?.piece.wrappers, following, paragraph.opening]
    .find((wrappers) => wrappers?.at(-1)?.name === "r" && containersOf(wrappers).at(-1) === host.at(-1))
    ?.at(-1);
  return run ? run.format : childAt(paragraph.properties, "rPr");
}
