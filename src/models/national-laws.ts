import { Catalogue, type KnownArticle, type KnownLaw, type LawNumberValue } from "../law/index.ts";
import { decodeModel } from "./model-file.ts";

export const NATIONAL_LAWS = "ja/laws.bin";

/**
 * One law. Its articles and their captions are UTF-8 with a line for each article, and are decoded only if the law
 * is cited. An article is its number, and the last item of each paragraph: `3.2 0,4` is 第三条の二 with four items
 * in its second paragraph. `5-7` spans numbers, and one with no paragraphs is deleted.
 */
export type LawRow = readonly [
  title: string,
  number: readonly [era: string, year: number, kind: string, number: number] | null,
  formerTitles: readonly string[],
  shortNames: readonly string[],
  isRepealed: boolean,
];

/** The list of national laws. The columns are apart since like things compress better together. */
export interface NationalLawsFile {
  /** As 2026-07-01. */
  readonly date: string;
  readonly laws: readonly LawRow[];
  readonly articles: readonly (Uint8Array | null)[];
  readonly captions: readonly Uint8Array[];
}

function articlesOf(encoded: Uint8Array, captioned: Uint8Array | undefined): KnownArticle[] {
  const [lines = [], captions = []] = [encoded, captioned].map((bytes) =>
    new TextDecoder().decode(bytes).split("\n"),
  );
  return lines.map((line, i) => {
    const [span = "", paragraphs] = line.split(" ");
    const [number = [], last = number] = span.split("-").map((ordinal) => ordinal.split(".").map(Number));
    return {
      number,
      last,
      caption: captions[i] ?? "",
      isDeleted: !paragraphs,
      items: paragraphs?.split(",").map(Number) ?? [0],
    };
  });
}

export function decodeNationalLaws(bytes: Uint8Array): Catalogue {
  const { date, laws, articles, captions } = decodeModel<NationalLawsFile>(bytes);
  const known = laws.map(([title, numbered, formerTitles, shortNames, isRepealed], i): KnownLaw => {
    let decoded: KnownArticle[] | undefined;
    const encoded = articles[i];
    const number: LawNumberValue | undefined = numbered
      ? { era: numbered[0], year: numbered[1], kind: numbered[2], number: numbered[3] }
      : undefined;
    return {
      title,
      number,
      formerTitles,
      shortNames,
      isRepealed,
      source: date,
      articles() {
        decoded ??= encoded ? articlesOf(encoded, captions[i]) : undefined;
        return decoded;
      },
    };
  });
  return new Catalogue(known);
}
