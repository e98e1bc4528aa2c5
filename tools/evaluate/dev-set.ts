import { type CorpusDocument, readCorpus } from "../corpora.ts";

/** The first documents of a dev set, up to about a number of characters. */
export function devDocuments(corpora: string, name: string, characters: number): CorpusDocument[] {
  let length = 0;
  return [...readCorpus(corpora, `${name}.dev`)].filter(({ text }) => {
    length += text.length;
    return length - text.length <= characters;
  });
}

/** Their paragraphs that are not boilerplate seen before. */
export const freshParagraphs = (corpora: string, name: string, characters: number): string[] =>
  devDocuments(corpora, name, characters).flatMap(({ text, repeated }) => {
    const isRepeated = new Set(repeated);
    return text.split("\n").filter((_, i) => !isRepeated.has(i));
  });
