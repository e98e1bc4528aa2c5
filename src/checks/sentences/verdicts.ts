import type { Case, Mark } from "../../languages/word.ts";
import { logOdds } from "../../models/blend.ts";
import type { JudgedWord } from "../../models/dictation/dictation-reader.ts";
import { severityOf } from "../confidence.ts";
import type { Sensitivity } from "../profile.ts";
import type { Severity } from "../suggestion.ts";

/** The probability above which a mark or a capital is sure. */
const SURE = 0.62;

/**
 * The same for a stop, by where it would stand. The network cannot know that a paragraph ends, so less is needed
 * there, and still less after a sentence without its capital, which cannot be a title. Words that make no
 * sentence, or that lead on to the next paragraph, hardly ever take one.
 */
const SURE_STOP = { inside: SURE, atEnd: 0.3, afterSpokenSentence: 0.003, afterTitle: 0.95 } as const;

export type Position = keyof typeof SURE_STOP;

/** A comma, a stop and nothing often share the probability, so a mark is worth a look below one half. */
const WORTH_A_LOOK = 0.35;

export interface Verdict<Choice> {
  readonly choice: Choice;
  readonly probability: number;
  readonly severity: Severity;
}

function verdictOn<Choice>(
  choice: Choice,
  probability: number,
  sure: number,
  sensitivity: Sensitivity,
): Verdict<Choice> | undefined {
  const margin = logOdds(probability, 1 - probability);
  const severity =
    severityOf(margin, logOdds(sure, 1 - sure), sensitivity) ??
    (probability > WORTH_A_LOOK ? "hint" : undefined);
  return severity && { choice, probability, severity };
}

/** The mark, other than a comma, that a word lacks. */
export function missingMark(
  { token: { word, gap }, marks, comma }: JudgedWord,
  position: Position,
  sensitivity: Sensitivity,
): Verdict<Exclude<Mark, "none">> | undefined {
  if (!gap || (word.mark ?? "none") !== "none") return undefined;
  // A stop and the dot of an abbreviation look alike, so either is evidence for the other.
  const period = marks.stop + marks.dot;
  if (marks.dot > marks.stop && period > WORTH_A_LOOK) return verdictOn("dot", period, SURE, sensitivity);
  if (gap.comma) return undefined;
  const other = (["colon", "semicolon", "question"] as const).find(
    (mark) => marks[mark] > Math.max(period, comma),
  );
  if (other) return verdictOn(other, marks[other], SURE, sensitivity);
  if (comma > Math.max(period, 0.5)) return undefined;
  return verdictOn("stop", period, SURE_STOP[position], sensitivity);
}

/** The capitals that a word lacks wherever it stands, as a name or an acronym. */
export function missingCapital(
  { cases }: JudgedWord,
  sensitivity: Sensitivity,
): Verdict<Exclude<Case, "lower">> | undefined {
  const choice = cases.upper > cases.initial ? "upper" : "initial";
  // The first letter is a capital either way.
  const probability = choice === "upper" ? cases.upper : 1 - cases.lower;
  return probability > 0.5 ? verdictOn(choice, probability, SURE, sensitivity) : undefined;
}

/** True if the text already ends a sentence at this word. The network tells a written dot from a stop. */
export function isWrittenEnd({ token: { word }, marks }: JudgedWord): boolean {
  return word.mark === "dot" ? marks.stop > SURE : word.endsSentence;
}
