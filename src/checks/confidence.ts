import type { Sensitivity } from "./profile.ts";
import type { Severity } from "./suggestion.ts";

/** At `quiet`, a model must be this much surer (in log-odds) than its threshold. */
const QUIET_MARGIN = 1.5;

/** How to report a model's first choice that beats the text by `margin`; undefined means abstain. */
export function severityOf(
  margin: number,
  threshold: number,
  sensitivity: Sensitivity,
): Severity | undefined {
  if (margin > threshold + (sensitivity === "quiet" ? QUIET_MARGIN : 0)) return "warning";
  return margin > 0 && sensitivity === "all" ? "hint" : undefined;
}
