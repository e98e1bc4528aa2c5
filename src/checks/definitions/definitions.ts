import { type Law, placeOf } from "../../law/index.ts";
import { type Check, type DocumentRunner, withTraits } from "../check.ts";
import type { Suggestion } from "../suggestion.ts";
import { brokenEchoes } from "./echoes.ts";
import type { Finding } from "./finding.ts";
import { nearMisses } from "./near-misses.ts";
import { wrongOwnNames } from "./own-name.ts";
import { misnamedPapers } from "./papers.ts";
import { misnamedParent } from "./parent-title.ts";
import { misusedShortNames } from "./short-names.ts";
import { undefinedNames } from "./undefined-names.ts";
import { Vocabulary } from "./vocabulary.ts";
import { type Details, explanationOf, RULES, TITLE } from "./wording.ts";

function suggestionFor(
  { from, to, source, fix, isHint, ...details }: Finding,
  law: Law,
): Suggestion<Details> {
  return {
    check: "definitions",
    rule: `definitions/${details.kind}`,
    severity: isHint ? "hint" : "warning",
    from,
    to,
    edits: fix === undefined ? [] : [{ from, to, insert: fix }],
    details: { ...details, definedAt: placeOf(source.holder, law.scheme) },
  };
}

export const definitions: Check<Details> = {
  name: "definitions",
  title: TITLE,
  languages: ["ja"],
  modes: ["draft", "contract"],
  rules: withTraits(
    { precedence: 1 },
    Object.entries(RULES).map(([kind, title]) => ({ id: `definitions/${kind}`, title })),
  ),
  explain: ({ details }, locale) => explanationOf(details, locale),
};

export const definitionsRunner: DocumentRunner<Details> = {
  scope: "document",
  async run(law, { models, optional, profile }) {
    const likeWords = await optional(models.likeWords());
    const vocabulary = new Vocabulary(law, likeWords);
    const misses = nearMisses(vocabulary);
    const isNew = ({ from }: Finding) => !misses.some((miss) => miss.from === from);
    const findings = [
      ...misusedShortNames(law),
      ...undefinedNames(law),
      ...misses,
      ...brokenEchoes(law, vocabulary.usages).filter(isNew),
      ...misnamedParent(law),
      ...wrongOwnNames(law),
      ...misnamedPapers(law),
    ];
    // National law draws fine distinctions on purpose, so only a defined term is defended there, and softly.
    const isFine = ({ kind }: Finding) =>
      profile.background?.isNational && ["nearMiss", "fullName", "paper"].includes(kind);
    // An authority such as the 人事院 may define 法 once for all its rules.
    const isSoft = (finding: Finding) =>
      isFine(finding) || (profile.background?.isNational && finding.kind === "undefined");
    return findings
      .filter((finding) => !isFine(finding) || finding.drift?.isDefined)
      .map((finding) => suggestionFor(isSoft(finding) ? { ...finding, isHint: true } : finding, law));
  },
};
