import { proxy } from "comlink";
import { sumBy } from "es-toolkit/math";
import type { HousePhrase, HouseSet, HouseTerms } from "../models/house/house-set.ts";
import type { HouseTraining } from "../models/house/train-house-set.ts";
import { engineWorker, type RemoteEngine } from "./engine-worker.ts";

/** In a worker that ends with the task, so that checking goes on meanwhile and the memory comes back. */
async function apart<T>(
  task: (engine: RemoteEngine) => Promise<T>,
  characters: number,
  signal?: AbortSignal,
) {
  const worker = engineWorker(() => {});
  signal?.addEventListener("abort", () => worker.stop());
  try {
    return await worker.run(task, characters);
  } finally {
    worker.stop();
  }
}

/** The phrases that each text gives to learn from. */
export function gatherPhrases(texts: readonly string[], terms: HouseTerms): Promise<HousePhrase[][]> {
  const length = sumBy(texts, (text) => text.length);
  return apart((engine) => Promise.all(texts.map((text) => engine.phrasesOf(text, terms))), length);
}

/** `onProgress` gets the share done, and may be called once more after the end. */
export function trainInWorker(
  set: HouseSet,
  onProgress: (done: number) => void,
  signal: AbortSignal,
): Promise<HouseTraining> {
  const length = sumBy(set.phrases.flat(), ({ before, after }) => before.length + after.length);
  return apart<HouseTraining>((engine) => engine.trainHouseSet(set, proxy(onProgress)), length, signal);
}
