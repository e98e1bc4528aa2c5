import {
  type CitedLaws,
  citesPresentLaw,
  enclosing,
  isNamedAsUncheckable,
  type KnownArticle,
  knownArticleOf,
  type Law,
  placeOf,
  printPart,
  type Reference,
  type Scheme,
  type Step,
  UNITS,
} from "../../law/index.ts";
import { groupBy } from "../../text/group-by.ts";
import type { Suggestion } from "../suggestion.ts";
import { mayBeAnotherLaws } from "./dangling.ts";
import { type OtherLaw, type ReferenceDetails, suggestAtReference } from "./problem.ts";

/** 第26第1項 has lost its 条, unless it cites a guideline, whose articles are written so. */
export function lacksUnit({ scheme }: Law, reference: Reference): Suggestion<ReferenceDetails> | undefined {
  const { line, citation, isForeign } = reference;
  const [step, deeper] = citation.steps;
  if (
    step.by !== "number" ||
    step.lacks !== "unit" ||
    deeper?.level !== "paragraph" ||
    scheme.hasUnitlessArticles
  )
    return undefined;
  if (isForeign && !/(?:法|法律|令|条例|規則)$/.test(citation.before)) return undefined;
  const numeral = /^第[^のノ]+/.exec(step.text)?.[0] ?? "";
  const { to } = line.rangeOf({ start: step.start, end: step.start + numeral.length });
  return suggestAtReference(reference, "incomplete", "warning", { kind: "lacksUnit" }, [
    { from: to, to, insert: UNITS.article },
  ]);
}

const numberOf = (step: Step | undefined) => (step?.by === "number" ? (step.number[0] ?? 0) : 0);

/**
 * A citation that goes down from `article` by the wrong levels: 項 for 号 or the other way round, 第1項 of an article
 * that has no second, or an item with no word of which paragraph it is in.
 */
export function wrongLevel(
  reference: Reference,
  { items, caption }: KnownArticle,
  within: string,
  scheme: Scheme,
  law?: OtherLaw,
): Suggestion<ReferenceDetails> | undefined {
  const { line, citation } = reference;
  const [article, below, deeper] = citation.steps;
  if (article.level !== "article" || below?.by === "sign") return undefined;
  const report = (
    kind: "loneParagraph" | "lacksParagraph" | "isItem" | "isParagraph",
    start: number,
    end: number,
    insert: string | undefined,
  ) =>
    suggestAtReference(
      reference,
      "level",
      // 第1項 of a national law's only paragraph still leads there, and the article may once have had more.
      kind === "loneParagraph" && law?.listedOn ? "hint" : "warning",
      { kind, within, ...(law && { law }) },
      insert === undefined ? [] : [{ ...line.rangeOf({ start, end }), insert }],
    );
  const number = numberOf(below);
  if (below?.level === "paragraph" && items.length === 1) {
    // In 第2条第1項及び第3項, both are likely to be items.
    const after = line.scan.folded.slice(below.end, below.end + 10);
    const isListed = /^(?:及び|又は|若しくは|から|、)第[^条号]{1,4}項/.test(after);
    const isItem =
      !deeper && number <= (items[0] ?? 0) && (number > 1 || isListed || /^に規定する|^の/.test(after));
    // Another law's article may have had paragraphs that have moved, unless it is a list of definitions.
    if (isItem)
      return report(
        "isItem",
        below.end - 1,
        below.end,
        !law || /定義|意義|種類/.test(caption) ? UNITS.item : undefined,
      );
    // Leaving 第1項 out mends nothing if the item is not there either.
    const hasItem = deeper?.level !== "item" || numberOf(deeper) <= (items[0] ?? 0);
    // Only an item shows that this is the article meant, and not one that has taken its number.
    const isMeant = !law && (deeper?.level === "item" || (after.startsWith("各号") && Boolean(items[0])));
    return number === 1 && hasItem
      ? report("loneParagraph", below.start, below.end, isMeant ? "" : undefined)
      : undefined;
  }
  const citesItems = below ? below.level === "item" : line.scan.folded.startsWith("各号", citation.end);
  if (!citesItems || items.length === 1) return undefined;
  const holders = items.flatMap((last, i) => (last >= Math.max(1, number) ? [i + 1] : []));
  if (below && holders.length === 0)
    return number <= items.length && below.text.endsWith(UNITS.item) && items.every((last) => last === 0)
      ? report("isParagraph", below.end - 1, below.end, UNITS.paragraph)
      : undefined;
  const at = below?.start ?? citation.end;
  return holders.length > 0
    ? report(
        "lacksParagraph",
        at,
        at,
        holders.length === 1 ? printPart({ level: "paragraph", number: holders }, scheme) : undefined,
      )
    : undefined;
}

