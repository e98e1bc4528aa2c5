import type { Opinions } from "../blend.ts";
import { type Counts, type PackedCounts, readCounts } from "../counts.ts";
import type { Grid } from "../grid.ts";
import type { Style } from "../reader.ts";
import { type GapOdds, gapKeys, gapOdds, type RuleThresholds, ruleInserts } from "./comma-rule.ts";

/** How the readers are weighed for one style of text, and when they are sure. */
export interface CommaSettings {
  readonly weights: readonly number[];
  /** The log-odds of a comma above which a missing one is reported as sure. */
  readonly missing: number;
  /** The log-odds against a comma above which a written one is. */
  readonly surplus: number;
}

export interface StoredCommaModel {
  readonly counts: PackedCounts;
  readonly rule: RuleThresholds;
  /** By `styleKey`. */
  readonly settings: Readonly<Record<string, CommaSettings>>;
}

export const styleKey = ({ genre, lacksCommas }: Style) => `${genre} ${lacksCommas ? "bare" : "finished"}`;

/** For a comma: the network's log-odds, the counts', the paper's verdict, and a constant. */
const scoresOf = (byNetwork: number, odds: GapOdds, rule: RuleThresholds) => [
  byNetwork,
  odds.comma,
  Number(ruleInserts(odds, rule)),
  1,
];

export function commaOpinions(byNetwork: number, odds: GapOdds, rule: RuleThresholds): Opinions {
  return scoresOf(byNetwork, odds, rule).map((score) => [0, score]);
}

/** Which of a gap's two words were counted, and how often with and without a comma. */
export interface CommaEvidence {
  readonly words: "both" | "left" | "right";
  readonly without: number;
  readonly with: number;
}

/** Both readers of one language's commas. */
export class CommaModel {
  readonly counts: Counts;
  readonly rule: RuleThresholds;
  readonly #settings: StoredCommaModel["settings"];

  constructor({ counts, rule, settings }: StoredCommaModel) {
    this.counts = readCounts(counts);
    this.rule = rule;
    this.#settings = settings;
  }

  settingsFor(style: Style): CommaSettings {
    const settings = this.#settings[styleKey(style)];
    if (!settings) throw new Error(`The comma model has no settings for ${styleKey(style)} text.`);
    return settings;
  }

  /** The probability that a comma follows the row. */
  judge(grid: Grid, row: number, byNetwork: number, { weights }: CommaSettings): number {
    // What `blend` comes to for two choices, at a fraction of its cost.
    const scores = scoresOf(byNetwork, gapOdds(grid, row, this.counts), this.rule);
    return 1 / (1 + Math.exp(-scores.reduce((total, score, i) => total + score * (weights[i] ?? 0), 0)));
  }

  /**
   * The counts of the pair of words or, if it was never seen, of the word that speaks more clearly.
   * Undefined unless they agree with `wantsComma`, since they are then not the reason for it.
   */
  evidence(grid: Grid, row: number, wantsComma: boolean): CommaEvidence | undefined {
    const [, left, right, both] = gapKeys(grid, row);
    const [pair, ...singles] = (
      [
        ["both", both],
        ["left", left],
        ["right", right],
      ] as const
    ).map(([words, key]) => {
      const [without = 0, withComma = 0] = this.counts.get(key) ?? [];
      return without + withComma > 0 ? { words, without, with: withComma } : undefined;
    });
    const agreement = (found?: CommaEvidence) =>
      found ? (wantsComma ? found.with : found.without) / (found.with + found.without) : 0;
    const clearest = pair ?? singles.sort((a, b) => agreement(b) - agreement(a))[0];
    return agreement(clearest) > 0.5 ? clearest : undefined;
  }
}
