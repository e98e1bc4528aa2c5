import { sum } from "es-toolkit/math";

/** What each reader says of one place: a score for every choice, on a logarithmic scale. */
export type Opinions = readonly (readonly number[])[];

export interface Judged {
  readonly opinions: Opinions;
  readonly choice: number;
}

/** The probability of each choice under a weighted sum of opinions. */
export function blend(opinions: Opinions, weights: readonly number[]): number[] {
  const scores = (opinions[0] ?? []).map((_, choice) =>
    opinions.reduce((score, opinion, reader) => score + (weights[reader] ?? 0) * (opinion[choice] ?? 0), 0),
  );
  const top = Math.max(...scores);
  const odds = scores.map((score) => Math.exp(score - top));
  const total = sum(odds);
  return odds.map((value) => value / total);
}

export const bestChoice = (scores: readonly number[]) => scores.indexOf(Math.max(...scores));

/** The log-odds of one probability against another. */
export const logOdds = (of: number, against: number) =>
  Math.log(Math.max(of, 1e-12) / Math.max(against, 1e-12));

/** What is written at a place, and the probability that a reader gives each choice there. */
export interface Trial {
  readonly probabilities: readonly number[];
  readonly choice: number;
}

/** How strongly a reader prefers some other choice to the written one; 0 if it agrees. */
export function objectionTo({ probabilities, choice }: Trial): number {
  return logOdds(Math.max(...probabilities), probabilities[choice] ?? 0);
}

/**
 * If the network prefers what is written by these log-odds, the counts never outvote it, so they need not be asked.
 * That spares them at four places in five for terms, and at nearly all for commas.
 */
export const DECISIVE_LEAD = 3;

const SWEEPS = 30;

/**
 * The weights under which the blend is calibrated: logistic regression, by Newton steps on one weight at a
 * time. `stiffness` holds them near `start` where examples are few.
 */
export function fitBlend(examples: readonly Judged[], start: readonly number[], stiffness: number): number[] {
  const weights = [...start];
  for (let step = 0; step < SWEEPS * weights.length; step++) {
    const reader = step % weights.length;
    const weight = weights[reader] ?? 0;
    let slope = stiffness * ((start[reader] ?? 0) - weight);
    let curvature = stiffness;
    for (const { opinions, choice } of examples) {
      const scores = opinions[reader] ?? [];
      const probabilities = blend(opinions, weights);
      const mean = sum(probabilities.map((probability, i) => probability * (scores[i] ?? 0)));
      slope += (scores[choice] ?? 0) - mean;
      curvature += sum(probabilities.map((probability, i) => probability * ((scores[i] ?? 0) - mean) ** 2));
    }
    // A full step can overshoot while the fit is still far off.
    weights[reader] = weight + Math.max(-0.5, Math.min(0.5, slope / curvature));
  }
  return weights;
}
