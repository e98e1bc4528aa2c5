import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { readLawXml } from "../../src/files/law-xml.ts";
import { findElements, parseXml, textOf } from "../../src/files/xml.ts";
import {
  compareOrdinals,
  type KnownArticle,
  type KnownLaw,
  knownArticleOf,
  Law,
  nameKey,
  numberKey,
  scan,
} from "../../src/law/index.ts";
import type { LawRow, NationalLawsFile } from "../../src/models/national-laws.ts";
import { readCorpus } from "../corpora.ts";

/** The day on which the corpus `ja-laws` was taken from e-Gov. */
const CORPUS_DATE = "2026-07-01";

/** The file has room only for the captions of acts. */
const CAPTIONED_KIND = "法律";

interface CorpusRow {
  readonly title: string;
  readonly number: string;
  readonly shortNames: readonly string[];
  readonly formerTitles: readonly string[];
  /** False of a law that e-Gov once had and has no longer. */
  readonly isListed: boolean;
  readonly articles:
    | readonly (Pick<KnownArticle, "caption" | "isDeleted" | "items"> & { readonly label: string })[]
    | null;
}

type Listed = Omit<KnownLaw, "source">;

/** An old law with no title of its own is listed as its number, with the usual name in brackets. */
const nameOf = (title: string) => nameKey(scan(title).folded).replace(/^[明大昭][^(]*号\((.*)\)$/, "$1");

/** e-Gov drops a law that only amends or repeals others once its work is done, though it was never repealed. */
const AMENDS_OTHERS = /改正する|廃止する|改廃|(?:関係|に伴う).*(?:整備|整理)|施行法/;

/** What an order that carries out an act adds to the act's title. */
const CARRIES_OUT = /施行(?:令|規則)$/;

/**
 * The titles of acts that are not listed, though an order that carries them out is. An order lapses with its act, so
 * the corpus may only have lost these, and they are not called repealed.
 */
function lostTitles(laws: readonly Listed[]): Set<string> {
  const listed = new Set(laws.flatMap(({ title, isRepealed }) => (isRepealed ? [] : title)));
  const acts = [...listed].map((title) => title.replace(CARRIES_OUT, ""));
  return new Set(acts.filter((title) => !listed.has(title)));
}

function listedOf({ title, number, shortNames, formerTitles, isListed, articles }: CorpusRow): Listed {
  const known = articles?.flatMap(({ label, ...article }) => {
    const [read] = scan(`${label.replace(/乃至/, "から").replace(/及ビ?(?=第)/, "及び")}　削除`).labels;
    return read ? [{ ...article, number: read.number, last: read.last }] : [];
  });
  return {
    title: nameOf(title),
    number: scan(number).lawNumbers[0],
    shortNames: shortNames.map(nameOf),
    formerTitles: formerTitles.map(nameOf),
    isRepealed: !isListed && !AMENDS_OTHERS.test(title),
    articles: () => known,
  };
}

function* readFolder(folder: string): Generator<Listed> {
  for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" }).sort()) {
    if (!name.endsWith(".xml")) continue;
    const xml = readFileSync(join(folder, name), "utf8");
    const root = parseXml(xml.trimStart());
    const [title = "", written = ""] = ["LawTitle", "LawNum"].map((tag) =>
      textOf(findElements(root, tag)[0] ?? ""),
    );
    const [number] = scan(written).lawNumbers;
    if (!title || !number) {
      console.error(`${name} gives no title or no number, and is left out.`);
      continue;
    }
    const { text, layout } = readLawXml(xml);
    const articles = new Law(text, { layout }).bodies[0]?.lists.article?.members.map(knownArticleOf);
    yield { title: nameOf(title), number, formerTitles: [], shortNames: [], articles: () => articles };
  }
}

function rowOf({ title, number, formerTitles, shortNames, isRepealed = false }: Listed): LawRow {
  return [
    title,
    number ? [number.era, number.year ?? 0, nameKey(number.kind), number.number ?? 0] : null,
    formerTitles,
    shortNames,
    isRepealed,
  ];
}

function lineOf({ number, last, isDeleted, items }: KnownArticle): string {
  const span =
    compareOrdinals(number, last) === 0 ? number.join(".") : `${number.join(".")}-${last.join(".")}`;
  return isDeleted ? span : `${span} ${items.join() || 0}`;
}

/**
 * The list from the corpus `ja-laws`. Each law in a folder of e-Gov XML then takes the place of the one with its
 * number, whose title is kept as a former one, and the list is dated `today`.
 */
export function listNationalLaws(
  corpora: string,
  lawXml: string | undefined,
  today: string,
): NationalLawsFile {
  const rows = Array.from(readCorpus<CorpusRow>(corpora, "ja-laws"), listedOf);
  const lost = lostTitles(rows);
  const all = rows.map((law) =>
    lost.has(law.title.replace(CARRIES_OUT, "")) ? { ...law, isRepealed: false } : law,
  );
  const keyOf = ({ number }: Listed) => number && numberKey(number);
  const inForce = new Set(all.filter(({ isRepealed }) => !isRepealed).map(keyOf));
  // A law that is listed twice, once as dropped, is in force.
  const laws = all.filter((law) => !law.isRepealed || !inForce.has(keyOf(law)));
  const places = new Map(laws.map((law, i) => [keyOf(law), i]));
  for (const law of lawXml ? readFolder(lawXml) : []) {
    const place = places.get(keyOf(law)) ?? laws.length;
    const { title = law.title, formerTitles = [], shortNames = [] } = laws[place] ?? {};
    laws[place] = {
      ...law,
      shortNames,
      formerTitles: [...formerTitles, title].filter((one) => one !== law.title),
    };
  }
  const encode = (lines: readonly string[]) => new TextEncoder().encode(lines.join("\n"));
  return {
    date: lawXml ? today : CORPUS_DATE,
    laws: laws.map(rowOf),
    articles: laws.map((law) => (law.articles()?.length ? encode(law.articles()?.map(lineOf) ?? []) : null)),
    captions: laws.map((law) =>
      encode(
        law.number?.kind === CAPTIONED_KIND ? (law.articles()?.map(({ caption }) => caption) ?? []) : [],
      ),
    ),
  };
}
