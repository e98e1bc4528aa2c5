import type { EditorState } from "@codemirror/state";
import { entryOf, type ReportEntry } from "../files/report/entry.ts";
import { type ReportRow, reportRows } from "../files/report/rows.ts";
import type { Locale } from "../text/locale.ts";
import { decidedPlaces } from "./decided-places.ts";
import { placeFinder } from "./decisions.ts";
import { sourceOf } from "./law-link.ts";
import { profile } from "./profile.ts";
import { standingFindings } from "./shown-findings.ts";

/** The decisions on findings that no longer stand. Unlike a finding, each quotes the text as it was then. */
export function pastDecisions(state: EditorState): ReportEntry[] {
  const standing = new Set(standingFindings(state).map(placeFinder(state)));
  return decidedPlaces(state).filter((place) => !standing.has(place));
}

/** Every finding of the rules that are on and, unless `hasPast` is false, the past decisions. */
export function reportOf(state: EditorState, locale: Locale, hasPast = true): ReportRow[] {
  const current = state.field(profile);
  if (!current) return [];
  const source = sourceOf(state);
  const entries = [
    ...(hasPast ? pastDecisions(state) : []),
    ...standingFindings(state).map((finding) => entryOf(source.text, finding, finding.decision)),
  ];
  return reportRows(source, current, entries, locale);
}
