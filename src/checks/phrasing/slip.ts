import type { FoldedRange } from "../../text/folded.ts";
import type { Details } from "./wording.ts";

export interface FoldedEdit extends FoldedRange {
  readonly insert: string;
}

/** A slip in a line. Its range is what is underlined. */
export interface Slip extends FoldedRange, Pick<Details, "kind" | "laws"> {
  readonly edits: readonly FoldedEdit[];
  /** The wording for the card, where that is more than the first edit puts in. */
  readonly right?: string;
  readonly isHint?: boolean;
}
