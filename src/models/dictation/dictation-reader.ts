import QuickLRU from "quick-lru";
import type { Language } from "../../languages/language.ts";
import { isNameLine } from "../../languages/name-lines.ts";
import type { Token } from "../../languages/passages.ts";
import type { Rewrite, Speech } from "../../languages/speech.ts";
import { CASES, type Case, MARKS, type Mark } from "../../languages/word.ts";
import type { Edit } from "../../text/edit.ts";
import { countWhile, liesWithin, type Range, rangeAt, reachesInto } from "../../text/range.ts";
import { onlyRaw, type Unsettled } from "../../text/raw-text.ts";
import { RewrittenText } from "../../text/rewritten-text.ts";
import { blend } from "../blend.ts";
import type { CommaModel } from "../commas/comma-model.ts";
import { DICTATED, type Reader, type Reading } from "../reader.ts";
import { type DecidedRewrite, decide, type Expectation, forSpeaker, needsNetwork } from "./commands.ts";
import { runsOf, windowsOf } from "./windows.ts";

/** What the models make of one word of a dictation. */
export interface JudgedWord {
  readonly token: Token;
  readonly reading: Reading;
  readonly row: number;
  /** The probability of a comma after it, of each other mark, and of each case within a sentence. */
  readonly comma: number;
  readonly marks: Readonly<Record<Mark, number>>;
  readonly cases: Readonly<Record<Case, number>>;
}

export interface DictatedWord {
  readonly judged: JudgedWord;
  /** Where the offsets of its token start in the dictation's `written` text. */
  readonly offset: number;
}

/** Where a word stands in the dictation's `written` text. */
export function wordRange({ judged: { token }, offset }: DictatedWord): Range {
  return { from: offset + token.word.from, to: offset + token.word.to };
}

/** Lines that a sentence may cross, as the words outside their brackets. */
export interface LineRun {
  readonly words: readonly DictatedWord[];
  /** True of a heading, a title or a line of an address, which take no marks. */
  readonly isHeading: boolean;
  /** True if nothing but a pause after a closed sentence parts it from the run before. */
  readonly followsPause: boolean;
}

/** What the models make of the parts of a ruling that are not settled. */
export interface Dictation {
  readonly speech: Speech;
  /** What may have been said in place of a mark or a figure, in offsets of the user's text. */
  readonly rewrites: readonly DecidedRewrite[];
  /** The text with the sure rewrites made, which is what the models read. */
  readonly written: RewrittenText;
  readonly runs: readonly LineRun[];
  readonly inBrackets: readonly DictatedWord[];
}

/** What is known of a speaker besides the text. */
interface Speaker {
  /** The comma that the document uses. */
  readonly comma: string;
  /** True if marks were dictated in text that is now settled. */
  readonly saysMarks?: boolean | undefined;
}

/** The windows of the longest text that the editor takes. */
const CACHED_WINDOWS = 10_000;

/** Few enough to keep the memory of one pass of the network flat. */
const WINDOWS_PER_PASS = 100;

function probabilitiesOf<Choice extends string>(choices: readonly Choice[], scores: readonly number[]) {
  const probabilities = blend([scores], [1]);
  return Object.fromEntries(choices.map((choice, i) => [choice, probabilities[i]])) as Record<Choice, number>;
}

function withGrammar(words: JudgedWord[], speech: Speech): JudgedWord[] {
  const corrections = speech.byGrammar(
    words.map(({ token: { word, gap, endsLine, isBeforeBracket }, comma, marks }, i) => {
      const isSpaced = !speech.space && !isBeforeBracket && (words[i + 1]?.token.word.from ?? 0) > word.to;
      return {
        word,
        comma: gap?.comma ? 1 : comma,
        stop: word.endsSentence ? 1 : marks.stop,
        isBeforePause: endsLine || isSpaced,
      };
    }),
  );
  return words.map((word, i) => {
    const correction = corrections.get(i);
    if (!correction) return word;
    const { comma = word.comma, stop = word.marks.stop } = correction;
    return { ...word, comma, marks: { ...word.marks, stop } };
  });
}

