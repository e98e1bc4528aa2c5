import type { Line } from "../../law/index.ts";
import type { FoldedRange } from "../../text/folded.ts";

/** A place where a text departs from its own word for something. */
export interface Drift {
  readonly kind: "nearMiss" | "ownName";
  readonly line: Line;
  readonly range: FoldedRange;
  readonly usual: string;
  /** The line that defines the usual word, or else the first that has it. */
  readonly source: Line;
  readonly isDefined: boolean;
  /** How often the text has the usual word. */
  readonly uses: number;
}
