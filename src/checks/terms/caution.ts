import { isPolicyChoice, type TermSet } from "../../languages/japanese/term-sets.ts";
import type { Background } from "../background.ts";
import type { Sentence } from "./sentence.ts";

// The margins are log-odds on top of a set's own threshold, so they keep their meaning when the models are
// trained and calibrated anew.

/**
 * Ordinances are right in ways that statutes are not. In statutes, the calibration counts false alarms that the
 * rules here prevent, which leaves room to speak a little sooner.
 */
const PLAIN_MARGIN = { national: -0.3, local: 0.75 };

/** For a choice that changes what a provision does. */
const EFFECT_MARGIN = { national: 0.5, local: 3.5 };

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

/** True where the written term is right, however seldom statutes use it there. */
export function hasLatitude({ set, written, sentence }: Objection, { isNational }: Background): boolean {
  const { rightAt, locallyRightAt, doubtedAt } = set.usage?.[set.terms[written] ?? ""] ?? {};
  return (
    sentence.hasTermAt(rightAt) ||
    (!isNational && sentence.hasTermAt(locallyRightAt)) ||
    (!!doubtedAt && !sentence.hasTermAt(doubtedAt))
  );
}

/** `calibrated` is the set's threshold for national statutes. */
export function cautionFor(objection: Objection, calibrated: number, background: Background): Caution {
  const { set, written, preferred, sentence, compounds } = objection;
  const { isNational, hasGroups, habits } = background;
  if (isPolicyChoice(set, written, preferred)) {
    return sentence.hasTermAt(set.synonymsDifferAt) ? { threshold: calibrated, isHint: true } : SILENT;
  }
  const { suspectAt, standsForGroups = false } = set.usage?.[set.terms[written] ?? ""] ?? {};
  if (sentence.hasTermAt(suspectAt)) {
    return { threshold: SUSPECT_THRESHOLD, isHint: false };
  }
  const standing = isNational ? undefined : set.outsideStatutes;
  if (standing === "free" || hasLatitude(objection, background)) return SILENT;
  if (standing === "style") return { threshold: calibrated + STYLE_MARGIN, isHint: true };
  const margin = (set.changesEffect ? EFFECT_MARGIN : PLAIN_MARGIN)[isNational ? "national" : "local"];
  const uses = Math.max(1, ...compounds.map((compound) => habits[compound] ?? 0));
  return {
    threshold: calibrated + margin + HABIT_MARGIN * Math.log(uses),
    isHint: standsForGroups && hasGroups && !isNational,
  };
}
