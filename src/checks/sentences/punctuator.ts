import type { Speech } from "../../languages/speech.ts";
import {
  type DictatedWord,
  type Dictation,
  type LineRun,
  wordRange,
} from "../../models/dictation/dictation-reader.ts";
import { applyEdits, type Edit } from "../../text/edit.ts";
import { type Range, rangeAt, rangeOfMatch, reachesInto, shift } from "../../text/range.ts";
import { isSpokenEnd, suggestionInOriginal } from "../dictation.ts";
import type { Sensitivity } from "../profile.ts";
import type { Severity, Suggestion } from "../suggestion.ts";
import { isWrittenEnd, missingCapital, missingMark, type Position, type Verdict } from "./verdicts.ts";

export const RULES = {
  end: "sentences/end",
  capital: "sentences/capital",
  dot: "sentences/dot",
  join: "sentences/join",
} as const;

const RULE_OF_REASON = {
  stop: RULES.end,
  mark: RULES.end,
  opening: RULES.capital,
  name: RULES.capital,
  dot: RULES.dot,
  join: RULES.join,
  pause: RULES.join,
} as const;

export type SentenceReason = keyof typeof RULE_OF_REASON;

export interface SentenceDetails {
  readonly reason: SentenceReason;
  /** The word as it stands, and as it would be written. */
  readonly written: string;
  readonly proposed: string;
  /** Missing where a rule decides. */
  readonly probability?: number | undefined;
}

const IN_LOWER_CASE = /^\p{Ll}[\p{Ll}\p{M}.-]*$/u;

/** A word that is stressed by spaces between its letters, as an order has z a m i e t a. They are no initials. */
const LETTER_SPACED = /(?<!\S)(?:\p{sc=Latin}\p{M}* ){4,}\p{sc=Latin}\p{M}*(?![\p{L}\p{M}])/gu;

/** The number and year of a file mark may be a word of their own. */
const FILE_MARK_REACH = " 12345/2019".length;

const SIGNS = { colon: ":", semicolon: ";", question: "?" } as const;

/** Below this probability that a sentence ends with a line, the next line goes on with it. */
const SURELY_GOES_ON = 0.25;

/** With this many breaks inside its sentences, the lines of a run are utterances. */
const FEWEST_UTTERANCES = 2;

/** A word with what it lacks. */
interface Place {
  readonly word: DictatedWord;
  readonly mark: ReturnType<typeof missingMark>;
  /** True if a sentence ends here once the sure marks are in. */
  readonly endsSentence: boolean;
}

/** How sure it is that a word opens a sentence. `withStop` leaves its capital to the suggestion of the stop. */
type Opening = "sure" | "unsure" | "withStop";

const isWrittenOpening = (previous: Place | undefined, { word }: Place) =>
  !!previous?.word.judged.token.word.endsSentence && word.judged.token.word.case === "initial";

/** Where the sentences after it have their capitals, a dot before a small letter may be an abbreviation's. */
function openingAfter({ endsSentence, mark }: Place, isInCasedText: boolean): Opening | undefined {
  if (!endsSentence) return undefined;
  return mark ? "withStop" : isInCasedText ? "unsure" : "sure";
}

/** A paragraph opens a sentence unless the one before leads on to it, as to the items of a list. */
function openingOfRun(last: Place | undefined): Opening | undefined {
  const { word, gap } = last?.word.judged.token ?? {};
  // The order of a ruling, its reasons and its advice on appeal are whole sentences.
  if (word?.mark === "colon" && /^(?:rozhod|odôvodnen|poučen)/.test(word.form)) return "sure";
  // One sentence runs from the court's name into takto rozhodol.
  if (word?.form === "takto" && !last?.endsSentence) return undefined;
  const leadsOn = !last?.endsSentence && (!!gap?.comma || (word?.mark ?? "none") !== "none");
  return leadsOn ? undefined : "sure";
}

/** Turns the models' verdicts on the words of a dictation into suggestions whose sure edits never overlap. */
export class Punctuator {
  readonly #dictation: Dictation;
  readonly #speech: Speech;
  readonly #sensitivity: Sensitivity;
  readonly #lowerCase: readonly Range[];
  readonly #doubtfulLetters: readonly Range[];
  readonly #letterSpaced: readonly Range[];
  /** What the speaker dictates aloud. */
  readonly #says: Readonly<Record<"paragraphs" | "stops", boolean>>;
  readonly #suggestions: Suggestion<SentenceDetails>[] = [];

