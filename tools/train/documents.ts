import { readLawFolder } from "../cli/read.ts";
import { readCorpus } from "../corpora.ts";
import { STATUTES } from "./sources.ts";

export interface Corpora {
  readonly corpora: string;
  readonly lawXml?: string;
}

/** Gives the texts of a training corpus by its name. The statutes include any folder of law XML. */
export async function openCorpora({ corpora, lawXml }: Corpora): Promise<(corpus: string) => string[]> {
  const laws: string[] = [];
  if (lawXml) for await (const { text } of readLawFolder(lawXml)) laws.push(text);
  return (corpus) =>
    Array.from(readCorpus(corpora, `${corpus}.train`), ({ text }) => text).concat(
      corpus === STATUTES.corpus ? laws : [],
    );
}
