import type { Range } from "../../text/range.ts";
import { type Candidate, SLIPS, type Wording } from "./candidate.ts";
import type { CountedView, TypoTables } from "./tables.ts";
import { REACH, type Trace } from "./trace.ts";
import { isHiragana, isKanji, isKatakana } from "./view.ts";

/** The numbers of symbols before and after a wording with which it is looked up. */
export const CONTEXTS = [
  [0, 0],
  [1, 0],
  [0, 1],
  [2, 0],
  [0, 2],
  [1, 1],
  [2, 1],
  [1, 2],
  [3, 0],
  [0, 3],
  [2, 2],
] as const;

const NEAR_CONTEXTS = CONTEXTS.slice(1, 8);

const scriptOf = (character: string) =>
  character === "" ? 0 : isHiragana(character) ? 1 : isKatakana(character) ? 2 : isKanji(character) ? 3 : 4;

const textOf = ({ reading: { view, starts }, from, to }: Wording) => view.slice(starts[from], starts[to]);

/** One table's view of a wording: the range of a trace. */
interface TracedWording extends Range {
  readonly trace: Trace;
}

/** Adds what one table of n-grams thinks of the text before and after the edit. */
function compare(
  row: number[],
  a: TracedWording,
  b: TracedWording,
  contexts: readonly (readonly [number, number])[],
): void {
  const reach = Math.min(REACH, b.trace.symbols.length - b.to);
  const [costA, costB] = [a.trace.cost(a.from, a.to + reach), b.trace.cost(b.from, b.to + reach)];
  const rarity = addSpan(row, a, costA) - addSpan(row, b, costB);
  row.push(costA - costB, costA - costB - rarity);
  let [best, worst] = [0, 0];
  for (const [before, after] of contexts) {
    const levelA = a.trace.level(a.from - before, a.to + after);
    const levelB = b.trace.level(b.from - before, b.to + after);
    row.push(levelA, levelB, levelB - levelA);
    if (before > 0 && after > 0) best = Math.max(best, levelB - levelA);
    worst = Math.min(worst, levelB - levelA);
  }
  row.push(best, worst);
}

/** How much its context adds to the cost of a symbol. */
const excessAt = (trace: Trace, at: number) =>
  trace.cost(at, at + 1) - trace.ngrams.rarity(trace.symbols[at] ?? 0);

/** Adds the costs of one wording, and returns how rare its symbols are with no context. */
function addSpan(row: number[], { trace, from, to }: TracedWording, cost: number): number {
  const { ngrams, symbols, states } = trace;
  let rarity = 0;
  for (let at = from; at < to; at++) rarity += ngrams.rarity(symbols[at] ?? 0);
  row.push(
    cost,
    rarity,
    trace.cost(from, to),
    excessAt(trace, from),
    excessAt(trace, to),
    trace.cost(to + 1, to + 3),
  );
  row.push(ngrams.length(states[to + 1] ?? 0), ngrams.length(states[to + 2] ?? 0));
  // How well the wording joins on at each end, which still tells something where it is too long to look up.
  row.push(trace.level(from - 1, from + 1), trace.level(to - 1, to + 1));
  return rarity;
}

/** What punctuation alone would gain near a wording: dictation has none, and commas have their own check. */
function punctuationGain({ lexicon }: TypoTables, { reading: { words }, from, to }: Wording): number {
  const [comma, stop] = [lexicon.idOf("、"), lexicon.idOf("。")];
  let best = 0;
  for (let at = from; at <= to && at < words.symbols.length; at++) {
    best = Math.max(best, words.gain(at, at, [comma], best), words.gain(at, at, [stop], best));
  }
  for (const at of [from - 1, to])
    if (words.symbols[at] === comma) best = Math.max(best, words.gain(at, at + 1, [], best));
  return best;
}

const partAt = ({ lexicon }: TypoTables, { words }: CountedView, at: number) =>
  lexicon.parts[words.symbols[at] ?? 0] ?? 0;

const spanOf = ({ reading, from, to }: Wording, table: "words" | "classes"): TracedWording => ({
  trace: reading[table],
  from,
  to,
});

/** Describes an edit in numbers for the trees, in training and in use. */
export function typoFeatures(tables: TypoTables, candidate: Candidate): number[] {
  const { from, to, insert, slip, likeness, written, corrected, offset } = candidate;
  const { reading } = written;
  const { view, words } = reading;
  const row = [SLIPS.indexOf(slip), to - from, insert.length, likeness];
  row.push(
    scriptOf(view.slice(from, to).charAt(0)),
    scriptOf(insert.charAt(0)),
    scriptOf(view.charAt(from - 1)),
    scriptOf(view.charAt(to)),
  );
  for (const wording of [written, corrected]) {
    const isEmpty = wording.from === wording.to;
    row.push(wording.to - wording.from, textOf(wording).length);
    row.push(
      isEmpty ? -1 : partAt(tables, wording.reading, wording.from),
      isEmpty ? -1 : partAt(tables, wording.reading, wording.to - 1),
    );
  }
  for (const at of [written.from - 1, written.to])
    row.push(partAt(tables, reading, at), tables.words.rarity(words.symbols[at] ?? 0));
  // How well the counts know the text on either side.
  const { length } = words.symbols;
  row.push(words.cost(0, length) / length, length, words.cost(Math.max(0, written.from - 3), written.from));
  row.push(words.level(written.from - 2, written.from), words.level(written.from - 3, written.from));
  row.push(words.level(written.to, written.to + 2), words.level(written.to, written.to + 3));

  const wordGain =
    words.cost(written.from, written.to + REACH) -
    corrected.reading.words.cost(corrected.from, corrected.to + REACH);
  const punctuation = punctuationGain(tables, written);
  row.push(punctuation, wordGain - punctuation);
  compare(row, spanOf(written, "words"), spanOf(corrected, "words"), CONTEXTS);
  compare(row, spanOf(written, "classes"), spanOf(corrected, "classes"), NEAR_CONTEXTS);
  const edited = {
    trace: corrected.reading.characters,
    from: from - offset,
    to: from - offset + insert.length,
  };
  compare(row, { trace: reading.characters, from, to }, edited, NEAR_CONTEXTS);
  return row;
}
