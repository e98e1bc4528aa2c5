import {
  articleAt,
  bodyOf,
  type CitedLaws,
  compareOrdinals,
  type ForeignAddress,
  type Law,
  printAddress,
  printPart,
  type Reference,
  type Scheme,
} from "../../law/index.ts";
import { groupBy } from "../../text/group-by.ts";
import type { Suggestion } from "../suggestion.ts";
import { wrongLevel } from "./levels.ts";
import { describeLaw, type ReferenceDetails, suggestAtReference } from "./problem.ts";

/**
 * True if an article takes its law from a list, but stands out of the list's order: the 第13条 of 法第17条及び第13条.
 * Lists ascend, so the drafter has likely gone back to this law.
 */
function leavesList(
  { citation, leader }: Reference,
  { steps: [article] }: ForeignAddress,
  cited: CitedLaws,
): boolean {
  const address = leader && cited.addressOf(leader);
  if (!leader || !address || citation.owner !== "unsaid") return false;
  const [earlier] = address.steps;
  if (article !== citation.steps[0]) return leavesList(leader, address, cited);
  return (
    article.by === "number" && earlier?.by === "number" && compareOrdinals(article.number, earlier.number) < 0
  );
}

/** A reference to an article, a paragraph or an item that another law lacks. */
export function lackedElsewhere(
  reference: Reference,
  cited: CitedLaws,
  scheme: Scheme,
): Suggestion<ReferenceDetails> | undefined {
  const address = cited.addressOf(reference);
  const articles = address?.law.articles();
  if (!address || !articles) return undefined;
  const { path } = address;
  const { citation } = reference;
  const law = describeLaw(address.law);
  const print = (depth: number) => printAddress({ body: "main", path: path.slice(0, depth) }, scheme);
  const severity = () => (leavesList(reference, address, cited) ? "hint" : "warning");
  const isOwnStep = (level: string) =>
    citation.steps.some((step) => step.level === level && step.by === "number");
  const lacks = (level: "article" | "paragraph" | "item", last: readonly number[] | undefined) => {
    const within = print(path.findIndex((part) => part.level === level));
    const endsAt = last?.[0] ? printPart({ level, number: last }, scheme) : "";
    // What only repeats an earlier citation is not reported again.
    return isOwnStep(level)
      ? suggestAtReference(reference, "elsewhere", severity(), {
          kind: "absentElsewhere",
          law,
          within,
          endsAt,
        })
      : undefined;
  };
  const article = articleAt(address);
  const last = articles.at(-1)?.last;
  if (!article) return lacks("article", (path[0]?.number[0] ?? 0) > (last?.[0] ?? 0) ? last : undefined);
  if (article.isDeleted) {
    const boundsRange = citation.opensRange || citation.link === "rangeEnd";
    return boundsRange || !isOwnStep("article")
      ? undefined
      : suggestAtReference(reference, "elsewhere", severity(), { kind: "deletedElsewhere", law });
  }
  const misleveled = wrongLevel(reference, article, print(1), scheme, law);
  if (misleveled) return misleveled;
  const [paragraph, item] = ["paragraph", "item"].map(
    (level) => path.find((part) => part.level === level)?.number[0],
  );
  if (paragraph && paragraph > article.items.length) return lacks("paragraph", [article.items.length]);
  const lastItem = paragraph ? (article.items[paragraph - 1] ?? 0) : Math.max(...article.items);
  return item && item > lastItem ? lacks("item", [lastItem]) : undefined;
}

/**
 * An amendment speaks of laws as they stand on the day that it takes effect, and the same bill often changes them.
 * The list cannot know that day, so what depends on it is only a hint there.
 */
export function inAmendment(
  suggestion: Suggestion<ReferenceDetails>,
  law: Law,
): Suggestion<ReferenceDetails> {
  const { scan, holder } = law.lineAt(suggestion.from);
  const amends = scan.opensAmendment || bodyOf(holder).kind === "insertion";
  const { kind } = suggestion.details.problem;
  const dependsOnDay = ["formerTitle", "repealed", "absentElsewhere", "deletedElsewhere"].includes(kind);
  return amends && (kind === "replacedWord" || (dependsOnDay && listedTitleOf(suggestion)))
    ? { ...suggestion, severity: "hint" }
    : suggestion;
}

/** More failed citations than these show that the text was written against earlier versions of what it cites. */
const MOST_FAILED = { ofOneLaw: 3, inAll: 10 };

const listedTitleOf = ({ details: { problem } }: Suggestion<ReferenceDetails>) =>
  "law" in problem && problem.law?.listedOn ? problem.law.title : undefined;

/**
 * Many faults about laws of the national list have one cause. Of those about one law, the first warns and counts the
 * rest, and the next few are hints. So are all that come after the text's first few warnings.
 *
 * When a national law is renamed, all others are amended with it. So one that still cites a former title is itself an
 * old version, and a single warning says as much as many.
 */
export function withoutFloods(
  found: readonly Suggestion<ReferenceDetails>[],
  isNational: boolean,
): Suggestion<ReferenceDetails>[] {
  const isOldVersion = isNational && found.some(({ details }) => details.problem.kind === "formerTitle");
  const mostWarnings = isOldVersion ? 1 : MOST_FAILED.inAll;
  const byTitle = groupBy(found, listedTitleOf);
  const seen = new Map<string, number>();
  let warnings = 0;
  return found.flatMap((suggestion) => {
    const title = listedTitleOf(suggestion);
    if (!title) return [suggestion];
    const earlier = seen.get(title) ?? 0;
    seen.set(title, earlier + 1);
    if (earlier >= MOST_FAILED.ofOneLaw) return [];
    const more = (byTitle.get(title)?.length ?? 0) - MOST_FAILED.ofOneLaw;
    const isHint = suggestion.severity === "hint" || (more > 0 && earlier > 0) || warnings >= mostWarnings;
    if (!isHint) warnings += 1;
    const details = more > 0 ? { ...suggestion.details, more } : suggestion.details;
    return [{ ...suggestion, severity: isHint ? "hint" : suggestion.severity, details }];
  });
}
