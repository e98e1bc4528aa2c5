import { blend, fitBlend, logOdds } from "../../src/models/blend.ts";
import {
  type CommaSettings,
  commaOpinions,
  type StoredCommaModel,
  styleKey,
} from "../../src/models/commas/comma-model.ts";
import { type RuleThresholds, ruleInserts } from "../../src/models/commas/comma-rule.ts";
import type { PackedCounts } from "../../src/models/counts.ts";
import { sample } from "../../src/models/random.ts";
import { fMeasure, precisionAndRecall, thresholdWithin } from "../measures.ts";
import type { HeldOutGap, HeldOutGaps } from "./held-out.ts";
import type { CommaPolicy } from "./recipes.ts";

const MAX_FITTED_GAPS = 100_000;

/** A finished text is never told of a comma at odds below 30 to 1, whatever the budget allows. */
const FINISHED_FLOOR = Math.log(30);

const steps = (from: number, count: number) => Array.from({ length: count }, (_, i) => (4 * from + i) / 4);

/** A wrong comma costs a judge more than a missing one, so precision weighs four times as much as recall. */
function tuneRule(gaps: readonly HeldOutGap[]): RuleThresholds {
  const scored = steps(-6, 21).flatMap((bigram) =>
    steps(-4, 15).map((trigram) => {
      const rule = { bigram, trigram };
      return {
        rule,
        score: fMeasure(
          precisionAndRecall(gaps, ({ odds }) => ruleInserts(odds, rule)),
          0.25,
        ),
      };
    }),
  );
  return scored.reduce((best, next) => (next.score > best.score ? next : best)).rule;
}

function settingsFor(
  { style, gaps, characters }: HeldOutGaps,
  rule: RuleThresholds,
  policy: CommaPolicy,
): CommaSettings {
  const opinionsOf = ({ byNetwork, odds }: HeldOutGap) => commaOpinions(byNetwork, odds, rule);
  const examples = sample(gaps, MAX_FITTED_GAPS, 1).map((gap) => ({
    opinions: opinionsOf(gap),
    choice: Number(gap.hasComma),
  }));
  const weights = fitBlend(examples, [1, 0, 0, 0], 1);
  if (style.lacksCommas)
    return { weights, missing: logOdds(policy.sure, 1 - policy.sure), surplus: Infinity };
  const thresholdFor = (hasComma: boolean, rate: number) => {
    const margins = gaps
      .filter((gap) => gap.hasComma === hasComma)
      .map((gap) => {
        const [absent = 0, present = 0] = blend(opinionsOf(gap), weights);
        return hasComma ? logOdds(absent, present) : logOdds(present, absent);
      });
    return Math.max(FINISHED_FLOOR, thresholdWithin(margins, rate, characters));
  };
  const rate = style.genre === "statute" ? policy.statuteAlarms : policy.rulingAlarms;
  // Commas are left out far more often than they stray in.
  return { weights, missing: thresholdFor(false, 0.8 * rate), surplus: thresholdFor(true, 0.2 * rate) };
}

export function calibrateCommas(
  counts: PackedCounts,
  heldOut: readonly HeldOutGaps[],
  policy: CommaPolicy,
): StoredCommaModel {
  const dictated = heldOut.find(({ style }) => style.genre === "ruling" && style.lacksCommas);
  const rule = tuneRule(sample(dictated?.gaps ?? [], MAX_FITTED_GAPS, 1));
  const settings = Object.fromEntries(
    heldOut.map((gaps) => [styleKey(gaps.style), settingsFor(gaps, rule, policy)]),
  );
  return { counts, rule, settings };
}
