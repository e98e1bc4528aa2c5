import { explain } from "../../src/checks/checks.ts";
import type { Mode, Profile } from "../../src/checks/profile.ts";
import type { Suggestion } from "../../src/checks/suggestion.ts";
import type { OpenedFile } from "../../src/files/file.ts";
import { printCsv } from "../../src/files/report/csv.ts";
import { entryOf } from "../../src/files/report/entry.ts";
import { reportRows } from "../../src/files/report/rows.ts";
import { tableOf } from "../../src/files/report/table.ts";
import { COLUMNS } from "../../src/files/report/wording.ts";
import { describeOmissions } from "../../src/files/wording.ts";
import type { Locale } from "../../src/text/locale.ts";
import { paragraphsOf } from "../../src/text/paragraphs.ts";
import { indexAt } from "../../src/text/range.ts";

export interface CheckedFile extends OpenedFile {
  readonly file: string;
  /** Undefined if the text is in no language that we check. */
  readonly profile: Profile | undefined;
  readonly suggestions: readonly Suggestion[];
}

export function asJson({ file, text, profile, suggestions }: CheckedFile, withText = false): string {
  const { language = null, mode = null } = profile ?? {};
  return `${JSON.stringify({ file, language, mode, ...(withText && { text }), suggestions })}\n`;
}

export function asCsv({ text, layout, profile, suggestions }: CheckedFile, locale: Locale): string {
  const entries = suggestions.map((suggestion) => entryOf(text, suggestion));
  return printCsv(
    tableOf(COLUMNS, profile ? reportRows({ text, layout }, profile, entries, locale) : [], locale),
    locale,
  );
}

/** What a person should know about a file before trusting its findings, or the lack of them. */
export function noticesOf(
  { file, text, encoding, omitted, comments, profile }: CheckedFile,
  locale: Locale,
): string[] {
  const unchecked = comments.length > 0 ? [...omitted, "comments" as const] : omitted;
  const notices = [
    encoding && encoding !== "UTF-8" && `Read as ${encoding}.`,
    unchecked.length > 0 && describeOmissions(unchecked, locale),
    !profile &&
      `Not checked: ${text.trim() ? "the text is neither Japanese nor Slovak" : "there is no text"}.`,
  ];
  return notices.filter(Boolean).map((notice) => `${file}: ${notice}`);
}

const MODE_NAMES: Readonly<Record<Mode, string>> = {
  draft: "a bill or ordinance",
  contract: "a contract or private rules",
  judgment: "finished prose",
  transcript: "a dictation",
};

/** What a file was checked as, since that decides which checks ran. */
export const checkedAs = (file: string, { language, mode }: Profile) =>
  `${file}: Checked as ${MODE_NAMES[mode]} (--mode ${mode} --lang ${language}).`;

export function asLines({ file, text, suggestions }: CheckedFile, locale: Locale): string {
  const paragraphs = paragraphsOf(text);
  const lines = suggestions.map((suggestion) => {
    const line = indexAt(paragraphs, suggestion.from);
    const column = suggestion.from - (paragraphs[line]?.from ?? 0);
    const { message } = explain(suggestion, locale);
    return `${file}:${line + 1}:${column + 1}: ${suggestion.severity}: ${message} [${suggestion.rule}]\n`;
  });
  return lines.join("");
}
