// Finds the rows and cells that an instruction quotes as a part of a table.
import { unspaced } from "../text/folded.ts";
import { Declined } from "./fault.ts";
import type { Substitution } from "./operation.ts";
import { linesOf, printLine, splitLines, type TracedPassage } from "./passage.ts";

/** The lines of a quotation that have words or cells. */
export const quotedLines = (words: string) => words.split("\n").filter((line) => /[^ 　]/.test(line));

/** Each run of whole lines that reads as `words`, however those are spaced. It may begin beside a merged cell. */
export function linesQuoted(lines: readonly (readonly TracedPassage[])[], words: string): TracedPassage[][] {
  const sought = unspaced(words);
  return lines.flatMap((line, start) => {
    const beginnings = line.flatMap((passage, i) =>
      i === 0 || (line[i - 1]?.cell?.leads && passage.cell?.column !== line[i - 1]?.cell?.column) ? [i] : [],
    );
    for (const skipped of beginnings) {
      const run: TracedPassage[] = [];
      let read = 0;
      for (let i = start, next = line.slice(skipped); read < sought.length; next = [...(lines[++i] ?? [])]) {
        const text = next.reduce((sum, passage) => sum + passage.unspaced, "");
        if (next.length === 0 || (!text && read === 0) || !sought.startsWith(text, read)) break;
        run.push(...next);
        read += text.length;
      }
      if (read > 0 && read === sought.length) return [run];
    }
    return [];
  });
}

/**
 * The cells of every block that reads as `olds`, each with its text in `news`. A block need not have whole rows,
 * so there are none unless both have the same shape.
 */
export function cellsQuoted(
  lines: readonly (readonly TracedPassage[])[],
  olds: readonly string[],
  news: readonly string[],
): (readonly [TracedPassage, string])[] {
  const [sought = [], given = []] = [olds, news].map((rows) =>
    rows.map((row) => row.split("\t").map((text) => text.trim())),
  );
  if (sought.length !== given.length || sought.some((row, i) => row.length !== given[i]?.length)) return [];
  const block = sought.flatMap((row, down) =>
    row.map((text, right) => ({ down, right, old: unspaced(text), next: given[down]?.[right] ?? "" })),
  );
  const blockAt = (top: number, left: number) => {
    const found: (readonly [TracedPassage, string])[] = [];
    for (const { down, right, old, next } of block) {
      const [passage, more] = lines[top + down]?.filter(({ cell }) => cell?.column === left + right) ?? [];
      if (more || (passage?.unspaced ?? "") !== old || (!passage && next)) return [];
      if (passage) found.push([passage, next]);
    }
    return found;
  };
  return lines.flatMap((line, top) =>
    Array.from({ length: line[0]?.cell?.row.frame.columns ?? 0 }, (_, left) => blockAt(top, left)).flat(),
  );
}

const wordsIn = (text: string) => text.match(/\S+/g) ?? [];

/** The new text of each passage of some quoted rows, word for word. Declines unless there are as many new words as old. */
export function cellsByWords(
  run: readonly TracedPassage[],
  written: Substitution,
): (readonly [TracedPassage, string])[] {
  const counts = (lines: readonly string[]) => lines.map((line) => wordsIn(line).length).join();
  const news = wordsIn(written.replacement);
  const isAlike =
    counts(linesOf(run)) === counts(quotedLines(written.replacement)) &&
    news.length === run.flatMap(({ text }) => wordsIn(text)).length;
  if (!isAlike) throw new Declined("wrongCells", written);
  return run.map((passage) => [passage, passage.text.replace(/\S+/g, () => news.shift() ?? "")]);
}

/** True unless a cell of some rows holds a space, or one between two others is empty. */
export const spacesPartCells = (run: readonly TracedPassage[]) =>
  splitLines(run).every((line) => !line[0]?.cell || !/[ 　]|\t\t/.test(printLine(line).trim()));
