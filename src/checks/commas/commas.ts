import { LANGUAGE_CODES } from "../../languages/language.ts";
import { isNameLine } from "../../languages/name-lines.ts";
import { Scan } from "../../law/index.ts";
import { DECISIVE_LEAD, logOdds } from "../../models/blend.ts";
import type { CommaEvidence, CommaModel } from "../../models/commas/comma-model.ts";
import type { Dictation } from "../../models/dictation/dictation-reader.ts";
import type { Reading } from "../../models/reader.ts";
import type { Locale } from "../../text/locale.ts";
import { type Check, type Explanation, type ParagraphRunner, withTraits } from "../check.ts";
import { severityOf } from "../confidence.ts";
import { dictationOf, isSpokenEnd, suggestionInOriginal } from "../dictation.ts";
import { isRuling, MODES, type Profile, styleOf } from "../profile.ts";
import { shownWord } from "../shown-word.ts";
import { MISSING_COMMA_RULE, type Suggestion, shiftSuggestion } from "../suggestion.ts";
import * as wording from "./wording.ts";

const SURPLUS_COMMA_RULE = "commas/surplus";

/** Towns set commas more freely than national law, from which the thresholds come. In log-odds. */
const LOCAL_MARGIN = 0.9;

interface Details {
  /** That a comma belongs here. */
  readonly probability: number;
  readonly left: string;
  readonly right: string;
  readonly evidence: CommaEvidence | undefined;
}

/** Taking the comma out of `a,b` must not join two Slovak words. */
const fillerFor = (paragraph: string, from: number, to: number, { language }: Profile) =>
  language === "sk" && /^\S,\S$/.test(paragraph.slice(from - 1, to + 1)) ? " " : "";

/** What is wrong at the gap after a row, given the probability that a comma belongs there. */
function suggestionAt(
  text: string,
  { passage, grid }: Reading,
  row: number,
  probability: number,
  model: CommaModel,
  profile: Profile,
): Suggestion<Details> | undefined {
  const { lacksCommas, sensitivity, background } = profile;
  const { word, gap, isQuoted } = passage.tokens[row] ?? {};
  // Restoring commas only ever inserts. Proofreading leaves quotations, compounds and lists as they were written.
  if (!word || !gap || (lacksCommas ? gap.comma : isQuoted || gap.isBetweenNouns)) return undefined;
  const settings = model.settingsFor(styleOf(profile));
  const odds = logOdds(probability, 1 - probability);
  const margin = background?.isNational === false && !lacksCommas ? LOCAL_MARGIN : 0;
  const severity = gap.comma
    ? severityOf(-odds, settings.surplus, sensitivity)
    : (severityOf(odds, settings.missing + margin, sensitivity) ??
      (lacksCommas && odds > 0 ? "hint" : undefined));
  if (!severity) return undefined;
  const details = {
    probability,
    left: shownWord(text, passage, grid, row),
    right: shownWord(text, passage, grid, row + 1),
    evidence: model.evidence(grid, row, !gap.comma),
  };
  if (gap.comma) {
    const { from, to } = gap.comma;
    const edits = [{ from, to, insert: fillerFor(text, from, to, profile) }];
    return { check: "commas", rule: SURPLUS_COMMA_RULE, severity, from, to, edits, details };
  }
  const from = gap.at === word.to ? word.from : gap.at - 1;
  const edits = [{ from: gap.at, to: gap.at, insert: profile.comma }];
  return { check: "commas", rule: MISSING_COMMA_RULE, severity, from, to: gap.at, edits, details };
}

function inParagraph(paragraph: string, reading: Reading, model: CommaModel, profile: Profile) {
  const { passage, grid, scores } = reading;
  if (isRuling(profile) && !passage.isInner && isNameLine(passage.tokens.map(({ word }) => word))) return [];
  const settings = model.settingsFor(styleOf(profile));
  return grid.gapRows().flatMap((row) => {
    const byNetwork = scores.commas[row] ?? 0;
    if ((passage.tokens[row]?.gap?.comma ? byNetwork : -byNetwork) > DECISIVE_LEAD) return [];
    const probability = model.judge(grid, row, byNetwork, settings);
    return suggestionAt(paragraph, reading, row, probability, model, profile) ?? [];
  });
}

function inDictation({ written, runs, inBrackets }: Dictation, model: CommaModel, profile: Profile) {
  return [...runs.flatMap(({ words, isHeading }) => (isHeading ? [] : words)), ...inBrackets].flatMap(
    (word) => {
      const { judged, offset } = word;
      const { reading, row, comma, marks } = judged;
      if (comma <= Math.max(0.5, marks.stop) || isSpokenEnd(word, written)) return [];
      // A comma where a stop belongs is no more work to mend than no mark, so only those two are weighed.
      const probability = comma / Math.max(comma, 1 - marks.stop);
      const found = suggestionAt(written.text.slice(offset), reading, row, probability, model, profile);
      return found ? suggestionInOriginal(written, shiftSuggestion(found, offset)) : [];
    },
  );
}

function explain({ rule, severity, details }: Suggestion<Details>, locale: Locale): Explanation {
  const { probability, left, right, evidence } = details;
  const isWritten = rule === SURPLUS_COMMA_RULE;
  const missing = severity === "hint" ? wording.PERHAPS_MISSING : wording.MISSING;
  return {
    message: (isWritten ? wording.SURPLUS : missing)[locale],
    choices: [
      { label: wording.WITH_COMMA[locale], probability, isWritten },
      { label: wording.NO_COMMA[locale], probability: 1 - probability, isWritten: !isWritten },
    ],
    evidence: evidence
      ? wording.counted(
          wording.PLACES[evidence.words](left, right)[locale],
          evidence.with.toLocaleString(locale),
          evidence.without.toLocaleString(locale),
        )[locale]
      : wording.FROM_THE_SENTENCE[locale],
  };
}

export const commas: Check<Details> = {
  name: "commas",
  title: wording.TITLE,
  languages: LANGUAGE_CODES,
  modes: MODES,
  // Slovak commas are grammar. Japanese ones are style, which private rules choose for themselves.
  modesByLanguage: { ja: MODES.filter((mode) => mode !== "contract") },
  rules: withTraits({ isStyle: true }, [
    { id: MISSING_COMMA_RULE, title: wording.MISSING_TITLE, isRoutine: true },
    { id: SURPLUS_COMMA_RULE, title: wording.SURPLUS_TITLE },
  ]),
  explain,
};

export const commasRunner: ParagraphRunner<Details> = {
  scope: "paragraph",
  async run(paragraphs, { profile, models, readings }) {
    const [model, read] = await Promise.all([models.commas(profile.language), readings()]);
    return paragraphs.map((text, i) => {
      const found = (read[i] ?? []).flatMap((reading) => inParagraph(text, reading, model, profile));
      // The note of a provision's history is the publisher's, and no sentence.
      return found.length > 0 && new Scan(text).form === "note" ? [] : found;
    });
  },
  async runOnTranscript(document, context) {
    const { profile, models } = context;
    const [model, dictation] = await Promise.all([
      models.commas(profile.language),
      dictationOf(document, context),
    ]);
    return inDictation(dictation, model, profile);
  },
};