  constructor(dictation: Dictation, sensitivity: Sensitivity) {
    const { speech } = dictation;
    this.#dictation = dictation;
    this.#speech = speech;
    this.#sensitivity = sensitivity;
    const said = dictation.rewrites.filter(({ isSure }) => isSure);
    this.#says = {
      paragraphs: said.some(({ kind }) => kind === "paragraph"),
      stops: said.some(({ kind, insert }) => kind === "pause" && insert === speech.stop),
    };
    this.#doubtfulLetters = dictation.rewrites.filter(({ kind, isSure }) => kind === "letters" && !isSure);
    this.#letterSpaced = Array.from(dictation.written.text.matchAll(LETTER_SPACED), rangeOfMatch);
    this.#lowerCase = speech.lowerCase
      ? [...dictation.written.text.matchAll(speech.lowerCase)].map(rangeOfMatch)
      : [];
  }

  suggest(): Suggestion<SentenceDetails>[] {
    const { runs, inBrackets } = this.#dictation;
    const placesByRun = runs.map((run) => this.#placesOf(run));
    for (const [r, places] of placesByRun.entries()) {
      const casedUpTo = places.findLastIndex((place, i) => i > 0 && isWrittenOpening(places[i - 1], place));
      const joins = places.map((place, i) => this.#joinAfter(place, places[i + 1], places));
      // Where lines break in mid-sentence and have no marks, they are utterances, and their ends say nothing.
      const areUtterances = joins.filter((severity) => severity === "warning").length >= FEWEST_UTTERANCES;
      const nextRun = runs[r + 1]?.followsPause ? placesByRun[r + 1] : undefined;
      for (const [i, place] of places.entries()) {
        const [previous, next] = [places[i - 1], places[i + 1] ?? nextRun?.[0]];
        this.#spell(
          place,
          previous
            ? openingAfter(previous, i < casedUpTo && !this.#says.stops)
            : openingOfRun(placesByRun[r - 1]?.at(-1)),
        );
        const staysInParagraph = this.#says.paragraphs || (areUtterances && !!place.mark);
        const lineBreak = next && this.#lineBreakBetween(place, next);
        const pause = place.endsSentence && staysInParagraph ? lineBreak : undefined;
        const severity = joins[i];
        if (place.mark && place.mark.choice !== "dot") this.#close(place, places[i + 1], pause);
        else if (pause) this.#add("pause", place.word, [pause], { severity: "warning" });
        else if (lineBreak && severity) this.#add("join", place.word, [lineBreak], { severity });
      }
    }
    for (const word of inBrackets) {
      const mark = missingMark(word.judged, "inside", this.#sensitivity);
      this.#spell({ word, mark, endsSentence: false }, undefined);
    }
    return this.#suggestions;
  }

  #placesOf({ words, isHeading }: LineRun): Place[] {
    const end = this.#positionOfLastWord(words);
    return words.map((word, i) => {
      const position = i === words.length - 1 ? end : "inside";
      const mark = isHeading ? undefined : missingMark(word.judged, position, this.#sensitivity);
      const isSureEnd = mark?.severity !== "hint" && (mark?.choice === "stop" || mark?.choice === "question");
      return {
        word,
        mark,
        endsSentence: isSureEnd || isWrittenEnd(word.judged) || isSpokenEnd(word, this.#dictation.written),
      };
    });
  }

  #positionOfLastWord(words: readonly DictatedWord[]): Position {
    const sentence = words.slice(words.findLastIndex(({ judged }) => isWrittenEnd(judged)) + 1);
    const [first, last] = [sentence[0], sentence.at(-1)];
    if (!first || !last) return "inside";
    if (!this.#speech.mayBeSentence(sentence.map(({ judged }) => judged.token.word))) return "afterTitle";
    // Who says the stops, and asks for a new paragraph without one, means the sentence to go on.
    if (this.#says.stops && this.#dictation.written.isInserted(wordRange(last).to)) return "afterTitle";
    return IN_LOWER_CASE.test(this.#textOf(first)) ? "afterSpokenSentence" : "atEnd";
  }

  /** Capitals, and the dot of an abbreviation. */
  #spell(place: Place, opening: Opening | undefined): void {
    const { word, mark } = place;
    // A capital or a dot would break up the names of letters, which their hint needs.
    if (reachesInto(this.#doubtfulLetters, this.#dictation.written.origin(wordRange(word)))) return;
    if (rangeAt(this.#letterSpaced, wordRange(word).from)) return;
    this.#spellFileMark(word);
    const name = missingCapital(word.judged, this.#sensitivity);
    const severity = opening === "sure" ? "warning" : (name?.severity ?? (opening && "hint"));
    const capital = opening || name ? this.#capitalEdit(place) : undefined;
    if (capital && severity && opening !== "withStop") {
      if (name && opening !== "sure") this.#add("name", word, [capital], name);
      else this.#add("opening", word, [capital], { severity });
    }
    if (mark?.choice !== "dot") return;
    const { to } = wordRange(word);
    // It rewrites the last letter, so that a comma put in at the same time falls after the dot.
    const dot = { from: to - 1, to, insert: `${this.#dictation.written.text.charAt(to - 1)}.` };
    const isCapitalSure = opening === "withStop" || severity === "warning";
    if (!(capital?.to === to && isCapitalSure && mark.severity !== "hint"))
      this.#add("dot", word, [dot], mark);
  }

  #spellFileMark(word: DictatedWord): void {
    const { from, to } = wordRange(word);
    const { text } = this.#dictation.written;
    const [number] = this.#speech.beforeCapital?.exec(text.slice(from, to + FILE_MARK_REACH)) ?? [];
    if (!number) return;
    const at = from + number.length;
    const capital = { from: at, to: at + 1, insert: text.charAt(at).toUpperCase() };
    this.#add("name", word, [capital], { severity: "warning" });
  }

  /** Undefined unless the word is all in lower case. An edit that reaches its end brings a sure dot along. */
  #capitalEdit({ word, mark }: Place): Edit | undefined {
    const { from } = wordRange(word);
    const text = this.#textOf(word);
    if (!IN_LOWER_CASE.test(text) || rangeAt(this.#lowerCase, from)) return undefined;
    const name = missingCapital(word.judged, this.#sensitivity);
    const isUpper = name?.choice === "upper" && name.severity !== "hint";
    const proposed = isUpper ? text.toUpperCase() : this.#speech.capitalise(text);
    const length = proposed.split("").findLastIndex((letter, i) => letter !== text[i]) + 1;
    const hasDot = length === text.length && mark?.choice === "dot" && mark.severity !== "hint";
    return { from, to: from + length, insert: proposed.slice(0, length) + (hasDot ? "." : "") };
  }

  /** A stop brings the capital after it, and takes out a `pause`, so that no two sentences are joined without it. */
  #close({ word, mark }: Place, next: Place | undefined, pause: Edit | undefined): void {
    const { gap } = word.judged.token;
    if (!gap || !mark || mark.choice === "dot") return;
    const { written } = this.#dictation;
    const at = word.offset + gap.at;
    const insert = mark.choice === "stop" ? this.#speech.stop : SIGNS[mark.choice];
    // Japanese keeps a space only where it may part two sentences.
    const spaces = this.#speech.space ? 0 : written.text.slice(at, at + 9).search(/[^ ]|$/);
    const sign =
      pause?.from === at
        ? { ...pause, insert: insert + pause.insert }
        : { from: at, to: at + spaces, insert };
    const capital = next && (mark.choice === "stop" || mark.choice === "question") && this.#capitalEdit(next);
    const edits = capital && written.editInOriginal(capital) ? [sign, capital] : [sign];
    this.#add(mark.choice === "stop" ? "stop" : "mark", word, edits, mark);
  }

  /** The edit that takes out the line break between two words, if there is one. */
  #lineBreakBetween({ word }: Place, next: Place): Edit | undefined {
    if (!word.judged.token.endsLine) return undefined;
    const { text } = this.#dictation.written;
    const lineEnd = text.indexOf("\n", wordRange(word).to);
    const from = lineEnd - Number(text[lineEnd - 1] === " ");
    const to = lineEnd + text.slice(lineEnd, wordRange(next.word).to).search(/\S/);
    return { from, to, insert: this.#speech.space };
  }

  /** How sure it is that a sentence goes on in the next line. Undefined if that is not worth a look. */
  #joinAfter(
    { word, mark, endsSentence }: Place,
    next: Place | undefined,
    run: readonly Place[],
  ): Severity | undefined {
    const { token, marks, comma } = word.judged;
    const isClosed = token.word.mark === "colon" || token.word.mark === "semicolon";
    if (!next || !token.endsLine || endsSentence || isClosed || (mark && mark.choice !== "dot"))
      return undefined;
    // The lines of a title or an address have no marks either, but are nouns, or start with a capital.
    const nextWord = next.word.judged.token.word;
    const mayBeTitle = (nextWord.case ?? "lower") !== "lower" || (token.word.isNominal && nextWord.isNominal);
    const hasComma = !!token.gap?.comma || comma > 0.5;
    const isWholeSentences = !!run.at(-1)?.endsSentence || this.#says.paragraphs || this.#says.stops;
    const goesOn = marks.stop + marks.colon < SURELY_GOES_ON || (hasComma && this.#says.paragraphs);
    // Only who says the stops has shown that there is none.
    if (!token.gap?.comma && !this.#says.stops && this.#speech.mayEndAtPause(token.word, nextWord))
      return "hint";
    if (isWholeSentences && goesOn && (hasComma || !mayBeTitle)) return "warning";
    return this.#sensitivity === "all" || !mayBeTitle ? "hint" : undefined;
  }

  #textOf(word: DictatedWord): string {
    const { from, to } = wordRange(word);
    return this.#dictation.written.text.slice(from, to);
  }

  #add(
    reason: SentenceReason,
    word: DictatedWord,
    edits: readonly Edit[],
    { severity, probability }: { severity: Severity } & Partial<Verdict<unknown>>,
  ): void {
    const { written: view } = this.#dictation;
    const range = wordRange(word);
    const written = this.#textOf(word);
    const inWord = edits.slice(0, 1).map((edit) => shift(edit, -range.from));
    const details = { reason, written, proposed: applyEdits(written, inWord), probability };
    const rule = RULE_OF_REASON[reason];
    this.#suggestions.push(
      ...suggestionInOriginal(view, { check: "sentences", rule, severity, ...range, edits, details }),
    );
  }
}
