import { readCorpus } from "../corpora.ts";

/** The paragraphs of a dev set that are not boilerplate seen before, up to a number of characters. */
export function freshParagraphs(corpora: string, name: string, characters: number): string[] {
  const paragraphs: string[] = [];
  let length = 0;
  for (const { text, repeated } of readCorpus(corpora, `${name}.dev`)) {
    if (length > characters) break;
    const isRepeated = new Set(repeated);
    for (const paragraph of text.split("\n").filter((_, i) => !isRepeated.has(i))) {
      paragraphs.push(paragraph);
      length += paragraph.length;
    }
  }
  return paragraphs;
}
