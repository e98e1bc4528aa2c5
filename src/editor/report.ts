import type { EditorState } from "@codemirror/state";
import { findingOf } from "../files/report/finding.ts";
import { type ReportRow, reportRows } from "../files/report/rows.ts";
import type { Locale } from "../text/locale.ts";
import { acceptances } from "./decisions.ts";
import { profile } from "./profile.ts";
import { standingFindings } from "./shown-findings.ts";

/** Every finding of the rules that are on, with the decision on it, and everything that was accepted. */
export function reportOf(state: EditorState, locale: Locale): ReportRow[] {
  const current = state.field(profile);
  const text = state.doc.toString();
  const standing = standingFindings(state).map((finding) =>
    findingOf(text, finding, finding.isRejected ? "rejected" : "open"),
  );
  return current ? reportRows(text, current, [...state.field(acceptances.field), ...standing], locale) : [];
}
