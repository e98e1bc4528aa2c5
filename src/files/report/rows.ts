import { hasProvisions, type Profile } from "../../checks/profile.ts";
import { Law, type Line, placeOfLine, type Source } from "../../law/index.ts";
import type { Locale } from "../../text/locale.ts";
import { byPosition } from "../../text/range.ts";
import type { ReportEntry } from "./entry.ts";
import { placesInProse } from "./prose-places.ts";
import { type COLUMNS, DECISIONS, lineNumber } from "./wording.ts";

export type ReportRow = Readonly<Record<keyof typeof COLUMNS, string>>;

/** In the order of the text, with the entries about the very same words together. */
function byWords(entries: readonly ReportEntry[]): [ReportEntry, ...ReportEntry[]][] {
  const groups: [ReportEntry, ...ReportEntry[]][] = [];
  for (const entry of entries.toSorted(byPosition)) {
    const group = groups.at(-1);
    if (group?.[0].from === entry.from && group[0].to === entry.to) group.push(entry);
    else groups.push([entry]);
  }
  return groups;
}

/**
 * One row for each word or stretch that something was said about. If that was several things, its cells have
 * a numbered line for each. Places are provisions in a Japanese draft, and paragraphs elsewhere.
 */
export function reportRows(
  { text, layout }: Source,
  { language, mode }: Pick<Profile, "language" | "mode">,
  entries: readonly ReportEntry[],
  locale: Locale,
): ReportRow[] {
  const law = new Law(text, { layout });
  const places =
    language === "ja" && hasProvisions(mode) ? undefined : placesInProse(law.lines, language, locale);
  const placeOf = (line: Line) =>
    (places ? places[line.index]?.name : placeOfLine(line, law.scheme)) || lineNumber(line.index + 1)[locale];
  return byWords(entries).map((group) => {
    const [{ from, written }] = group;
    const cell = (say: (entry: ReportEntry) => string) =>
      group.length === 1
        ? say(group[0])
        : group.map((entry, i) => `${i + 1}. ${say(entry) || "—"}`).join("\n");
    return {
      place: placeOf(law.lineAt(from)),
      text: written,
      suggestion: cell(({ proposed }) => proposed),
      reason: cell(({ reason }) => reason[locale]),
      decision: cell(({ decision }) => DECISIONS[decision][locale]),
    };
  });
}