/** A run, with each line of names that opens it as a heading of its own. Later ones may be utterances in a sentence. */
function withNameLinesApart(run: LineRun): LineRun[] {
  const { words } = run;
  const headings: LineRun[] = [];
  let start = 0;
  for (const [end, { judged }] of words.entries()) {
    if (!judged.token.endsLine) continue;
    const line = words.slice(start, end + 1);
    if (!isNameLine(line.map((word) => word.judged.token.word))) break;
    headings.push({ words: line, isHeading: true, followsPause: false });
    start = end + 1;
  }
  if (start === 0) return [run];
  return start < words.length
    ? [...headings, { ...run, words: words.slice(start), followsPause: false }]
    : headings;
}

const endOfWord = (word: DictatedWord) => wordRange(word).to;

/** The network cannot know that a paragraph ends, nor that the recogniser put a mark there. One is then this likely. */
const MARK_AT_END = 0.6;

/** Between a command and the word before it, which is the one that is asked about. */
const MOST_SPACES = 10;

/**
 * A rewrite that would change settled text is only offered. But a command may come after the press that put in its
 * mark, or after a settled space, and then it only has to go.
 */
function keptToRaw(rewrite: Rewrite, raw: readonly Range[], text: string): Rewrite {
  if (liesWithin(raw, rewrite)) return rewrite;
  const { from, to, insert, kind } = rewrite;
  const start = rangeAt(raw, to - 1)?.from ?? to;
  const settled = text.slice(from, start).trim();
  const isDone = kind === "pause" ? settled === insert : kind === "paragraph" && settled === "";
  return start < to && start > from && isDone
    ? { ...rewrite, from: start, insert: insert.slice(settled.length) }
    : { ...rewrite, likelihood: "remote" };
}

/** Reads whole dictations, and after an edit only the windows that it changed. */
export class DictationReader {
  readonly #language: Language;
  readonly speech: Speech;
  readonly #reader: Reader;
  readonly #commas: CommaModel;
  readonly #byWindow = new QuickLRU<string, readonly JudgedWord[]>({ maxSize: CACHED_WINDOWS });
  #last: { text: string; settings: string; dictation: Promise<Dictation> } | undefined;

  constructor(language: Language, speech: Speech, reader: Reader, commas: CommaModel) {
    this.#language = language;
    this.speech = speech;
    this.#reader = reader;
    this.#commas = commas;
  }

