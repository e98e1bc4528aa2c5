// Whether the name of a mark was said as a command, and what a speaker's commands say of the marks that were not said.
import { type Likelihood, NEGLIGIBLE, type Rewrite } from "../../languages/speech.ts";
import { type Range, rangeAt } from "../../text/range.ts";
import type { RewrittenText } from "../../text/rewritten-text.ts";
import type { DictatedWord, JudgedWord, LineRun } from "./dictation-reader.ts";

export interface DecidedRewrite extends Rewrite {
  /** False if what was said may be meant as it stands. */
  readonly isSure: boolean;
}

/**
 * The probability of a mark that the network must give for a name to be a command: from a speaker who dictates
 * marks, and from any other. A word that is lost costs far more than one that is left under a hint.
 */
const NEEDED: Readonly<Record<Likelihood, readonly [withHabit: number, without: number]>> = {
  certain: [0, 0],
  likely: [0.0003, 0.3],
  even: [0.02, Infinity],
  unlikely: [0.4, Infinity],
  remote: [Infinity, Infinity],
};

/** The network knows nothing of dashes and brackets, which with this probability are sure only by habit. */
const UNKNOWN_TO_NETWORK = 0.2;

export const needsNetwork = ({ kind, likelihood }: Rewrite) =>
  (kind === "pause" || kind === "paragraph") && likelihood !== "certain" && likelihood !== "remote";

/** What the network makes of the place of a command. */
export interface Expectation {
  /** That a mark stands there. */
  readonly probability: number;
  /** True if a written mark follows the name, which then fits there as a word too: Na konci je bodka. */
  readonly isPunctuated: boolean;
}

/** Past this many dictated marks, each further one makes a word less likely, until so much less is needed. */
const FIRM_HABIT = { marks: 6, share: 0.2 };

/** How many marks the speaker has plainly dictated: none unless two are certain, or most stand where a mark is expected. */
function dictatedMarks(heard: readonly Rewrite[], expected: ReadonlyMap<Rewrite, Expectation>): number {
  const named = heard.filter(({ kind, likelihood }) => kind === "pause" && likelihood !== "remote");
  const certain = named.filter(({ likelihood }) => likelihood === "certain").length;
  const fitting = named
    .flatMap((command) => expected.get(command) ?? [])
    .filter(({ probability }) => probability > 0.5);
  const dictated = certain + fitting.length;
  const saysParagraphs = heard.some(
    ({ kind, likelihood }) => kind === "paragraph" && likelihood === "certain",
  );
  const isPlain =
    certain > 0 ||
    (saysParagraphs && dictated > 1) ||
    fitting.filter(({ isPunctuated }) => !isPunctuated).length > 1;
  return certain > 1 || ((isPlain || dictated > 2) && 2 * dictated >= named.length) ? dictated : 0;
}

/** `expected` has an entry for each rewrite that `needsNetwork`. */
export function decide(
  heard: readonly Rewrite[],
  expected: ReadonlyMap<Rewrite, Expectation>,
  saidMarksBefore = false,
): DecidedRewrite[] {
  const dictated = dictatedMarks(heard, expected);
  const share = Math.max(FIRM_HABIT.share, Math.min(1, FIRM_HABIT.marks / dictated));
  return heard.map((rewrite) => {
    const probability =
      expected.get(rewrite)?.probability ?? (needsNetwork(rewrite) ? 0 : UNKNOWN_TO_NETWORK);
    const [withHabit, without] = NEEDED[rewrite.likelihood];
    return {
      ...rewrite,
      isSure: probability >= (dictated > 0 || saidMarksBefore ? withHabit * share : without),
    };
  });
}

/** A mark that is this likely and was not said counts as one that the speaker leaves out. */
const SURELY_LEFT_OUT = 0.9;

/**
 * What to multiply the odds of an unsaid mark by. The network has learnt from text with half of its marks, so only a
 * speaker who says more than that changes them.
 */
const oddsFactor = (said: number, leftOut: number) =>
  Math.min(1, (2 * (leftOut + 0.5)) / (said + leftOut + 1));

const scaled = (probability: number, factor: number) =>
  (probability * factor) / (probability * factor + 1 - probability);

/** Lowers the probabilities of the commas and stops in raw text, as far as the speaker says them aloud. A pause speaks for itself. */
export function forSpeaker(
  runs: readonly LineRun[],
  said: readonly Rewrite[],
  written: RewrittenText,
  raw: readonly Range[],
): readonly LineRun[] {
  const pauses = said.filter(({ kind }) => kind === "pause");
  if (pauses.length === 0) return runs;
  const isOpen = ({ judged: { token, comma, marks }, offset }: DictatedWord) => {
    if (comma + marks.stop < NEGLIGIBLE || !token.gap || token.gap.comma || token.word.mark === "dot")
      return false;
    const at = offset + token.word.from;
    return !!rangeAt(raw, written.origin({ from: at, to: at + 1 }).from);
  };
  const open = new Set(runs.flatMap(({ words }) => words.slice(0, -1).filter(isOpen)));
  const factorFor = (marks: RegExp, probabilityOf: (word: JudgedWord) => number) =>
    oddsFactor(
      pauses.filter(({ insert }) => marks.test(insert)).length,
      [...open].filter(({ judged }) => probabilityOf(judged) > SURELY_LEFT_OUT).length,
    );
  const [ofComma, ofStop] = [
    factorFor(/[,、，]/, ({ comma }) => comma),
    factorFor(/[.。]/, ({ marks }) => marks.stop),
  ];
  const lowered = ({ comma, marks, ...rest }: JudgedWord): JudgedWord => ({
    ...rest,
    comma: scaled(comma, ofComma),
    marks: { ...marks, stop: scaled(marks.stop, ofStop) },
  });
  return runs.map((run) => ({
    ...run,
    words: run.words.map((word) =>
      open.has(word) && !word.judged.token.endsLine ? { ...word, judged: lowered(word.judged) } : word,
    ),
  }));
}
