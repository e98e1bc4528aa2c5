/** Probabilities are stored in one byte, as this many steps per unit of natural logarithm. */
const STEPS = 5;

export const toCost = (logProbability: number) =>
  Math.max(0, Math.min(255, Math.round(-logProbability * STEPS)));

export const fromCost = (cost: number | undefined) => -(cost ?? 0) / STEPS;
