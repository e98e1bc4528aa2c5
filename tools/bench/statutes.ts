import { readCorpus } from "../corpora.ts";

export interface Statutes {
  /** The whole statute whose length is nearest to this. */
  nearest(characters: number): string;
  /** The paragraphs that the longest statute begins with, so that sizes can be compared on like text. */
  opening(characters: number): string;
}

export function pickStatutes(corpora: string): Statutes {
  const texts = Array.from(readCorpus(corpora, "ja-statutes.train"), ({ text }) => text);
  const longest = texts.reduce((best, text) => (text.length > best.length ? text : best));
  return {
    nearest(characters) {
      const distance = (text: string) => Math.abs(text.length - characters);
      return texts.reduce((best, text) => (distance(text) < distance(best) ? text : best));
    },
    opening: (characters) => longest.slice(0, longest.lastIndexOf("\n", characters)),
  };
}
