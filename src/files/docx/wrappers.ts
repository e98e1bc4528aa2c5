import type { Wrapper } from "./content.ts";

/** New text gets a run and a revision of its own, so it never stays inside these. */
const CLOSED = new Set(["r", "ins", "moveTo"]);

/** The hyperlinks, controls and the like among a piece's wrappers. */
export const containersOf = (wrappers: readonly Wrapper[]) =>
  wrappers.slice(0, wrappers.findLastIndex(({ name }) => !CLOSED.has(name)) + 1);

/** How many wrappers, from the outermost, two pieces share. */
export function sharedDepth(a: readonly Wrapper[], b: readonly Wrapper[]): number {
  const depth = a.findIndex((wrapper, i) => wrapper !== b[i]);
  return depth < 0 ? a.length : depth;
}
