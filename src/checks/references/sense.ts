import {
  bodyOf,
  enclosing,
  type Law,
  partOf,
  printPart,
  type Reference,
  targetsOf,
  UNITS,
} from "../../law/index.ts";
import type { SenseDoubt, SenseModel } from "../../models/sense/model.ts";
import { type Alternative, isWeighable } from "../../models/sense/readings.ts";
import { contextOf, SILENT_USES } from "../../models/sense/wording.ts";
import type { Edit } from "../../text/edit.ts";
import type { Profile } from "../profile.ts";
import type { Suggestion } from "../suggestion.ts";
import { describeProvision, type ReferenceDetails, suggestAtReference } from "./problem.ts";

/** The log-odds of another reading above which a reference draws a hint, and one at the sensitivity `all`. */
const HINT_THRESHOLD = 2.2;
const LOWEST_THRESHOLD = 0;

/** The same for a warning. A penalty on a provision that binds nobody needs no more than a hint does. */
const WARNING_THRESHOLDS = { article: 3.6, paragraph: 3.1, ifItFits: 4.2 };

/** Ministerial orders cite more loosely than the acts that the model learnt from: any paragraph that touches a matter. */
const MINISTERIAL_MARGIN = 1.25;

/**
 * True if a doubt is sure enough for a warning. On enacted text the model errs most where the words do not describe
 * the target, and among items, which resemble each other.
 */
function isSure(reference: Reference, doubt: SenseDoubt, isMinisterial: boolean): boolean {
  const { line, citation } = reference;
  const { rival, plausibility } = doubt;
  const odds = doubt.odds - (isMinisterial ? MINISTERIAL_MARGIN : 0);
  if (plausibility === "impossible") return true;
  const { use, isFollowed } = contextOf(line, citation);
  const { level } = rival.picked;
  const isDescribed = !SILENT_USES.has(use) && !isFollowed && citation.link !== "rangeEnd";
  // A supplement may cite the law as it stood before.
  if (!isDescribed || bodyOf(line.holder).kind === "supplement") return false;
  // A provision gives its own number, with the law's title, for a register or a form to quote.
  if (citation.owner === "other" && targetsOf(reference).some((one) => one.line === line)) return false;
  // An ordinance asks for a 届出 in many articles, so one that has the word is likely to be the one meant.
  if (plausibility === "fits") return level === "paragraph" && odds > WARNING_THRESHOLDS.ifItFits;
  return (level === "article" || level === "paragraph") && odds > WARNING_THRESHOLDS[level];
}

/** The edit that makes a step pick another provision. */
function pointAt(
  { line, citation }: Reference,
  { hop: { step }, picked }: Alternative,
  { scheme }: Law,
): Edit {
  const origin =
    step === citation.steps[0] && !citation.leader ? enclosing(line.holder, picked.level) : undefined;
  const distance = origin?.list === picked.list ? picked.index - origin.index : 0;
  const insert =
    Math.abs(distance) === 1
      ? (distance < 0 ? "前" : "次") + UNITS[picked.level]
      : printPart(partOf(picked), scheme);
  return { ...line.rangeOf(step), insert };
}

export function suggestReading(
  law: Law,
  reference: Reference,
  reading: Alternative,
  kind: "unfitting" | "miscaptioned",
  severity: "warning" | "hint",
) {
  const [written = reading.target] = targetsOf(reference);
  const problem = {
    kind,
    written: describeProvision(written, law.scheme),
    meant: describeProvision(reading.target, law.scheme),
  };
  return suggestAtReference(reference, "sense", severity, problem, [pointAt(reference, reading, law)]);
}

/** 前条第2項の規定による届出, where that paragraph has no 届出 and its neighbour has. */
export function unfitting(
  law: Law,
  reference: Reference,
  model: SenseModel,
  { sensitivity, background }: Profile,
): Suggestion<ReferenceDetails> | undefined {
  const doubt = isWeighable(reference)
    ? model.doubt(law, reference, sensitivity === "all" ? LOWEST_THRESHOLD : HINT_THRESHOLD)
    : undefined;
  if (!doubt) return undefined;
  return suggestReading(
    law,
    reference,
    doubt.rival,
    "unfitting",
    isSure(reference, doubt, !!background?.isMinisterial) ? "warning" : "hint",
  );
}
