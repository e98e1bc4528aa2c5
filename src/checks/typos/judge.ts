import { glossaryOf, type Law, type Line } from "../../law/index.ts";
import type { Correction } from "../../models/typos/corrections.ts";
import { type Habit, habitFeatures } from "../../models/typos/habit.ts";
import type { TypoModel } from "../../models/typos/model.ts";
import { isKanji } from "../../models/typos/view.ts";
import { groupBy } from "../../text/group-by.ts";
import { severityOf } from "../confidence.ts";
import type { Mode, Profile } from "../profile.ts";
import type { Severity } from "../suggestion.ts";
import { isDefensible, isLiteraryOmission, isSubjectOfProvision, respellsVerb } from "./defensible.ts";
import { type LineTypo, widened } from "./slips.ts";

/**
 * The log-odds from which a slip is reported. The further a kind of text is from the corpora, the more of its
 * sound wording surprises the model. A `draft` is an ordinance, or any other that is not national law.
 */
const THRESHOLDS: Readonly<Record<Mode | "national", number>> = {
  national: 3,
  draft: 2.25,
  contract: 3.25,
  judgment: 4,
  transcript: 4.5,
};

const MARGINS = {
  /** Training spreads homophones and look-alikes over thousands of pairs, while writers confuse the same few. */
  oneKanjiAlike: -1.75,
  /** A homophone with no kanji in common is easier to see, and more often meant. */
  sameSound: -0.5,
  /** A real word whose homophone only goes better with one neighbour, as 公報へ does beside 広報へ. */
  loosePair: 0,
  /** A particle depends on its verb, which the counts see only if it comes next. */
  farFromVerb: 1,
  /** The verb that comes next takes another particle. */
  againstVerb: -2,
  /** A word that the text also uses in other company is part of its vocabulary. */
  ownWord: 1.5,
  /** One sound word for another, such as 任命 for 任用, changes what is said. */
  otherWord: 1.25,
};

/** A real word may only be rare in its place. Below these log-odds, `mayBeMeant` can make it a hint. */
const SURE_OF_REAL_WORD = 4.5;

const OPENS_WITH_VERB = /^(?:[一-鿿]{2}[さしす]|[一-鿿]?(?![のにをはがと])[ぁ-ん])/;

/** At the sensitivity `all`, slips from this far below the threshold are hints. */
const NEAR_MISS = 2;

/** Wording that is doubted in this many places is taken to be meant. A slip may be copied, but less often. */
const REPEATS_OF_MEANT_WORDING = 6;

/** True if the slip is part of a term that the document defines, or stands both in its title and elsewhere. */
function isOwnWording(law: Law, line: Line, slip: LineTypo): boolean {
  const title = law.bodies[0]?.heading;
  const { start, end } = widened(slip.place(slip.correction.words), 1);
  const wording = line.scan.folded.slice(start, end);
  const others = line === title ? law.lines : [title];
  if (others.some((other) => other !== line && other?.scan.folded.includes(wording))) return true;
  return glossaryOf(law)
    .mentionsIn(line)
    .some((term) => term.isWholeWord && term.start < slip.end && slip.start < term.end);
}

/**
 * True of a real word whose fix sounds different, as 必要 from 重要, or has no kanji of it, as 交付 of 公布, or that the
 * text uses elsewhere too.
 */
function mayBeMeant({ lines }: Law, folded: string, { correction, place }: LineTypo): boolean {
  const { slip, isRealWord, insert, words } = correction;
  if (!isRealWord || !isKanji(insert)) return false;
  if (slip !== "homophone") return slip === "mistaken" || slip === "swapped";
  if (/^[一-鿿]{2,}$/.test(insert)) return true;
  // A slip may be copied, so only other company counts: 公布した beside 公布の日.
  const { start, end } = place(words);
  const [word, phrase] = [folded.slice(start, end), folded.slice(start, end + 1)];
  return (
    isKanji(word.slice(-1)) && lines.some(({ scan }) => scan.folded.replaceAll(phrase, "").includes(word))
  );
}

/**
 * The mean of a slip's scores with and without the document's habit. The habit is not trusted alone, since the
 * planted slips that it was fitted on have their correction nearby more often than real ones.
 */
function scoreOf(model: TypoModel, correction: Correction, habit: Habit): number {
  return (correction.score + model.habit(habitFeatures(correction, habit))) / 2;
}

/**
 * How much more than the threshold a correction must score, in log-odds. The trees learnt from planted slips, and
 * these are the ways in which the labelled real ones differ.
 */
function marginFor(text: string, { correction, end }: LineTypo, { written, corrected }: Habit): number {
  const { slip, isAlike, isRealWord, insert } = correction;
  if (slip === "particle") {
    if (!OPENS_WITH_VERB.test(text.slice(end, end + 3))) return MARGINS.farFromVerb;
    return correction.suitsNextWord ? MARGINS.againstVerb : 0;
  }
  const swapsWords = slip === "homophone" || (slip === "mistaken" && isKanji(insert));
  if (!swapsWords) return 0;
  const ofOwnWord = written.alone > written.withBoth ? MARGINS.ownWord : 0;
  if (isAlike && isRealWord && (correction.evidence?.reach ?? 0) < 2) return ofOwnWord + MARGINS.loosePair;
  if (isAlike) return ofOwnWord + (insert.length > 1 ? MARGINS.sameSound : MARGINS.oneKanjiAlike);
  return ofOwnWord + (isRealWord && corrected.withBoth === 0 ? MARGINS.otherWord : 0);
}

const wordingOf = ({ correction }: LineTypo) => correction.phrases.written.withBefore;

/** Decides how each of a document's slips is reported; undefined means not at all. */
export function judgeFor(
  law: Law,
  model: TypoModel,
  { mode, sensitivity, background }: Profile,
  slips: readonly LineTypo[],
): (line: Line, slip: LineTypo, habit: Habit) => Severity | undefined {
  const threshold = THRESHOLDS[background?.isNational ? "national" : mode];
  const repeats = groupBy(slips, wordingOf);
  return (line, slip, habit) => {
    if ((repeats.get(wordingOf(slip))?.length ?? 0) >= REPEATS_OF_MEANT_WORDING) return undefined;
    // Rulings and contracts may cite 14条1項.
    if (slip.correction.insert === "第" && mode !== "draft") return undefined;
    // A body calls itself 当法人 in its own rules, where a statute would only have 当該法人.
    if (slip.correction.insert === "該" && mode === "contract") return undefined;
    // Statutes write 第一項に規定する, and rulings as often 第一項の規定する or 第一項が定める.
    if (mode !== "draft" && isSubjectOfProvision(line.scan.folded, slip)) return undefined;
    const score = scoreOf(model, slip.correction, habit);
    const severity = severityOf(
      score - marginFor(line.scan.folded, slip, habit) - threshold + NEAR_MISS,
      NEAR_MISS,
      sensitivity,
    );
    if (!severity || isOwnWording(law, line, slip)) return undefined;
    // A transcript's alarms are accepted in bulk, and its words are the speaker's.
    if (mode === "transcript") return "hint";
    const { folded } = line.scan;
    const isDoubtful =
      isDefensible(folded, slip) ||
      (score < SURE_OF_REAL_WORD && mayBeMeant(law, folded, slip)) ||
      (mode === "judgment" && (respellsVerb(folded, slip) || isLiteraryOmission(folded, slip)));
    return isDoubtful ? "hint" : severity;
  };
}
