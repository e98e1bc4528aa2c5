import { sumBy } from "es-toolkit/math";
import type { Edit } from "../../text/edit.ts";
import { byStart, type Range } from "../../text/range.ts";
import { type Candidate, candidateFor, levelIn, type TypoKind } from "./candidate.ts";
import { CONTEXTS, typoFeatures } from "./features.ts";
import { habitPhrases, type Phrases } from "./habit.ts";
import { SAME_SOUND } from "./likeness.ts";
import type { TypoModel } from "./model.ts";
import { countOf, levelOf } from "./ngrams.ts";
import { proposalsFor } from "./proposals.ts";
import type { CountedView, TypoTables } from "./tables.ts";
import { isKanji } from "./view.ts";

/** A stretch of a view around an edit, with roughly how often the corpora have it. Zero means next to never. */
export interface Evidence extends Range {
  readonly counts: { readonly written: number; readonly corrected: number };
  /** How many words of context it has. */
  readonly reach: number;
}

/** A likely slip in a view, with the edit that most likely mends it. */
export interface Correction extends Edit {
  readonly slip: TypoKind;
  /** The whole words that the edit changes. */
  readonly words: Range;
  /** True if they are written as one word of the lexicon, of more than one character. */
  readonly isRealWord: boolean;
  /** True if it replaces a word by a homophone, or a kanji by one that sounds or looks like it. */
  readonly isAlike: boolean;
  /** True if the next word is hardly ever met after the written ones, and often after the corrected ones. */
  readonly suitsNextWord: boolean;
  /** The log-odds that there is a slip here, going by this paragraph alone. */
  readonly score: number;
  /** The probability that this edit is the right one, if there is a slip. */
  readonly fixProbability: number;
  /** True if another replacement of the same characters is nearly as likely. */
  readonly hasRival: boolean;
  readonly evidence?: Evidence;
  readonly phrases: Phrases;
}

/** No habit of a document makes a slip of a place that scores less. */
const LEAST_SCORE = -1.5;

/** Edits at most this many characters apart are taken to be for the same slip. */
export const SAME_SLIP = 2;

/** No more candidates than this stand so close on one side. */
const MOST_RIVALS = 20;

/** The share of the best edit's probability from which another is as good a guess. */
const CLOSE_RIVAL = 0.85;

/** Levels of counts. Enacted law has slips too, so a few sightings do not make a wording sound. */
const [HARDLY_EVER, OFTEN] = [levelOf(3), levelOf(400)];

export const distanceBetween = (a: Range, b: Range) => Math.max(a.from - b.to, b.from - a.to);

/** The edits of a view that are worth judging, in order. */
export const candidatesIn = (tables: TypoTables, reading: CountedView): Candidate[] =>
  proposalsFor(tables, reading).flatMap((edit) => candidateFor(tables, reading, edit) ?? []);

/** The context in which the counts most favour the correction. Context on both sides is the more telling. */
function evidenceFor({ written, corrected }: Candidate): Evidence | undefined {
  const { starts } = written.reading;
  let best: { worth: number; evidence?: Evidence } = { worth: 2 };
  for (const [before, after] of CONTEXTS) {
    const [from, to] = [starts[written.from - before], starts[written.to + after]];
    const lengths = [written, corrected].map((wording) => wording.to - wording.from + before + after);
    if (from === undefined || to === undefined || Math.min(...lengths) < 2 || Math.max(...lengths) > 5)
      continue;
    const [a, b] = [levelIn(written, before, after), levelIn(corrected, before, after)];
    const worth = (b - a) * (before && after ? 1.5 : 1);
    if (worth > best.worth)
      best = {
        worth,
        evidence: {
          from,
          to,
          reach: before + after,
          counts: { written: a && countOf(a), corrected: countOf(b) },
        },
      };
  }
  return best.evidence;
}

const probabilityOf = (logOdds: number) => 1 / (1 + Math.exp(-logOdds));

function correctionFrom(
  candidate: Candidate,
  score: number,
  fixProbability: number,
): Omit<Correction, "hasRival"> {
  const { from, to, insert, slip, likeness, written, corrected } = candidate;
  const { starts } = written.reading;
  const words = { from: starts[written.from] ?? 0, to: starts[written.to] ?? 0 };
  return {
    from,
    to,
    insert,
    slip,
    words,
    isAlike: slip === "homophone" || (isKanji(insert) && likeness >= SAME_SOUND),
    isRealWord: written.to - written.from === 1 && words.to - words.from > 1,
    suitsNextWord: levelIn(written, 0, 1) <= HARDLY_EVER && levelIn(corrected, 0, 1) >= OFTEN,
    score,
    fixProbability,
    evidence: evidenceFor(candidate),
    phrases: habitPhrases(written, corrected),
  };
}

/** The likely slips of a view, in order, each with its likeliest fix. */
export function correctionsOf(model: Omit<TypoModel, "habit">, reading: CountedView): Correction[] {
  const judged = candidatesIn(model.tables, reading).map((candidate, index) => {
    const features = typoFeatures(model.tables, candidate);
    return { candidate, index, features, score: model.slip(features) };
  });
  const suspects = judged.filter(({ score }) => score >= LEAST_SCORE).sort((a, b) => b.score - a.score);
  const corrections: Correction[] = [];
  // The characters around the slips found so far.
  const taken = new Uint8Array(reading.view.length + 1);
  const isFree = ({ from, to }: Range) => !taken[from] && !taken[to];
  for (const { candidate: suspect, index, score } of suspects) {
    if (!isFree(suspect)) continue;
    const fixes = judged
      .slice(Math.max(0, index - MOST_RIVALS), index + MOST_RIVALS)
      .filter(({ candidate }) => distanceBetween(candidate, suspect) <= SAME_SLIP && isFree(candidate))
      .map(({ candidate, features }) => ({ candidate, probability: probabilityOf(model.fix(features)) }));
    const total = sumBy(fixes, ({ probability }) => probability);
    const { candidate: best, probability } = fixes.reduce((a, b) => (b.probability > a.probability ? b : a));
    const [from, to] = [Math.min(best.from, suspect.from), Math.max(best.to, suspect.to)];
    taken.fill(1, Math.max(0, from - SAME_SLIP - 1), to + SAME_SLIP + 2);
    // If the word is only spelt in another way, that explains the surprise, and is for the spelling check.
    const isRespelt =
      best.slip !== "doubled" &&
      fixes.some(({ candidate }) => candidate.isRespelling && distanceBetween(candidate, best) <= 0);
    const hasRival = fixes.some(
      (fix) =>
        fix.candidate !== best &&
        fix.candidate.from === best.from &&
        fix.candidate.to === best.to &&
        fix.probability > CLOSE_RIVAL * probability,
    );
    const fixProbability = probability / Math.max(1, total);
    if (!isRespelt) corrections.push({ ...correctionFrom(best, score, fixProbability), hasRival });
  }
  return corrections.sort(byStart);
}
