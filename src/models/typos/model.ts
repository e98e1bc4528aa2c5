import { decode } from "@msgpack/msgpack";
import { Ngrams, type NgramTable } from "./ngrams.ts";

export const TYPO_MODEL = "ja/typos.bin";

/** The model as stored, in MessagePack. */
export interface TypoModelFile extends NgramTable {
  /** Lines of two characters, then those that statutes often put between the two. */
  readonly fillers: string;
  /** Lines of a character, then those that look or sound like it. */
  readonly likes: string;
}

export interface TypoModel {
  readonly ngrams: Ngrams;
  /** The characters that often stand between two others. */
  fillers(before: string, after: string): string;
  /** Those of the candidates that look or sound like a character. */
  likes(character: string, candidates: string): string[];
}

function indexLines(lines: string, keyLength: number): Map<string, string> {
  return new Map(lines.split("\n").map((line) => [line.slice(0, keyLength), line.slice(keyLength)]));
}

export function decodeTypoModel(bytes: Uint8Array): TypoModel {
  const file = decode(bytes) as TypoModelFile;
  const fillers = indexLines(file.fillers, 2);
  const likes = indexLines(file.likes, 1);
  return {
    ngrams: new Ngrams(file),
    fillers: (before, after) => fillers.get(before + after) ?? "",
    likes(character, candidates) {
      const alike = likes.get(character) ?? "";
      return [...candidates].filter((candidate) => alike.includes(candidate));
    },
  };
}
