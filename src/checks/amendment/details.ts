import type { FaultReport, Version } from "../../amendment/index.ts";
import type { Edit } from "../../text/edit.ts";
import type { Range } from "../../text/range.ts";
import type { Severity, Suggestion } from "../suggestion.ts";

export type AmendmentDetails =
  | { readonly kind: "fault"; readonly fault: FaultReport }
  /** None of the documents that it is checked with has the amended law's title. */
  | { readonly kind: "lawNotGiven" }
  /** `instruction` mends the references `cited`, which stand at `place` in the law as amended. */
  | {
      readonly kind: "forgotten";
      readonly place: string;
      readonly cited: string;
      readonly instruction: string;
    }
  /** What another check finds at `place` in the law as amended, and did not find before. */
  | {
      readonly kind: "caused";
      readonly place: string;
      readonly words: string;
      readonly finding: Pick<Suggestion, "check" | "rule" | "details">;
    }
  /** A bill's supplement cites `words` in a version of the law that has no such provision. */
  | { readonly kind: "notInVersion"; readonly version: Version; readonly words: string }
  /** Its read-as clause quotes `words` that `place` does not have in that version. */
  | {
      readonly kind: "wordsNotInVersion";
      readonly version: Version;
      readonly place: string;
      readonly words: string;
    }
  /** An instruction takes away `words` that the law's read-as clause at `place` quotes. */
  | { readonly kind: "stillQuoted"; readonly place: string; readonly words: string }
  | { readonly kind: "misquoted"; readonly version: Version }
  | { readonly kind: "notShown"; readonly place: string; readonly words: string };

export type AmendmentRule = "form" | "application" | "forgotten" | "caused" | "supplement" | "table";

export function suggest(
  rule: AmendmentRule,
  severity: Severity,
  { from, to }: Range,
  details: AmendmentDetails,
  edits: readonly Edit[] = [],
): Suggestion<AmendmentDetails> {
  return { check: "amendment", rule: `amendment/${rule}`, severity, from, to, edits, details };
}
