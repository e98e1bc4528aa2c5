import { glossaryOf, type Law, type Line } from "../../law/index.ts";
import type { Correction } from "../../models/typos/corrections.ts";
import { type Habit, habitFeatures } from "../../models/typos/habit.ts";
import type { TypoModel } from "../../models/typos/model.ts";
import { isKanji } from "../../models/typos/view.ts";
import { severityOf } from "../confidence.ts";
import type { Mode, Profile } from "../profile.ts";
import type { Severity } from "../suggestion.ts";
import { type LineSlip, widened } from "./slips.ts";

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

/**
 * Added to the score of homophones and look-alikes. Training spreads them over thousands of pairs and so
 * underrates each, while writers confuse the same few.
 */
const ALIKE_BONUS = 1.75;

/** At the sensitivity `all`, slips from this far below the threshold are hints. */
const NEAR_MISS = 2;

/** Wording that is doubted in this many places is taken to be meant. A slip may be copied, but less often. */
const REPEATS_OF_MEANT_WORDING = 6;

/** Literary style leaves が out before these, as in 事故あるとき and こと明らかである. */
const NEEDS_NO_GA = /^(?:あ[らりるつっ]|な[いきく]|[一-鿿])/;

/** True if the text may be good Japanese as it stands, and only rarer in law than its correction. */
function isDefensible(text: string, { start, end, correction }: LineSlip): boolean {
  const { insert, isRealWord } = correction;
  const written = text.slice(start, end);
  // A shorter word may be meant: 記した beside 記載した.
  if (!written && isKanji(insert)) return isRealWord;
  if (!written) return insert === "が" && NEEDS_NO_GA.test(text.slice(end, end + 2));
  // 書面にて and 変更したいとき are whole without the last kana too, and 下の表 is the same as 次の表.
  if (
    !insert &&
    /^(?:にて|たい(?=とき|場合|旨|者|方))/.test(text.slice(start - 1, end + 2)) &&
    end - start === 1
  )
    return true;
  if (insert === "次" && /^[下左]$/.test(written)) return true;
  // は and も may stand for を or が, as in 変更は除く, or add emphasis to a particle, as in 訴えをも.
  if (!/^[はも]$/.test(written)) return false;
  return insert ? /^[をが]$/.test(insert) : /[にをとでへら]/.test(text.charAt(start - 1));
}

/** True if the slip is part of a term that the document defines, or stands both in its title and elsewhere. */
function isOwnWording(law: Law, line: Line, slip: LineSlip): boolean {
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
 * The mean of a slip's scores with and without the document's habit. The habit is not trusted alone, since the
 * planted slips that it was fitted on have their correction nearby more often than real ones.
 */
function scoreOf(model: TypoModel, correction: Correction, habit: Habit): number {
  const score = (correction.score + model.habit(habitFeatures(correction, habit))) / 2;
  return correction.isAlike ? score + ALIKE_BONUS : score;
}

const wordingOf = ({ correction }: LineSlip) => correction.phrases.written.withBefore;

/** Decides how each of a document's slips is reported; undefined means not at all. */
export function judgeFor(
  law: Law,
  model: TypoModel,
  { mode, sensitivity, background }: Profile,
  slips: readonly LineSlip[],
): (line: Line, slip: LineSlip, habit: Habit) => Severity | undefined {
  const threshold = THRESHOLDS[background?.isNational ? "national" : mode];
  const repeats = new Map<number, number>();
  for (const wording of slips.map(wordingOf)) repeats.set(wording, (repeats.get(wording) ?? 0) + 1);
  return (line, slip, habit) => {
    if ((repeats.get(wordingOf(slip)) ?? 0) >= REPEATS_OF_MEANT_WORDING) return undefined;
    // Rulings and contracts may cite 14条1項.
    if (slip.correction.insert === "第" && mode !== "draft") return undefined;
    // A body calls itself 当法人 in its own rules, where a statute would only have 当該法人.
    if (slip.correction.insert === "該" && mode === "contract") return undefined;
    const score = scoreOf(model, slip.correction, habit);
    const severity = severityOf(score - threshold + NEAR_MISS, NEAR_MISS, sensitivity);
    if (!severity || isOwnWording(law, line, slip)) return undefined;
    // A transcript's alarms are accepted in bulk, and its words are the speaker's.
    return mode === "transcript" || isDefensible(line.scan.folded, slip) ? "hint" : severity;
  };
}
