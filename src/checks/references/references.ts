import {
  bodyOf,
  CitedLaws,
  citesPresentLaw,
  type Law,
  type Line,
  Mender,
  type Reference,
} from "../../law/index.ts";
import { type Check, type DocumentContext, type DocumentRunner, withTraits } from "../check.ts";
import type { Suggestion } from "../suggestion.ts";
import { dangling, overtaken } from "./dangling.ts";
import { lacksUnit, wrongLevelHere } from "./levels.ts";
import { formerlyTitled, inAmendment, lackedElsewhere, misnamed, withoutFloods } from "./other-laws.ts";
import { type Details, suggestAt } from "./problem.ts";
import { miscaptioned, unfitting } from "./sense.ts";
import { explanationOf, RULES, TITLE } from "./wording.ts";

/**
 * True of the lines whose references are checked. The supplements of an amended law are not: they cite it as it
 * stood on their day.
 */
function isJudged({ role, isForeign, holder, scan }: Line, isConsolidated: boolean): boolean {
  const { kind } = bodyOf(holder);
  if (isForeign || role === "contents" || role === "cell") return false;
  if (kind === "appendix") return role === "heading";
  return kind !== "supplement" || !(isConsolidated || scan.folded.includes("改正規定"));
}

/** One notice, on the first article, stands for every reference that an excerpt leaves unchecked. */
function excerptNotice({ bodies }: Law): Suggestion<Details>[] {
  const excerpt = bodies.find(({ kind, lists }) => kind === "main" && lists.article?.isExcerpt);
  const first = excerpt?.lists.article?.members[0];
  return first?.label ? [suggestAt(first.line, first.label, "excerpt", "hint", { kind: "excerpt" })] : [];
}

const noReferences = () => new WeakSet<Reference>();

async function check(
  law: Law,
  { models, profile, optional }: DocumentContext,
): Promise<Suggestion<Details>[]> {
  // The list is fetched whole and always, so that the host learns nothing of what a draft cites.
  const [national, sense] = await Promise.all([optional(models.nationalLaws()), optional(models.sense())]);
  const isConsolidated = law.bodies.filter(({ kind }) => kind === "supplement").length > 1;
  const mender = new Mender(law.scheme);
  const cited = CitedLaws.of(law, national);

  const sound = law.keep(noReferences, cited);

  /** What is wrong with where a reference leads. That changes only if it is resolved again, as another object. */
  function misled(reference: Reference) {
    if (sound.has(reference)) return undefined;
    const fault =
      lacksUnit(law, reference) ??
      (reference.isForeign
        ? (formerlyTitled(reference, cited) ?? lackedElsewhere(reference, cited, law.scheme))
        : (wrongLevelHere(law, reference) ?? dangling(law, reference)));
    if (!fault) sound.add(reference);
    return fault;
  }

  const judge = (reference: Reference) =>
    misled(reference) ?? miscaptioned(law, reference) ?? (sense && unfitting(law, reference, sense, profile));

  const found = excerptNotice(law);
  for (const line of law.lines) {
    if (line.references.length === 0 && line.scan.lawNumbers.length === 0) continue;
    const isLineJudged = isJudged(line, isConsolidated);
    for (const reference of line.references) {
      const suggestion =
        overtaken(law, reference, mender) ??
        (isLineJudged && !reference.citation.quote ? judge(reference) : undefined);
      if (suggestion) found.push(suggestion);
    }
    for (const naming of citesPresentLaw(line) ? cited.namingsOf(line) : []) {
      const suggestion = misnamed(line, naming, cited);
      if (suggestion) found.push(suggestion);
    }
  }
  const judged = found.map((suggestion) => inAmendment(suggestion, law));
  return profile.sensitivity === "all"
    ? judged
    : withoutFloods(judged, profile.background?.isNational ?? false);
}

export const references: Check<Details> = {
  name: "references",
  title: TITLE,
  languages: ["ja"],
  modes: ["draft", "contract"],
  rules: withTraits(
    { cardPer: "place", precedence: 1 },
    Object.entries(RULES).map(([name, title]) => ({ id: `references/${name}`, title })),
  ),
  explain: ({ details }, locale) => explanationOf(details, locale),
};

export const referencesRunner: DocumentRunner<Details> = {
  scope: "document",
  run: check,
};
