import { fold } from "../../text/folded.ts";
import { kanjiNumeral } from "../../text/numerals.ts";
import type { Law } from "../law.ts";
import type { Ordinal } from "../ordinal.ts";
import { type LawNumber, lawNumbersIn } from "../scan/owner.ts";
import { bareTitleOf, numberOf, titleOf } from "../title.ts";
import type { Provision } from "../tree/provision.ts";

/** As much of an article as a citation of it can be checked against. */
export interface KnownArticle {
  readonly number: Ordinal;
  /** Differs from `number` in 第三条から第五条まで　削除. */
  readonly last: Ordinal;
  /** Without its brackets. Empty if it has none, or if it is not known. */
  readonly caption: string;
  readonly isDeleted: boolean;
  /** For each paragraph, the number of its last item. */
  readonly items: readonly number[];
}

export type LawNumberValue = Pick<LawNumber, "era" | "year" | "kind" | "number">;

/** A law that a text may cite: one of the national list, or a document of the user's. Names are as in `nameKey`. */
export interface KnownLaw {
  readonly title: string;
  readonly number: LawNumberValue | undefined;
  readonly formerTitles: readonly string[];
  readonly shortNames: readonly string[];
  /** True if it has been repealed or has expired. */
  readonly isRepealed?: boolean;
  /** Of its main provisions, in order. Undefined if they are not known. */
  articles(): readonly KnownArticle[] | undefined;
  /** The date of the list that it is from, as 2026-07-01; or its whole text, if it is the user's. */
  readonly source: string | Law;
}

/** A folded name without the spaces that wrapping leaves in it. */
export const nameKey = (folded: string) => folded.replaceAll(" ", "");

/** The form in which titles are compared. Towns write the numbers in a national law's title in digits. */
export const titleKey = (folded: string) =>
  nameKey(folded).replace(/\d{1,4}/g, (digits) => kanjiNumeral(Number(digits)));

const TOWN = /^.*[都道府県市区町村](?=.*(?:条例|規則|規程|告示|訓令)$)|^.*(?=条例$)/;

/**
 * Who made a law and what it is, as it is compared. Towns often leave their own name out, and the ministries of a
 * joint order are joined in many ways.
 */
export const kindKey = (kind: string) =>
  nameKey(kind)
    .replace(TOWN, "")
    .replace(/令(?=.)|[・·/、]/g, "");

/** The form in which law numbers are compared. */
export const numberKey = ({ era, year, kind, number }: LawNumberValue) =>
  `${era}${year} ${kindKey(kind)} ${number}`;

/** Laws by their names and numbers. */
export class Catalogue {
  readonly #byName = new Map<string, KnownLaw[]>();
  readonly #byNumber = new Map<string, KnownLaw[]>();
  readonly #endings = new Set<string>();
  readonly #behind: Catalogue | undefined;

  /** What is not found among `laws` is looked for in the catalogue `behind`. */
  constructor(laws: Iterable<KnownLaw>, behind?: Catalogue) {
    this.#behind = behind;
    const file = (index: Map<string, KnownLaw[]>, key: string, law: KnownLaw) => {
      const filed = index.get(key);
      if (filed) filed.push(law);
      else index.set(key, [law]);
    };
    for (const law of laws) {
      for (const name of [law.title, ...law.formerTitles].map(titleKey)) {
        file(this.#byName, name, law);
        this.#endings.add(name.slice(-2));
      }
      if (law.number) file(this.#byNumber, numberKey(law.number), law);
    }
  }

  /** The laws that have or had a title, which is given as in `titleKey`. */
  named(name: string): readonly KnownLaw[] {
    return this.#byName.get(name) ?? this.#behind?.named(name) ?? [];
  }

  /** False if no title ends in the last two characters of `name`, which spares a search for where one begins. */
  mayEndTitle(name: string): boolean {
    return this.#endings.has(name.slice(-2)) || (this.#behind?.mayEndTitle(name) ?? false);
  }

  numbered(number: LawNumberValue): readonly KnownLaw[] {
    return this.#byNumber.get(numberKey(number)) ?? this.#behind?.numbered(number) ?? [];
  }
}

export function knownArticleOf({ number, last, title, label, lists }: Provision): KnownArticle {
  const items = lists.paragraph?.members.map(
    (paragraph) => paragraph.lists.item?.members.at(-1)?.last[0] ?? 0,
  );
  return {
    number,
    last,
    caption: title.slice(1, -1),
    isDeleted: label?.omission === "削除",
    items: items ?? [0],
  };
}

const readTitle = (law: Law) => nameKey(fold(bareTitleOf(law) ?? "").text);

/** A document of the user's as a law that others may cite, also by the titles of its `earlier` versions. */
export function knownLawOf(law: Law, earlier: readonly Law[] = []): KnownLaw | undefined {
  const title = law.derive(readTitle);
  if (!title) return undefined;
  const articles = law.bodies.find(({ kind }) => kind === "main")?.lists.article;
  const formerTitles = new Set(earlier.map((version) => version.derive(readTitle)));
  return {
    title,
    number: lawNumbersIn(fold(numberOf(law) ?? titleOf(law) ?? "").text).at(-1),
    formerTitles: [...formerTitles].filter((former) => former && former !== title),
    shortNames: [],
    articles: () => (articles?.isExcerpt ? undefined : law.derive(knownArticles)),
    source: law,
  };
}

const knownArticles = ({ bodies }: Law) =>
  bodies.find(({ kind }) => kind === "main")?.lists.article?.members.map(knownArticleOf);
