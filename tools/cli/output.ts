import { explain } from "../../src/checks/checks.ts";
import type { Profile } from "../../src/checks/profile.ts";
import type { Suggestion } from "../../src/checks/suggestion.ts";
import { paragraphsOf } from "../../src/text/paragraphs.ts";
import { indexAt } from "../../src/text/range.ts";

export interface CheckedFile {
  readonly file: string;
  readonly text: string;
  /** Undefined if the text is in no language that we check. */
  readonly profile: Profile | undefined;
  readonly suggestions: readonly Suggestion[];
}

export function jsonLine({ file, profile, suggestions }: CheckedFile): string {
  return JSON.stringify({
    file,
    language: profile?.language ?? null,
    mode: profile?.mode ?? null,
    suggestions,
  });
}

export function linesForPerson({ file, text, profile, suggestions }: CheckedFile): string[] {
  if (!profile) return [`${file}: not checked: the text is neither Japanese nor Slovak.`];
  const paragraphs = paragraphsOf(text);
  return suggestions.map((suggestion) => {
    const line = indexAt(paragraphs, suggestion.from);
    const column = suggestion.from - (paragraphs[line]?.from ?? 0);
    const { message } = explain(suggestion, "en");
    return `${file}:${line + 1}:${column + 1}: ${suggestion.severity}: ${message} [${suggestion.rule}]`;
  });
}
