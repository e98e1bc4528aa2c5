import { isPolicyChoice, type TermSet } from "../../languages/japanese/term-sets.ts";
import type { Background } from "../background.ts";
import type { Sentence } from "./sentence.ts";

// The margins are log-odds on top of a set's own threshold, so they keep their meaning when the models are
// trained and calibrated anew.

/**
 * Ordinances and ministerial orders are right in ways that statutes are not. In statutes, the calibration counts false alarms that the
 * rules here prevent, which leaves room to speak a little sooner.
 */
const PLAIN_MARGIN = { statute: -0.3, other: 0.75 };

/** For a choice that changes what a provision does. */
const EFFECT_MARGIN = { statute: 0.5, other: 3.5 };

/** For a choice that is only a matter of style outside statutes. */
const STYLE_MARGIN = 2.5;

/** For each factor of e by which the text repeats a compound. */
const HABIT_MARGIN = 1.5;

/** The whole threshold where drafting practice itself speaks against the written term: any doubt is enough. */
const SUSPECT_THRESHOLD = 0;

/** The models' objection to a term as written. */
export interface Objection {
  readonly set: TermSet;
  readonly written: number;
  readonly preferred: number;
  readonly sentence: Sentence;
  /** Those that the term is part of. */
  readonly compounds: readonly string[];
}

/** How strong an objection must be to be reported, and whether it can then be more than a hint. */
export interface Caution {
  readonly threshold: number;
  readonly isHint: boolean;
}

/** Such an objection is seen only at the highest sensitivity. */
const SILENT: Caution = { threshold: Infinity, isHint: true };

/** Only acts and cabinet orders keep to one usage throughout. */
const isStatute = ({ isNational, isMinisterial }: Background) => isNational && !isMinisterial;

/** True where the written term is right, however seldom statutes use it there. */
export function hasLatitude({ set, written, sentence }: Objection, background: Background): boolean {
  const { rightAt, locallyRightAt, doubtedAt } = set.usage?.[set.terms[written] ?? ""] ?? {};
  return (
    sentence.hasTermAt(rightAt) ||
    (!isStatute(background) && sentence.hasTermAt(locallyRightAt)) ||
    (!!doubtedAt && !sentence.hasTermAt(doubtedAt))
  );
}

/** True of A及びB及びC, where only the drafter knows whether the three are of one rank. */
export const mayBeComma = ({ set, written, sentence }: Objection, background: Background) =>
  !isStatute(background) && sentence.hasTermAt(set.usage?.[set.terms[written] ?? ""]?.mayBeCommaAt);

/** `calibrated` is the set's threshold for national statutes. */
export function cautionFor(objection: Objection, calibrated: number, background: Background): Caution {
  const { set, written, preferred, sentence, compounds } = objection;
  const { hasGroups, habits } = background;
  const isStrict = isStatute(background);
  if (isPolicyChoice(set, written, preferred)) {
    return sentence.hasTermAt(set.synonymsDifferAt) ? { threshold: calibrated, isHint: true } : SILENT;
  }
  const {
    suspectAt,
    locallyHintedAt,
    standsForGroups = false,
    locallyUnsureAt,
    localMargin = 0,
  } = set.usage?.[set.terms[written] ?? ""] ?? {};
  if (sentence.hasTermAt(suspectAt)) {
    return { threshold: SUSPECT_THRESHOLD, isHint: !isStrict && sentence.hasTermAt(locallyHintedAt) };
  }
  const standing = isStrict ? undefined : set.outsideStatutes;
  if (standing === "free" || hasLatitude(objection, background)) return SILENT;
  if (standing === "style") return { threshold: calibrated + STYLE_MARGIN, isHint: true };
  const margin = (set.changesEffect ? EFFECT_MARGIN : PLAIN_MARGIN)[isStrict ? "statute" : "other"];
  const uses = Math.max(1, ...compounds.map((compound) => habits[compound] ?? 0));
  return {
    threshold: calibrated + margin + (isStrict ? 0 : localMargin) + HABIT_MARGIN * Math.log(uses),
    isHint: !isStrict && (sentence.hasTermAt(locallyUnsureAt) || (standsForGroups && hasGroups)),
  };
}
