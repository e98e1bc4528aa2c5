import { childAt, type XmlElement } from "../xml.ts";
import type { Wrapper } from "./content.ts";
import type { Step } from "./steps.ts";

/** New text gets a run and a revision of its own, so it never stays inside these. */
const CLOSED = new Set(["r", "ins", "moveTo"]);

const containersOf = (wrappers: readonly Wrapper[]) =>
  wrappers.slice(0, wrappers.findLastIndex(({ name }) => !CLOSED.has(name)) + 1);

export function sharedDepth(a: readonly Wrapper[], b: readonly Wrapper[]): number {
  const depth = a.findIndex((wrapper, i) => wrapper !== b[i]);
  return depth < 0 ? a.length : depth;
}

/**
 * The hyperlinks and controls that inserted text goes into: those of the text that it replaces, or else
 * those that are on both sides of it. `before` is the last step before it that is not inserted.
 */
export function hostOf(inserted: Step, before: Step | undefined): readonly Wrapper[] {
  const wrappers = before?.piece.wrappers ?? [];
  const isReplacement = before?.fate === "deleted" && inserted.text !== "\n" && before.to === inserted.from;
  return containersOf(
    isReplacement ? wrappers : wrappers.slice(0, sharedDepth(wrappers, inserted.piece.wrappers)),
  );
}

/** The format of the first of the neighbours that is in the same host, or else of the paragraph's mark. */
export function formatFor(
  inserted: Step,
  host: readonly Wrapper[],
  neighbours: readonly (Step | undefined)[],
): XmlElement | undefined {
  const run = neighbours
    .map((neighbour) => neighbour?.piece.wrappers ?? [])
    .find((wrappers) => wrappers.at(-1)?.name === "r" && containersOf(wrappers).at(-1) === host.at(-1))
    ?.at(-1);
  return run ? run.format : childAt(inserted.piece.paragraph.properties, "rPr");
}
