import type { Line } from "../../law/index.ts";
import type { Range } from "../../text/range.ts";
import type { DefinitionDetails } from "./wording.ts";

/** A fault in how a text names something. Its range is in document offsets. */
export interface NamingFault extends Range, Pick<DefinitionDetails, "kind" | "term" | "drift"> {
  /** The line that defines `term`, or else the first that has it. */
  readonly source: Line;
  /** What takes the place of the range, if that is known. */
  readonly fix?: string;
  readonly isHint?: boolean;
}
