import type { Language } from "../../languages/language.ts";
import { knownHeading } from "../../languages/ruling-outline.ts";
import { splitSentences } from "../../languages/sentences.ts";
import { isTableRow } from "../../languages/speech.ts";
import { paragraphsOf } from "../../text/paragraphs.ts";
import { type Range, rangeAt } from "../../text/range.ts";
import type { RewrittenText } from "../../text/rewritten-text.ts";
import { extendKey } from "../counts.ts";

/** A stretch that the network reads in one go. It judges the words that end in `core`; the rest is context. */
export interface Window extends Range {
  readonly core: Range;
}

/** In words. */
const SHORTEST_CORE = 80;
const LONGEST_CORE = 184;
const MARGIN = 20;

/** In characters. */
const LONGEST_HEADING = 60;
const LONGEST_UTTERANCE = 150;

/** A line that is indented, or has the label of a paragraph or an item, goes on with no sentence. */
const OPENS_PARAGRAPH =
  /^(?:$|[\t　]| {2}|[-–•・] ?|(?:\d{1,3}\.|[IVX]{1,4}\.|\(?[\da-z]{1,2}[)/]) (?![\d\p{Ll}]+\.? \d)|\S{1,6}　(?!\S{1,6}　)|[(（]\S{1,3}[)）])/u;

const CLOSES_PARAGRAPH = /(?:[。:!?]|\p{Ll}{4}\.|\d{4}\.)[」”“"]?\s*$/u;
const closesParagraph = (line: string) => CLOSES_PARAGRAPH.test(line.slice(-20));

export interface RunRange extends Range {
  readonly isHeading: boolean;
  /** True if nothing but a pause after a closed sentence parts it from the run before. */
  readonly followsPause: boolean;
}

/** Some recognisers leave an empty line after every utterance, which then parts no paragraphs. */
function isDoubleSpaced(lines: readonly string[]): boolean {
  const spoken = lines.filter((line) => line.trim() !== "");
  const unfinished = spoken.filter((line) => line.length <= LONGEST_UTTERANCE && !closesParagraph(line));
  const hasNeighbours = lines.some((line, i) => line.trim() && lines[i + 1]?.trim());
  return !hasNeighbours && unfinished.length > spoken.length / 2;
}

/**
 * The runs of lines that one sentence may cross. A heading is a run of its own. A line break is a pause only where
 * it is `unsettled`, which is in offsets of the text as it was said, and was not asked for aloud.
 */
export function runsOf(written: RewrittenText, { code }: Language, unsettled: readonly Range[]): RunRange[] {
  const runs: { from: number; to: number; isHeading: boolean; followsPause: boolean }[] = [];
  const isPause = (at: number) =>
    !written.isInserted(at) && !!rangeAt(unsettled, written.origin({ from: at, to: at + 1 }).from);
  const lines = paragraphsOf(written.text);
  const skipsEmptyLines = isDoubleSpaced(lines.filter(({ from }) => isPause(from)).map(({ text }) => text));
  /** The last line, if the next may go on from it. */
  let last: string | undefined;
  for (const { from, to, text: line } of lines) {
    const isEmpty = line.trim() === "";
    if (isEmpty && skipsEmptyLines && isPause(to)) continue;
    if (isEmpty || isTableRow(line)) {
      last = undefined;
      continue;
    }
    const isHeading = line.length < LONGEST_HEADING && !!knownHeading(line, code);
    const follows =
      last !== undefined &&
      !isHeading &&
      !OPENS_PARAGRAPH.test(line) &&
      !(last.length > LONGEST_UTTERANCE && /^\p{Lu}/u.test(line));
    const open = runs.at(-1);
    if (open && follows && !closesParagraph(last ?? "")) open.to = to;
    else runs.push({ from, to, isHeading, followsPause: follows });
    // What is dictated on a new line after settled text is a new paragraph.
    last =
      !isHeading && isPause(to) && (isPause(to - 1) || written.isInserted(to - 1) || !closesParagraph(line))
        ? line
        : undefined;
  }
  return runs;
}

/** Chosen by the text itself, so that an edit moves only the cuts near it and other windows stay cached. */
function cutBetween(text: string, from: number, to: number): number {
  let best = { at: from, key: Infinity };
  for (let at = from; at < to; at++) {
    let key = 0;
    for (let i = 0; i < 8; i++) key = extendKey(key, text.charCodeAt(at + i) || 0);
    if (key < best.key) best = { at, key };
  }
  return best.at;
}

/** Windows that cover a run. They are cut where sentences are known to end, or else overlap. */
export function windowsOf(text: string, run: Range, language: Language, wordLength: number): Window[] {
  const [shortest = 0, longest = 0, margin = 0] = [SHORTEST_CORE, LONGEST_CORE, MARGIN].map((words) =>
    Math.round(words * wordLength),
  );
  const reach = longest + 2 * margin;
  if (run.to - run.from <= reach) return [{ ...run, core: run }];
  const sentenceEnds = splitSentences(text.slice(run.from, run.to), language).map(({ to }) => run.from + to);
  const windows: Window[] = [];
  for (let from = run.from, start = from, next = 0; from < run.to; ) {
    while ((sentenceEnds[next] ?? Infinity) < from + shortest) next++;
    const sentenceEnd = run.to - from <= reach ? run.to : (sentenceEnds[next] ?? run.to);
    const isAtSentenceEnd = sentenceEnd - from <= reach;
    const to = isAtSentenceEnd ? sentenceEnd : cutBetween(text, from + shortest, from + longest);
    windows.push({ from: start, to: isAtSentenceEnd ? to : to + margin, core: { from, to } });
    from = to;
    start = isAtSentenceEnd ? to : to - margin;
  }
  return windows;
}