/** The same for a reference to this law, where the structure of the article leaves no doubt. */
export function wrongLevelHere(law: Law, reference: Reference): Suggestion<ReferenceDetails> | undefined {
  const {
    hops: [hop],
    citation,
    isDoubtful,
    line,
  } = reference;
  if (citation.steps.length === 1 && !line.scan.folded.startsWith("各号", citation.end)) return undefined;
  const [article, other] = hop?.targets ?? [];
  if (
    article?.level !== "article" ||
    other ||
    isDoubtful ||
    article.hasLooseLines ||
    article.label?.omission ||
    article.body.isExtract
  )
    return undefined;
  const paragraphs = article.lists.paragraph;
  const isPlain = paragraphs?.members.every(
    ({ isGuessed, lists, label, index }) =>
      !isGuessed && !(label && index === 0) && !lists.item?.members[0]?.isGuessed,
  );
  if (!isPlain || paragraphs?.isExcerpt || paragraphs?.breaks.length) return undefined;
  const fault = wrongLevel(reference, knownArticleOf(article), placeOf(article, law.scheme), law.scheme);
  return fault && !mayBeAnotherLaws(law, reference) ? fault : undefined;
}

/** 前2項に掲げるもののほか in a third item, which sums up the items before it. */
export function meansItems(reference: Reference): Suggestion<ReferenceDetails> | undefined {
  const { line, citation } = reference;
  const [step, deeper] = citation.steps;
  const item = enclosing(line.holder, "item");
  if (deeper || step.level !== "paragraph" || item?.line !== line || item.isGuessed) return undefined;
  const coversItems =
    step.by === "allBefore"
      ? item.index > 1
      : step.by === "distance" && step.direction < 0 && step.count === item.index;
  const sumsUp = /^に(?:掲げる|定める)[^、。]{1,8}のほか/.test(line.scan.folded.slice(citation.end));
  if (!coversItems || !sumsUp || citation.start !== line.wordsStart) return undefined;
  return suggestAtReference(reference, "level", "warning", { kind: "meansItems" }, [
    { ...line.rangeOf({ start: step.end - 1, end: step.end }), insert: UNITS.item },
  ]);
}

/** A short name, or enough of the end of a title to tell it from one. */
const LAW_NAME = /(?:.{0,8}する)?(?<![一-鿿])(?!同|[新旧])[一-鿿]*(?:法|令|条例|規則|要綱)$/;

/** The law and the article that a citation names, in its own words: 条例第6条. Empty if it names none, or an old version. */
function articleNamed({ citation, leader, line }: Reference): string {
  const {
    steps: [article],
    before,
    quote,
  } = citation;
  if (quote || article.level !== "article" || !citesPresentLaw(line)) return "";
  if (article.by === "same") return leader?.line === line ? articleNamed(leader) : "";
  const name = LAW_NAME.exec(before.slice(-20));
  return name && !isNamedAsUncheckable(before, before.length - name[0].length) ? name[0] + article.text : "";
}

/** The citations of a paragraph of another law, by the words for their article. */
const paragraphsCitedElsewhere = ({ lines }: Law) =>
  groupBy(
    lines
      .flatMap(({ references }) => references)
      .filter(({ isForeign, citation }) => isForeign && citation.steps[1]?.level === "paragraph"),
    ({ citation }) => citation.steps[0].text,
  );

/** True of an item that is cited straight under an article, in a law whose shape is not known. */
export const skipsParagraph = (reference: Reference, cited: CitedLaws) =>
  reference.isForeign &&
  reference.citation.steps[1]?.level === "item" &&
  articleNamed(reference) !== "" &&
  !cited.locate(reference);

/** 条例第6条第1号, in a text whose 条例第6条第1項 shows that this article has paragraphs. */
export function skippedParagraph(law: Law, reference: Reference): Suggestion<ReferenceDetails> | undefined {
  const within = articleNamed(reference);
  const article = within.slice(within.lastIndexOf("第"));
  const others = law.derive(paragraphsCitedElsewhere).get(article) ?? [];
  return others.some((other) => articleNamed(other) === within)
    ? suggestAtReference(reference, "level", "warning", { kind: "citedBothWays", within })
    : undefined;
}
