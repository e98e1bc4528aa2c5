import type { EditorState } from "@codemirror/state";
import { explain } from "../../checks/checks.ts";
import type { Suggestion } from "../../checks/suggestion.ts";
import { remarks } from "../../editor/remarks.ts";
import { sentEarlierIn } from "../../editor/sent-findings.ts";
import type { Comment } from "../../files/file.ts";
import { previewChange } from "../../files/report/entry.ts";
import { LOCALES, type Locale } from "../../text/locale.ts";
import { messagesIn } from "../messages/messages.ts";
import { WORDING } from "./wording.ts";

/** What accepting would do at the finding's words. Undefined if nothing. */
function changeOf(text: string, finding: Suggestion, locale: Locale): string | undefined {
  const { words, changed } = previewChange(text, finding);
  if (changed === undefined) return undefined;
  const [before = "", after = ""] = [words, changed].map((some) => some.replaceAll("\n", "↵"));
  const { suggestion, add, replace, remove } = WORDING[locale];
  if (after.startsWith(before)) return suggestion(add(after.slice(before.length)));
  return suggestion(after === "" ? remove(before) : replace(before, after));
}

/** All that a finding's card says, for an author who does not have the product. */
export function commentOn(text: string, finding: Suggestion, locale: Locale): Comment {
  const { message, evidence, items = [] } = explain(finding, locale);
  const listed = [...new Set(items)].map((item) => `• ${item}`);
  const graded = WORDING[locale].graded(messagesIn(locale).severities[finding.severity], message);
  const lines = [graded, changeOf(text, finding, locale), evidence, ...listed];
  return { from: finding.from, to: finding.to, text: lines.filter(Boolean).join("\n") };
}

/** A test for what the author has been told: by the record of an earlier round, or by a comment in any language. */
export function sentBeforeIn(state: EditorState): (finding: Suggestion) => boolean {
  const isRecorded = sentEarlierIn(state);
  const commentsAt = new Map<number, string>();
  for (const { author, from, text } of state.field(remarks))
    if (author !== undefined) commentsAt.set(from, (commentsAt.get(from) ?? "") + text);
  return (finding) => {
    const said = commentsAt.get(finding.from);
    const isSaid = (locale: Locale) => said?.includes(explain(finding, locale).message);
    return isRecorded(finding) || (said !== undefined && LOCALES.some(isSaid));
  };
}
