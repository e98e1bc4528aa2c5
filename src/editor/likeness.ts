const SAMPLES = 200;
const SAMPLE_LENGTH = 10;

/** Ordinances made from one model share many phrases, so a reply or a revision must share most. */
export const LEAST_LIKENESS = 0.6;

/** The share of evenly spread samples of `text` that `other` has too. */
function shareFound(text: string, other: string): number {
  const step = Math.max(1, Math.ceil(text.length / SAMPLES));
  let [found, taken] = [0, 0];
  for (let at = 0; at + SAMPLE_LENGTH <= text.length; at += step, taken += 1)
    if (other.includes(text.slice(at, at + SAMPLE_LENGTH))) found += 1;
  return taken === 0 ? 0 : found / taken;
}

/** From 0 to 1: how much of each text is in the other. */
export const likeness = (a: string, b: string) => (shareFound(a, b) + shareFound(b, a)) / 2;
