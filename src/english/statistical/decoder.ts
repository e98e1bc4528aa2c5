import { extendKey } from "../../models/counts.ts";
import type { Range } from "../../text/range.ts";
import { Beam, type Hypothesis } from "./beam.ts";
import { END } from "./language-model.ts";
import {
  type Constraints,
  type Option,
  optionsFor,
  type TranslationModel,
  UNCONSTRAINED,
} from "./options.ts";

const BEAM_WIDTH = 6;

/** The source is in English order already, so a phrase ends at most this far beyond the first word left out. */
const REACH = 7;

/** An index into `ORIENTATIONS`. */
export function orientationOf(previous: Range | undefined, from: number, to: number): number {
  if (from === (previous?.to ?? 0)) return 0;
  return to === previous?.from ? 1 : 2;
}

/** For each range of the source, the best estimate for translating it alone, at `from * (words + 1) + to`. */
function estimateFutureScores(options: readonly Option[][][]): Float64Array {
  const width = options.length + 1;
  const table = new Float64Array(width * width);
  for (let from = options.length - 1; from >= 0; from--) {
    const row = from * width;
    table.fill(-Infinity, row + from + 1, row + width);
    for (const [best] of options[from] ?? []) {
      for (let to = best?.to ?? width; best && to < width; to++) {
        table[row + to] = Math.max(table[row + to] ?? 0, best.estimate + (table[best.to * width + to] ?? 0));
      }
    }
  }
  return table;
}

class Search {
  readonly #model: TranslationModel;
  readonly #options: readonly Option[][][];
  readonly #estimates: Float64Array;
  /** By the number of words translated. */
  readonly #beams: readonly Beam[];
  /** For each word, the first from it on that is not tied to the word before. */
  readonly #untied: readonly number[];

  constructor(forms: readonly string[], model: TranslationModel, constraints: Constraints) {
    const untied = [...forms.keys(), forms.length];
    for (let i = forms.length - 1; i > 0; i--) if (constraints.isTied(i)) untied[i] = untied[i + 1] ?? i;
    this.#untied = untied;
    this.#model = model;
    this.#options = optionsFor(forms, model, constraints);
    this.#estimates = estimateFutureScores(this.#options);
    this.#beams = Array.from({ length: forms.length + 1 }, () => new Beam(BEAM_WIDTH));
  }

  run(lead: readonly number[]): Hypothesis[] {
    const { language } = this.#model;
    const { state } = language.read(language.start, lead);
    const empty = { previous: undefined, option: undefined, score: 0, prospect: 0, key: 0 };
    this.#beams[0]?.add({ ...empty, state, gap: 0, covered: 0, rivals: undefined });
    for (let done = 0; done < this.#options.length; done++) {
      for (const hypothesis of this.#beams[done]?.survivors() ?? []) this.#expand(hypothesis, done);
    }
    return this.#beams.at(-1)?.survivors() ?? [];
  }

  #expand(hypothesis: Hypothesis, done: number): void {
    const last = hypothesis.option?.to ?? 0;
    for (let skipped = 0; skipped < REACH; skipped++) {
      const from = hypothesis.gap + skipped;
      if ((hypothesis.covered >> skipped) & 1) continue;
      if (from !== last && (this.#untied[last] !== last || this.#untied[from] !== from)) continue;
      let length = 0;
      for (const options of this.#options[from] ?? []) {
        const isTaken = (hypothesis.covered >> (skipped + length)) & 1;
        length += 1;
        // The words tied to a phrase must be within reach too, or it would lead nowhere.
        const end = this.#untied[from + length] ?? 0;
        if (isTaken || (skipped > 0 && end - hypothesis.gap > REACH)) break;
        const beam = this.#beams[done + length];
        if (beam) this.#extend(hypothesis, options, beam);
      }
    }
  }

  /** Tries the options for one range, best first, until out of context they would no longer enter the beam. */
  #extend(previous: Hypothesis, options: readonly Option[], beam: Beam): void {
    if (!options[0]) return;
    const { from, to } = options[0];
    const { language, weights } = this.#model;
    let gap = previous.gap;
    let covered = previous.covered | (((1 << (to - from)) - 1) << (from - gap));
    for (; covered & 1; covered >>= 1) gap += 1;
    const orientation = orientationOf(previous.option, from, to);
    const jump = Math.abs(from - (previous.option?.to ?? 0));
    const base = previous.score + weights.distortion * jump + (previous.option?.leaving[orientation] ?? 0);
    const jumpBack = covered === 0 && gap === to ? 0 : weights.distortion * Math.abs(to - gap);
    const isLast = gap === this.#options.length;
    const rest = isLast ? 0 : this.#estimateOfRest(gap, covered) + jumpBack;
    if (base + options[0].estimate + rest < beam.floor) return;
    const position = extendKey(extendKey(gap, covered), to);

    for (const option of options) {
      if (base + option.estimate + rest < beam.floor) break;
      const { logProbability, state } = language.read(
        previous.state,
        isLast ? [...option.words, END] : option.words,
      );
      const own = option.score + (option.entering[orientation] ?? 0);
      const score = base + own + weights.languageModel * logProbability;
      const prospect = score + rest;
      if (prospect < beam.floor) continue;
      const key = isLast ? 0 : extendKey(position, state);
      beam.add({ previous, option, score, prospect, key, state, gap, covered, rivals: undefined });
    }
  }

  #estimateOfRest(gap: number, covered: number): number {
    const width = this.#options.length + 1;
    let estimate = 0;
    let from = gap;
    for (let bits = covered, word = gap; bits !== 0; bits >>= 1, word++) {
      if ((bits & 1) === 0) continue;
      estimate += this.#estimates[from * width + word] ?? 0;
      from = word + 1;
    }
    return estimate + (this.#estimates[from * width + width - 1] ?? 0);
  }
}

/** The best translation that a beam search finds for source words in English order, to follow `lead`. */
export function decode(
  forms: readonly string[],
  model: TranslationModel,
  lead: readonly number[] = [],
  constraints = UNCONSTRAINED,
): Hypothesis | undefined {
  return new Search(forms, model, constraints).run(lead)[0];
}

/** The phrases of a translation, in order. */
export function tracePhrases(hypothesis: Hypothesis | undefined): Option[] {
  const options: Option[] = [];
  for (let step = hypothesis; step?.option; step = step.previous) options.push(step.option);
  return options.reverse();
}
