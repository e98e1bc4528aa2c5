import { type Range, rangeOfMatch } from "../text/range.ts";
import type { Encoding } from "./encodings.ts";

/** What in a Word file stands in the way of an edit. */
export type Obstacle =
  | "field"
  | "ruby"
  | "control"
  | "alternate"
  | "table"
  | "merged"
  | "section"
  | "aside"
  | "character"
  | "structure";

/** An edit that cannot be written. Its range is in the editor's text, and is empty for a deletion. */
export interface RefusedEdit extends Range {
  readonly reason: Obstacle;
}

/** A few words of a file as they read in one encoding. */
export interface EncodingSample {
  readonly encoding: Encoding;
  readonly sample: string;
}

/** Why a file cannot be opened or saved, as plain data. `describeProblem` puts it into words. */
export type Problem =
  | { readonly kind: "doc" | "jtd" | "rtf" | "pdf" | "odt" | "spreadsheet" | "mht" | "emptyPage" }
  | { readonly kind: "encrypted" | "damaged" | "unsupported" }
  | { readonly kind: "tooLarge" | "tooLong" | "tooDeep" }
  | { readonly kind: "unknownEncoding" }
  | { readonly kind: "ambiguousEncoding"; readonly readings: readonly EncodingSample[] }
  | { readonly kind: "wrongEncoding"; readonly encoding: Encoding }
  | { readonly kind: "refusedEdits"; readonly edits: readonly RefusedEdit[] };

export type Outcome<T> = ({ readonly ok: true } & T) | { readonly ok: false; readonly problem: Problem };

/** Carries a problem up to `catchRefusal`. */
export class Refusal extends Error {
  readonly problem: Problem;

  constructor(problem: Problem) {
    super(problem.kind);
    this.problem = problem;
  }
}

/** Turns a refusal into data, which unlike an error keeps its fields on the way out of a worker. */
export async function catchRefusal<T>(attempt: () => Promise<T>): Promise<Outcome<T>> {
  try {
    return { ok: true, ...(await attempt()) };
  } catch (error) {
    if (error instanceof Refusal) return { ok: false, problem: error.problem };
    throw error;
  }
}

/** Runs a library on the user's bytes, and refuses them with `problem` if it throws. */
export function orRefuse<T>(problem: Problem, read: () => T): T {
  try {
    return read();
  } catch {
    throw new Refusal(problem);
  }
}

export function refuseIf(problem: Problem | undefined): void {
  if (problem) throw new Refusal(problem);
}

export function refuseAny(edits: readonly RefusedEdit[]): void {
  if (edits.length > 0) throw new Refusal({ kind: "refusedEdits", edits });
}

/** Refuses each character of the text that the global pattern matches. */
export function refusedCharacters(text: string, pattern: RegExp): RefusedEdit[] {
  return Array.from(text.matchAll(pattern), (match) => ({ ...rangeOfMatch(match), reason: "character" }));
}