  /** The checks that ask about the same text share one answer. */
  read(
    text: string,
    speaker: Speaker,
    unsettled: readonly Unsettled[] = [{ from: 0, to: text.length }],
  ): Promise<Dictation> {
    const settings = JSON.stringify([speaker.comma, speaker.saysMarks, unsettled]);
    if (this.#last?.text !== text || this.#last.settings !== settings)
      this.#last = { text, settings, dictation: this.#read(text, speaker, unsettled) };
    return this.#last.dictation;
  }

  async #read(said: string, speaker: Speaker, unsettled: readonly Unsettled[]): Promise<Dictation> {
    const { speech } = this;
    const raw = onlyRaw(unsettled);
    const heard = speech
      .rewritesIn(said, speaker.comma)
      .filter((rewrite) => reachesInto(unsettled, rewrite))
      .map((rewrite) => keptToRaw(rewrite, raw, said));
    const rewrites = decide(heard, await this.#marksExpected(said, heard, unsettled), speaker.saysMarks);
    const sure = rewrites.filter(({ isSure }) => isSure);
    const { written, runs, inBrackets } = await this.#readRewritten(said, sure, unsettled);
    return {
      speech,
      rewrites,
      written,
      runs: forSpeaker(runs.flatMap(withNameLinesApart), sure, written, raw),
      inBrackets,
    };
  }

  /** The probability of a mark where each doubtful command stands, by a reading of the text without any of them. */
  async #marksExpected(said: string, heard: readonly Rewrite[], unsettled: readonly Range[]) {
    const expected = new Map<Rewrite, Expectation>();
    const asked = heard.filter(needsNetwork);
    if (asked.length === 0) return expected;
    const made = heard.filter((rewrite) => rewrite.likelihood === "certain" || needsNetwork(rewrite));
    const edits = made.map((rewrite) =>
      needsNetwork(rewrite)
        ? { ...rewrite, insert: rewrite.kind === "pause" ? "" : this.speech.space }
        : rewrite,
    );
    const { written, runs, inBrackets } = await this.#readRewritten(
      said,
      edits,
      unsettled,
      asked.map(({ from, to }) => ({ from: from - MOST_SPACES - 1, to })),
    );
    const words = [...runs.flatMap((run) => run.words), ...inBrackets].sort(
      (a, b) => endOfWord(a) - endOfWord(b),
    );
    const lastWords = new Set(runs.map((run) => run.words.at(-1)));
    for (const [i, rewrite] of made.entries()) {
      const at = written.startOfInsert(i);
      const word = words[countWhile(words, (word) => endOfWord(word) <= at) - 1];
      if (!word || !needsNetwork(rewrite)) continue;
      const { comma, marks } = word.judged;
      const closes = rewrite.kind === "pause" && !/[,、，]/.test(rewrite.insert);
      // Where grammar speaks against a paragraph, it is no evidence that a comma would fit.
      const needsEnd = rewrite.likelihood === "unlikely" && rewrite.kind === "paragraph";
      const ends = marks.stop + marks.dot + marks.colon + marks.semicolon + marks.question;
      const probability = needsEnd ? ends : ends + comma;
      const isAtEnd = closes && (lastWords.has(word) || /[)）]/.test(written.text.charAt(at)));
      const isPunctuated = /[,.、。]/.test(said.charAt(rewrite.to - 1));
      const least = isAtEnd || isPunctuated || rewrite.insert === "" ? MARK_AT_END : 0;
      expected.set(rewrite, { probability: Math.max(probability, least), isPunctuated });
    }
    return expected;
  }

  /** Reads the runs of lines that reach into `wanted`. */
  async #readRewritten(
    said: string,
    edits: readonly Edit[],
    unsettled: readonly Range[],
    wanted = unsettled,
  ) {
    const written = new RewrittenText(said, edits);
    const { text } = written;
    const ranges = runsOf(written, this.#language, unsettled).filter((run) =>
      reachesInto(wanted, written.origin(run)),
    );
    const windows = ranges.map((run) => windowsOf(text, run, this.#language, this.speech.wordLength));
    // The network takes a line end for a pause, so only a window that ends a line is given one.
    const textOf = ({ from, to }: Range) => text.slice(from, to) + ((text[to] ?? "\n") === "\n" ? "\n" : "");
    const judged = await this.#judge(windows.flat().map(textOf));
    const words = windows.map((ofRun) =>
      ofRun.flatMap(({ from, to, core }) =>
        (judged.get(textOf({ from, to })) ?? [])
          .filter(({ token }) => core.from < from + token.word.to && from + token.word.to <= core.to)
          .map((word): DictatedWord => ({ judged: word, offset: from })),
      ),
    );
    const isInBrackets = ({ judged }: DictatedWord) => judged.reading.passage.isInner;
    const runs = ranges.map(({ isHeading, followsPause }, i) => ({
      isHeading,
      followsPause,
      words: words[i]?.filter((word) => !isInBrackets(word)) ?? [],
    }));
    return { written, runs, inBrackets: words.flat().filter(isInBrackets) };
  }

  async #judge(windows: readonly string[]): Promise<Map<string, readonly JudgedWord[] | undefined>> {
    const known = new Map(windows.map((text) => [text, this.#byWindow.get(text)]));
    const unknown = [...known].filter(([, words]) => !words).map(([text]) => text);
    for (let i = 0; i < unknown.length; i += WINDOWS_PER_PASS) {
      const texts = unknown.slice(i, i + WINDOWS_PER_PASS);
      const readings = await this.#reader.readAcrossLines(texts);
      for (const [j, text] of texts.entries()) {
        const words = (readings[j] ?? []).flatMap((reading) => this.#wordsOf(reading));
        known.set(text, words);
        this.#byWindow.set(text, words);
      }
    }
    return known;
  }

  #wordsOf(reading: Reading): JudgedWord[] {
    const { passage, grid, scores } = reading;
    const settings = this.#commas.settingsFor(DICTATED);
    const words = passage.tokens.map((token, row) => {
      const { marks, cases } = scores.marksAt(row);
      const comma = token.gap ? this.#commas.judge(grid, row, scores.commas[row] ?? 0, settings) : 0;
      return {
        token,
        reading,
        row,
        comma,
        marks: probabilitiesOf(MARKS, marks),
        cases: probabilitiesOf(CASES, cases),
      };
    });
    return withGrammar(words, this.speech);
  }
}
