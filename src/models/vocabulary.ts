import { type FeatureIds, UNKNOWN } from "./grid.ts";

/** A vocabulary is stored as plain text, one feature per line, so that anyone can see what it holds. */
export function encodeVocabulary(features: readonly string[]): Uint8Array {
  return new TextEncoder().encode(features.join("\n"));
}

/** Ids are line numbers, from 1. */
export function decodeVocabulary(bytes: Uint8Array): FeatureIds {
  const features = new TextDecoder().decode(bytes).split("\n");
  const ids = new Map(features.map((feature, line) => [feature, line + 1]));
  return (feature) => ids.get(feature) ?? UNKNOWN;
}
