import type { EditorState, Line } from "@codemirror/state";
import type { EditorView } from "@codemirror/view";
import QuickLRU from "quick-lru";
import { splitSentences } from "../languages/sentences.ts";
import { type Bracket, parseBrackets } from "../text/brackets.ts";
import { indexAt } from "../text/range.ts";
import type { Split } from "../text/split.ts";
import { languageOf } from "./profile.ts";

const parsed = new QuickLRU<string, readonly Bracket[]>({ maxSize: 200 });

/** A paragraph longer than this is not kept: every keystroke in it would keep another copy. */
const KEPT_LENGTH = 20_000;

/** The outermost brackets of a paragraph, in its own offsets. A caption, being all bracket, has none. */
export function bracketsOf({ text }: Line): readonly Bracket[] {
  const brackets =
    parsed.get(text) ?? parseBrackets(text).brackets.filter(({ from, to }) => to - from < text.trim().length);
  if (text.length <= KEPT_LENGTH) parsed.set(text, brackets);
  return brackets;
}

export function linesInView({ state: { doc }, viewport }: EditorView): Line[] {
  const first = doc.lineAt(viewport.from).number;
  return Array.from({ length: doc.lineAt(viewport.to).number - first + 1 }, (_, i) => doc.line(first + i));
}

/** The sentence at a position, in offsets of its paragraph. */
export function sentenceAt(
  state: EditorState,
  position: number,
): { line: Line; sentence: Split } | undefined {
  const language = languageOf(state);
  const line = state.doc.lineAt(position);
  const sentences = language ? splitSentences(line.text, language) : [];
  const sentence = sentences[indexAt(sentences, position - line.from)];
  return sentence && { line, sentence };
}
