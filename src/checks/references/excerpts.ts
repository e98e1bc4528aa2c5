import type { Law } from "../../law/index.ts";
import type { Suggestion } from "../suggestion.ts";
import { type ReferenceDetails, suggestAt } from "./problem.ts";

/** One notice, on the first article, stands for every reference that an excerpt leaves unchecked. */
export function excerptNotice({ bodies }: Law): Suggestion<ReferenceDetails>[] {
  const excerpt = bodies.find(({ kind, lists }) => kind === "main" && lists.article?.isExcerpt);
  const first = excerpt?.lists.article?.members[0];
  return first?.label ? [suggestAt(first.line, first.label, "excerpt", "hint", { kind: "excerpt" })] : [];
}

/** So many articles seldom go without a second paragraph. */
const FEWEST_ARTICLES = 5;

function hasOnlyFirstParagraphs({ bodies }: Law): boolean {
  const articles = bodies.find(({ kind }) => kind === "main")?.lists.article?.members ?? [];
  return articles.length >= FEWEST_ARTICLES && articles.every(({ lists }) => !lists.paragraph?.members[1]);
}

function missesPartOfArticle({ details: { problem } }: Suggestion<ReferenceDetails>): boolean {
  if ("law" in problem && problem.law) return false;
  if (problem.kind === "absent") return problem.within !== "";
  // No lost paragraph can stand before the first.
  if (problem.kind === "tooFew" && problem.opensArticle) return false;
  return ["tooFew", "loneParagraph", "reversed", "lacksSentence"].includes(problem.kind);
}

/**
 * A copy from a web page or a list may keep only each article's first paragraph. Where none has a second, several
 * references that need one have that one cause, and get one notice. A single one is no more than likely to be wrong.
 */
export function allowForLostParagraphs(
  found: readonly Suggestion<ReferenceDetails>[],
  law: Law,
): Suggestion<ReferenceDetails>[] {
  if (!hasOnlyFirstParagraphs(law)) return [...found];
  const [first, second] = found.filter(missesPartOfArticle);
  const rest = found.filter((one) => !missesPartOfArticle(one));
  if (!first) return rest;
  // 第1項 still leads to the first paragraph.
  if (!second)
    return [
      ...rest,
      { ...first, severity: first.details.problem.kind === "loneParagraph" ? "hint" : "warning" },
    ];
  const details = { ...first.details, problem: { kind: "lostParagraphs" } } as const;
  return [...rest, { ...first, rule: "references/excerpt", severity: "hint", edits: [], details }];
}
