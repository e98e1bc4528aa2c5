import QuickLRU from "quick-lru";
import { fold } from "../text/folded.ts";
import { isFirst } from "./ordinal.ts";
import { type Label, labelsOf } from "./scan/label.ts";

/** A list's lead-in is looked for this many lines back, and a label in this many characters. */
export const LONGEST_LIST = 200;
const LONGEST_LABEL = 40;

/** By the opening of a line. Each item looks back over all those before it. */
const knownLabels = new QuickLRU<string, readonly Label[]>({ maxSize: LONGEST_LIST });

function listLabelsOf(line: string): readonly Label[] {
  const opening = line.slice(0, LONGEST_LABEL);
  const labels =
    knownLabels.get(opening) ??
    labelsOf(fold(opening).text).filter(
      ({ level, style, isTight }) => !isTight && (level === "item" || style === "1."),
    );
  knownLabels.set(opening, labels);
  return labels;
}

/**
 * The line that introduces the list in which line `index` stands. It needs only the lines before, so a paragraph
 * can be checked with its lead-in where there is no `Law`.
 */
export function leadInAt(lineAt: (index: number) => string, index: number): string | undefined {
  const styles = listLabelsOf(lineAt(index)).map(({ style }) => style);
  let hasPassedFirst = false;
  for (let i = index; styles.length > 0 && i >= Math.max(0, index - LONGEST_LIST); i--) {
    const line = lineAt(i);
    const alike = listLabelsOf(line).filter(({ style }) => styles.includes(style));
    if (alike.length > 0) hasPassedFirst = alike.some(({ number }) => isFirst(number));
    else if (hasPassedFirst && line.trim() !== "") return line;
  }
  return undefined;
}
