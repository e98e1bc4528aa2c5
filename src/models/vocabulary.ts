import { type FeatureIds, UNKNOWN } from "./grid.ts";

/** A vocabulary is stored as plain text, one feature per line, so that anyone can see what it holds. */
export function encodeVocabulary(features: readonly string[]): Uint8Array {
  return new TextEncoder().encode(features.join("\n"));
}

/** The line for one value of a feature. */
export const featureLine = (feature: string, value: string) => `${feature} ${value}`;

/** Ids are line numbers, from 1. */
export function decodeVocabulary(bytes: Uint8Array): FeatureIds {
  // By feature and then by value, since joining the two for every word would cost more than finding them.
  const ids = new Map<string, Map<string, number>>();
  new TextDecoder()
    .decode(bytes)
    .split("\n")
    .forEach((line, i) => {
      const space = line.indexOf(" ");
      const feature = line.slice(0, space);
      if (!ids.has(feature)) ids.set(feature, new Map());
      ids.get(feature)?.set(line.slice(space + 1), i + 1);
    });
  return (feature, value) => ids.get(feature)?.get(value) ?? UNKNOWN;
}
