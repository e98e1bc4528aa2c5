import { allBrackets, parseBrackets } from "../../text/brackets.ts";
import type { FoldedRange } from "../../text/folded.ts";
import type { LawNumber } from "../scan/owner.ts";
import type { Scan } from "../scan/scan.ts";
import { type Catalogue, type KnownLaw, titleKey } from "./catalogue.ts";

/** A title that ends a stretch of text, and the laws that have or had it. */
export interface Title extends FoldedRange {
  /** As in `titleKey`. */
  readonly name: string;
  readonly laws: readonly KnownLaw[];
}

/** Where a line introduces a law: 地方自治法（昭和二十二年法律第六十七号。以下「法」という。）. Its range is the bracket. */
export interface Naming extends FoldedRange {
  /** The longest known title that the bracket follows. */
  readonly title: Title | undefined;
  readonly number: LawNumber | undefined;
  readonly shortName: string | undefined;
  /** True if it means the law as it once stood, an act that amends another, or a law of another country. */
  readonly isUncheckable: boolean;
  /** The law that is meant, if its title and number, or the title of one of the user's, leave no doubt. */
  readonly law: KnownLaw | undefined;
}

const LONGEST_TITLE = 160;

/** Enough to hold a title's last two characters, with the spaces that wrapping leaves. */
const LONGEST_ENDING = 8;

const WORD_CHARACTER = /[一-鿿ァ-ヺー々]/;

/** Words that run straight into a title without being part of it. */
const BEFORE_TITLE = /(?:その他|当該|以下|場合|号|条|項|者|中|旧|新|等|上記|下記)$/;

const MEANS_THE_PAST = /(?:(?:改正|廃止|失効)[前後]の|廃止された|(?<!復)旧|(?<![更革刷])新) ?$/;
const MEANS_ABROAD = /(?:[一-鿿][国州]|[ァ-ヺー]{2}[国州]?|沖縄|台湾)の ?$/;
const AMENDS = /改正する等?の?(?:法律|[政省府勅]令|命令|規則|条例) ?$|改正法 ?$/;

/** 同法施行令 and 法施行規則 name an order after its act. The group is the end of the order's title. */
export const NAMED_AFTER_ACT = /(?:同法?|同法律|(?<![一-鿿ァ-ヺー])法)(施行(?:令|規則|細則)) ?$/;

/** The longest known title that ends at `at`, quoted or not, and is not the tail of a longer word. */
export function titleEndingAt(folded: string, at: number, catalogue: Catalogue): Title | undefined {
  const end = folded[at - 1] === "」" ? at - 1 : at;
  if (!catalogue.mayEndTitle(titleKey(folded.slice(Math.max(0, end - LONGEST_ENDING), end))))
    return undefined;
  const reach = Math.max(0, end - LONGEST_TITLE, folded.lastIndexOf("。", end - 1));
  const lastToFold = folded.slice(reach, end).search(/[ \d][^ \d]*$/) + reach;
  for (let start = reach; start < end - 1; start++) {
    const isPlain = start > lastToFold;
    const previous = folded.charAt(start - 1);
    if (
      folded[start] === " " ||
      (WORD_CHARACTER.test(previous) && !BEFORE_TITLE.test(folded.slice(Math.max(0, start - 3), start)))
    )
      continue;
    const name = isPlain ? folded.slice(start, end) : titleKey(folded.slice(start, end));
    const laws = catalogue.named(name);
    if (laws.length > 0) return { start, end: start + folded.slice(start, end).trimEnd().length, name, laws };
  }
  return undefined;
}

/** True if the words before a law's name show that it is meant as it stood at another time, or is another country's. */
export function isNamedAsUncheckable(folded: string, start: number): boolean {
  const before = folded.slice(Math.max(0, start - 8), start).replace(/「$/, "");
  return MEANS_THE_PAST.test(before) || MEANS_ABROAD.test(before);
}

/** The one law that a title alone can mean. A law of the user's is known by the title that it had before a change too. */
export function lawTitled({ name, laws }: Title): KnownLaw | undefined {
  const inForce = laws.filter(({ isRepealed }) => !isRepealed);
  const [law, namesake] = inForce.length > 0 ? inForce : laws;
  return law && !namesake && (typeof law.source !== "string" || titleKey(law.title) === name)
    ? law
    : undefined;
}

/** In the bracket itself, or in a second one straight after it. */
const SHORT_NAME = /^[^「()]*?(?:\) ?\()?(?:以下[^「。]{0,60}|において)「([^「」]+)」と/;

function namingOf(scan: Scan, { start, end }: FoldedRange, catalogue: Catalogue): Naming | undefined {
  const { folded } = scan;
  const number = scan.lawNumbers.find(
    (one) => one.start > start && folded.slice(start + 1, one.start).trim() === "",
  );
  const reach = number && /^ ?\(/.test(folded.slice(end, end + 2)) ? folded.length : end;
  const shortName = SHORT_NAME.exec(folded.slice(start + 1, Math.min(reach, start + 200)))?.[1];
  if (!number && !shortName) return undefined;
  const before = folded.slice(Math.max(0, start - LONGEST_TITLE), start);
  const numbered = number ? catalogue.numbered(number) : [];
  const title = titleEndingAt(folded, start, catalogue);
  const written = titleKey(before).replace(/[」等]$/, "");
  const ending = NAMED_AFTER_ACT.exec(before)?.[1];
  const agreed = numbered.find(
    (law) =>
      [law.title, ...law.shortNames].some((name) => written.endsWith(titleKey(name))) ||
      titleKey(law.title) === title?.name ||
      (ending !== undefined && law.title.endsWith(ending)),
  );
  const titleStart = title?.start ?? start - (agreed?.title.length ?? 0);
  const isUncheckable =
    AMENDS.test(before) || isNamedAsUncheckable(folded, titleStart) || /^[旧新]/.test(shortName ?? "");
  // A law of the user's comes before the list, and is known by its title even beside a wrong number.
  const titled = title && lawTitled(title);
  const byTitle = !number || !titled?.number || typeof titled.source === "object" ? titled : undefined;
  return {
    start,
    end,
    title,
    number,
    shortName,
    isUncheckable,
    law: isUncheckable ? undefined : (byTitle ?? agreed),
  };
}

/** The laws that a line introduces, in order. What it quotes is left out. */
export function namingsIn(scan: Scan, catalogue: Catalogue): Naming[] {
  if (scan.lawNumbers.length === 0 && scan.definedTerms.length === 0) return [];
  return allBrackets(parseBrackets(scan.folded).brackets).flatMap(
    ({ from, to }) => namingOf(scan, { start: from, end: to }, catalogue) ?? [],
  );
}
