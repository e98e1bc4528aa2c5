import type { OfficialTerm } from "../../../src/english/draft.ts";
import { fold } from "../../../src/text/folded.ts";
import { readCorpus } from "../../corpora.ts";

export interface TextPair {
  /** Folded. */
  readonly ja: string;
  readonly en: string;
}

export interface CorpusPair extends TextPair {
  /** The law that it comes from. */
  readonly doc: string;
}

interface DictionaryRow extends TextPair {
  readonly note?: string | null;
}

export interface TermsDictionary {
  readonly glossary: readonly OfficialTerm[];
  /** The entries that are whole phrases, as running text would have them. */
  readonly pairs: readonly TextPair[];
}

/** The translated provisions, without rows of tables. */
export function readPairs(corpora: string): CorpusPair[] {
  return [...readCorpus<CorpusPair>(corpora, "ja-en.train")]
    .filter(({ ja }) => !ja.includes("|"))
    .map(({ doc, ja, en }) => ({ doc, ja: fold(ja).text, en: en.normalize("NFKC").replaceAll("’", "'") }));
}

const OPTIONAL = / ?\([^()]*\)/g;
const GAP = /…|・・・|\.\.\./;

/** The dictionary brackets what may be left out: 担保(の)提供. */
const spellingsOf = (ja: string) => new Set([ja.replace(OPTIONAL, ""), ja.replace(/[()]/g, "")]);

/** A note gives the verb of a noun as 【動詞】許可する: permit. */
function verbsIn({ note }: DictionaryRow): TextPair[] {
  const verbs = fold(note ?? "").text.matchAll(/【動詞】 ?([一-鿿ぁ-ん]+) ?: ?([a-z]+(?: [a-z]+)*)/g);
  return [...verbs].map(([, ja = "", en = ""]) => ({ ja, en }));
}

export function dictionaryOf(rows: readonly DictionaryRow[]): TermsDictionary {
  const senses = new Map<string, Set<string>>();
  const pairs: TextPair[] = [];
  for (const row of rows) {
    const headword = fold(row.ja).text.trim();
    if (GAP.test(headword)) continue;
    for (const ja of spellingsOf(headword)) senses.set(ja, (senses.get(ja) ?? new Set()).add(row.en));
    // Of alternatives such as "capacity to accept/receive", running text takes the first.
    const en = row.en
      .replace(OPTIONAL, "")
      .replace(/\/[\w-]+| ?…$/g, "")
      .trim();
    if (!GAP.test(en)) pairs.push({ ja: headword.replace(OPTIONAL, ""), en });
    pairs.push(...verbsIn(row));
  }
  return { glossary: [...senses].map(([japanese, english]) => ({ japanese, english: [...english] })), pairs };
}

export const readDictionary = (corpora: string) =>
  dictionaryOf([...readCorpus<DictionaryRow>(corpora, "ja-en-dictionary")]);
