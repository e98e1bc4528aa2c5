import {
  bodyOf,
  CitedLaws,
  citationsLeftBehind,
  citesPresentLaw,
  type Law,
  type Line,
  Mender,
  type Reference,
} from "../../law/index.ts";
import { type Check, type DocumentContext, type DocumentRunner, withTraits } from "../check.ts";
import { hasProvisions } from "../profile.ts";
import type { Suggestion } from "../suggestion.ts";
import { checkAppendices } from "./appendices.ts";
import { dangling, overtaken } from "./dangling.ts";
import { allowForLostParagraphs, excerptNotice } from "./excerpts.ts";
import { leftBehind, uncited } from "./following.ts";
import { misnamed, outdatedTitle } from "./law-names.ts";
import { lacksUnit, meansItems, skippedParagraph, skipsParagraph, wrongLevelHere } from "./levels.ts";
import { lackedDescription, misdescribed } from "./misdescribed.ts";
import { inAmendment, lackedElsewhere, withoutFloods } from "./other-laws.ts";
import type { ReferenceDetails } from "./problem.ts";
import { replacedWords } from "./replaced-words.ts";
import { absentRow, citesOwnArticle } from "./rows.ts";
import { checkRuling } from "./rulings.ts";
import { unfitting } from "./sense.ts";
import { lacksSentence } from "./sentences.ts";
import { checkSlovakActs } from "./slovak-acts.ts";
import { explanationOf, RULES, TITLE } from "./wording.ts";

/**
 * True of the lines whose references are checked. The supplements of an amended law are not: they cite it as it
 * stood on their day. Nor are the tables of a bill that `amends`, which belong to the amended law.
 */
function isJudged(
  { role, isForeign, holder, scan }: Line,
  isConsolidated: boolean,
  amends: boolean,
): boolean {
  const { kind } = bodyOf(holder);
  if (isForeign || role === "contents" || role === "cell") return false;
  if (kind === "appendix") return role === "heading" && !amends;
  return kind !== "supplement" || !(isConsolidated || scan.folded.includes("改正規定"));
}

const noReferences = () => new WeakSet<Reference>();

async function check(
  law: Law,
  { models, profile, optional }: DocumentContext,
): Promise<Suggestion<ReferenceDetails>[]> {
  if (profile.language === "sk") return checkSlovakActs(law, () => models.slovakActs());
  // The list is fetched whole and always, so that the host learns nothing of what a draft cites.
  if (!hasProvisions(profile.mode))
    return checkRuling(law, CitedLaws.of(law, await optional(models.nationalLaws())));
  const [national, sense] = await Promise.all([optional(models.nationalLaws()), optional(models.sense())]);
  const isConsolidated = law.bodies.filter(({ kind }) => kind === "supplement").length > 1;
  const amends = law.lines.some(({ scan, holder }) => scan.opensAmendment && bodyOf(holder).kind === "main");
  const mender = new Mender(law.scheme);
  const cited = CitedLaws.of(law, national);

  const sound = law.keep(noReferences, cited);

  /**
   * What is wrong with where a reference leads. If it and its target alone show that nothing is, that holds until it is
   * resolved again, as another object.
   */
  function misled(reference: Reference) {
    if (sound.has(reference)) return undefined;
    const description = lackedDescription(law, reference);
    const isUnsettled = description !== undefined || skipsParagraph(reference, cited);
    const fault =
      lacksUnit(law, reference) ??
      (reference.isForeign
        ? (outdatedTitle(reference, cited) ?? lackedElsewhere(reference, cited, law.scheme))
        : (meansItems(reference) ?? wrongLevelHere(law, reference) ?? dangling(law, reference))) ??
      lacksSentence(law, reference, cited) ??
      (description
        ? misdescribed(law, reference, description)
        : isUnsettled
          ? skippedParagraph(law, reference)
          : undefined);
    if (!fault && !isUnsettled) sound.add(reference);
    return fault;
  }

  const judge = (reference: Reference) =>
    misled(reference) ?? (sense && unfitting(law, reference, sense, profile));

  const unfollowed = citationsLeftBehind(law, cited);
  const found = [...excerptNotice(law), ...uncited(law, cited), ...checkAppendices(law)];
  for (const line of law.lines) {
    const words = replacedWords(line);
    if (words.length > 0 && citesPresentLaw(line)) found.push(...words);
    const namings = cited.namingsOf(line);
    if (line.references.length === 0 && namings.length === 0) continue;
    const isLineJudged = isJudged(line, isConsolidated, amends);
    for (const reference of line.references) {
      const left = unfollowed.get(reference);
      // A table may number its own rows, but a law that it names is meant.
      const isJudgedHere = isLineJudged || (reference.citation.owner === "other" && citesPresentLaw(line));
      const suggestion =
        (left && leftBehind(law, reference, left)) ??
        overtaken(law, reference, mender) ??
        (isJudgedHere && !reference.citation.quote ? judge(reference) : undefined) ??
        (reference.outcome !== "found" && citesOwnArticle(law, reference)
          ? dangling(law, reference)
          : undefined) ??
        absentRow(law, reference, cited);
      if (suggestion) found.push(suggestion);
    }
    for (const naming of citesPresentLaw(line) ? namings : []) {
      const suggestion = misnamed(line, naming, cited);
      if (suggestion) found.push(suggestion);
    }
  }
  const judged = found.map((suggestion) => inAmendment(suggestion, law));
  return profile.sensitivity === "all"
    ? judged
    : withoutFloods(allowForLostParagraphs(judged, law), profile.background?.isNational ?? false);
}

export const references: Check<ReferenceDetails> = {
  name: "references",
  title: TITLE,
  languages: ["ja", "sk"],
  modes: ["draft", "contract", "judgment"],
  rules: withTraits(
    { cardPer: "place", precedence: 1 },
    Object.entries(RULES).map(([name, title]) => ({
      id: `references/${name}`,
      title,
      ...(name !== "lawName" && { language: "ja" }),
    })),
  ),
  explain: ({ details }, locale) => explanationOf(details, locale),
};

export const referencesRunner: DocumentRunner<ReferenceDetails> = {
  scope: "document",
  run: check,
};
